# The construction rules of today, with any card allowed.
format_version: 1
id: casual
game: mtg
title: "Casual"
rules:
  - {rule: deck_size, least: 60}
  - {rule: sideboard_size, most: 15}
  - {rule: copy_limit, most: 4, exempt: [{types: [Basic, Land]}]}
  - {rule: companion}
