format_version: 1
id: league
game: tidepool
extends: casual
rules:
  - {rule: card_pool}
  - rule: banned
    changes:
      - {date: 2026-06-01, ban: ["Sea Star"]}
