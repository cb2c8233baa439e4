# Draft and sealed. The sideboard is the rest of the pool.
format_version: 1
id: limited
game: mtg
title: "Limited"
extends: casual
drop: [copy_limit]
rules:
  - {rule: deck_size, least: 40}
  - {rule: sideboard_size, most: null}
