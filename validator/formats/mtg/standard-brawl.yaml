# Which cards are legal is known only from a sync.
format_version: 1
id: standard-brawl
game: mtg
title: "Standard Brawl"
extends: brawl
drop: [card_pool, banned]
rules:
  - {rule: deck_size, least: 60, most: 60}
  - {rule: card_pool, synced_as: standardbrawl, synced_only: true}
  - {rule: banned, synced_as: standardbrawl}
