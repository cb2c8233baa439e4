# Which cards are legal is known only from a sync.
format_version: 1
id: alchemy
game: mtg
title: "Alchemy"
extends: casual
rules:
  - {rule: card_pool, synced_as: alchemy, synced_only: true}
  - {rule: banned, synced_as: alchemy}
