# The keywords, keyword actions, tokens and counters that the rest of the vocabulary builds on.
keywords:
  prowess:  # CR 702.108
    - {when: cast, subject: {of: you, not_types: [Creature]}, do: [{effect: pump, power: 1, toughness: 1}]}
  exalted:  # CR 702.83
    - when: attacks
      subject: {of: you}
      while: [{cards: {types: [attacking]}, at_most: 1}]
      do: [{effect: pump, to: {pick: that}, power: 1, toughness: 1}]
  ward:  # CR 702.21
    - when: targeted
      by: {of: opponent}
      label: ward
      do: [{effect: may, who: {pick: other, controller: true}, cost: $cost, otherwise: [{effect: counter, to: {pick: other}}]}]
  starts_in_play:
    - {when: opening, do: [{effect: put, to: {pick: this}, into: play}]}
  storm:  # CR 702.40. `that_much` of a cast is the number of spells that were cast before it in this turn.
    - {when: cast, label: storm, do: [{effect: copy, to: {pick: this}, amount: {number: that_much}}]}
  cascade:  # CR 702.85
    - when: cast
      label: cascade
      do:
        - {effect: look, reveal: true, until: &cheaper {not_types: [Land], max_cost: {cards: {pick: this}, stat: cost, plus: -1}}}
        - {effect: select, to: {pick: affected}, as: hit}
        - {effect: select, to: {zone: looked_at}, as: exiled}
        - {effect: for_each, of: {zone: looked_at}, do: [{effect: put, to: {pick: each}, into: exile}]}
        - {effect: cast, to: {pick: saved, name: hit}, free: true, spell: *cheaper}
        - {effect: put, to: {pick: saved, name: exiled, zone: exile}, into: deck_bottom, at_random: true}
  rebound:  # CR 702.88
    - when: always
      zone: stack
      do:
        - effect: replace
          event: moves
          subject: {pick: this, cast_from: [hand], owned_by: {pick: you}}
          to: [discard]
          tags: [resolved]
          into: exile
          also: [{effect: later, at: upkeep, whose: you, do: [{effect: cast, to: {pick: that}, free: true}]}]
  flashback:  # CR 702.34
    - {when: alternative, zone: discard, cost: $cost, afterwards: exile, label: flashback}
  evoke:  # CR 702.74
    - {when: alternative, cost: $cost, label: evoke}
    - {when: enters, while: [{number: paid, word: evoke, at_least: 1}], label: evoke, do: [{effect: sacrifice, who: {pick: this, controller: true}, to: {pick: this}}]}
  suspend:  # CR 702.62
    - when: special
      zone: hand
      cost: $cost
      label: suspend
      do:
        - {effect: put, to: {pick: this}, into: exile}
        - {effect: counters, to: {pick: this}, kind: time, amount: $amount}
    - when: upkeep
      zone: exile
      if: [{cards: {pick: this, zone: exile}, counters: time, at_least: 1}]
      do: [{effect: counters, to: {pick: this}, kind: time, amount: -1}]
    - when: counters_removed
      zone: exile
      kind: time
      if: [{cards: {pick: this}, counters: time, at_most: 0}]
      do:
        - {effect: cast, to: {pick: this}, free: true, label: suspend}
        - {effect: pump, to: {pick: this, zone: stack, types: [Creature]}, keywords: [haste], until: it_leaves, while: [{cards: {pick: this, of: you}, at_least: 1}]}
  dredge:  # CR 702.52
    - when: always
      zone: discard
      label: dredge
      do:
        - effect: replace
          event: draw
          whose: you
          optional: true
          if: [{cards: {zone: deck, of: you}, at_least: $amount}]
          instead: [{effect: mill, amount: $amount}, {effect: put, to: {pick: this}, into: hand}]
  companion:  # CR 702.139. The game marks the companion before it begins.
    - when: special
      zone: sideboard
      sorcery: true
      label: companion
      cost: {mana: "{3}"}
      while: [{cards: {pick: this}, mark: companion, at_least: 1}]
      do: [{effect: put, to: {pick: this}, into: hand}]

actions:
  investigate:  # CR 701.16
    - {effect: token, name: Clue, amount: $amount}

tokens:  # CR 111.10
  Treasure:
    types: [Artifact, Treasure]
    abilities: [{when: mana, cost: {tap: true, do: [&spend {effect: sacrifice, to: {pick: this}}]}, do: [{effect: add_mana, makes: [W, U, B, R, G]}]}]
  Clue:
    types: [Artifact, Clue]
    abilities: [{when: activated, cost: {mana: "{2}", do: [*spend]}, do: [{effect: draw, amount: 1}]}]
  Food:
    types: [Artifact, Food]
    abilities: [{when: activated, cost: {mana: "{2}", tap: true, do: [*spend]}, do: [{effect: gain_life, amount: 3}]}]

emblems:
  The Monarch:  # CR 725
    unique: true
    abilities:
      - {when: end_step, do: [{effect: draw, amount: 1}]}
      - when: hits_player
        subject: {types: [Creature]}
        by: {pick: you}
        do: [{effect: emblem, name: The Monarch, who: {pick: that, controller: true}}]

counters:  # CR 122.1. These effects belong to the counter, so they work even if the permanent loses its abilities.
  stun:
    - {effect: replace, event: untapped, subject: {pick: this}, instead: [{effect: counters, to: {pick: this}, kind: stun, amount: -1}]}
  finality:
    - {effect: replace, event: dies, subject: {pick: this}, into: exile}
  shield:
    - {effect: replace, event: destroyed, subject: {pick: this}, not_tags: [lethal], instead: [&crack {effect: counters, to: {pick: this}, kind: shield, amount: -1}]}
    - {effect: replace, event: damaged, subject: {pick: this}, prevent: true, also: [*crack]}
