# The construction rules, with any card allowed.
format_version: 1
id: casual
game: lorcana
title: "Casual"
rules:
  - {rule: deck_size, least: 60}
  - {rule: copy_limit, most: 4}
  - {rule: ink_limit, most: 2}
