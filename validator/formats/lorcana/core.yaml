format_version: 1
id: core
game: lorcana
title: "Core"
extends: casual
rules:
  # The day on which each set rotates out is in the card data, so that a sync brings the next one.
  - {rule: card_pool, synced_as: core, kinds: [expansion]}
  - rule: banned
    synced_as: core
    source: "Ravensburger's announcements, as recorded by LorcanaJSON"
    known_from: 2023-08-18
    known_to: 2026-10-16
    changes:
      - date: 2025-04-08
        ban: ["Hiram Flaversham - Toymaker", "Fortisphere"]
