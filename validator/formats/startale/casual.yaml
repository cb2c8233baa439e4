format_version: 1
id: casual
game: startale
title: "Casual"
rules:
  - {rule: deck_size, least: 40, most: 40}
  - {rule: starting_base, eligible: [{types: [Base], min_cost: 6, max_cost: 6}], described_as: "a base of cost 6"}
  - {rule: tokens, eligible: [{types: [Token]}]}
  # The published rules set no copy limit. A format that extends this one can.
  - {rule: copy_limit, most: null}
