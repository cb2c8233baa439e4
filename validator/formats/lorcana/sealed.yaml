# Any inks, and any number of copies.
format_version: 1
id: sealed
game: lorcana
title: "Sealed"
rules:
  - {rule: deck_size, least: 40}
