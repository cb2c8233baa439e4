format_version: 1
id: infinity
game: lorcana
title: "Infinity"
extends: casual
rules:
  - {rule: card_pool, synced_as: infinity, kinds: [expansion]}
  - rule: banned
    synced_as: infinity
    source: "Ravensburger's announcements, as recorded by LorcanaJSON"
    known_from: 2023-08-18
    known_to: 2026-10-16
    changes:
      - date: 2026-03-26
        ban: ["Hiram Flaversham - Toymaker"]
