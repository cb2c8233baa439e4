# Which cards are legal is known only from a sync.
format_version: 1
id: timeless
game: mtg
title: "Timeless"
extends: casual
rules:
  - {rule: card_pool, synced_as: timeless, synced_only: true}
  - {rule: banned, synced_as: timeless}
