# A singleton format with a points list, in the manner of Canadian Highlander. These points are only an example.
format_version: 1
id: points-highlander
extends: vintage
rules:
  - {rule: deck_size, least: 100}
  - {rule: sideboard_size, most: 0}
  - {rule: copy_limit, most: 1}
  - rule: points
    most: 10
    points: {"Ancestral Recall": 8, "Black Lotus": 7, "Time Walk": 6, "Sol Ring": 4, "Demonic Tutor": 3}
