# Which cards are legal is known only from a sync.
format_version: 1
id: historic
game: mtg
title: "Historic"
extends: casual
rules:
  - {rule: card_pool, synced_as: historic, synced_only: true}
  - {rule: banned, synced_as: historic}
