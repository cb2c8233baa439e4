# Any inks, and any number of copies.
format_version: 1
id: draft
game: lorcana
title: "Draft"
rules:
  - {rule: deck_size, least: 35}
