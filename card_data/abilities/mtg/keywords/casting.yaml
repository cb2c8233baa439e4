# Further ways to cast a spell, extra costs, and the keyword actions that pay them.
keywords:
  escape:  # CR 702.138
    - {when: alternative, zone: discard, cost: $cost, label: escape}
  madness:  # CR 702.35
    - {when: always, zone: hand, label: madness, do: [{effect: replace, event: discarded, subject: {pick: this}, into: exile}]}
    - when: discarded
      zone: exile
      label: madness
      do:
        - {effect: cast, to: {pick: this}, cost: $cost, label: madness}
        - {effect: put, to: {pick: this, zone: exile}, into: discard}
  miracle:  # CR 702.94
    - when: drawn
      zone: hand
      label: miracle
      while: [{events: {event: drawn, whose: you}, at_most: 1}]
      do: [{effect: cast, to: {pick: this}, cost: $cost, label: miracle}]
  plot:  # CR 702.170
    - when: special
      zone: hand
      sorcery: true
      cost: $cost
      label: plot
      do: [{effect: put, to: {pick: this}, into: exile}, {effect: keyword, keyword: become plotted}]
  foretell:  # CR 702.143
    - when: special
      zone: hand
      cost: {mana: "{2}"}
      label: foretell
      while: [{number: your_turn, at_least: 1}]
      do:
        - {effect: put, to: {pick: this}, into: exile, face_down: true}
        - {effect: mark, to: &foretold {pick: this, zone: exile}, word: foretold}
        - {effect: peek, to: *foretold, until: it_leaves, while: [{cards: *foretold, at_least: 1}]}
        - effect: may_play
          to: *foretold
          only: spells
          cost: $cost
          label: foretell
          until: it_leaves
          if: [{events: {event: marked, kind: foretold, subject: {pick: this}}, at_most: 0}]
  harmonize:  # CR 702.180
    - {when: alternative, zone: discard, cost: $cost, afterwards: exile, label: harmonize}
    - when: additional
      if: [{number: paid, word: harmonize, at_least: 1}]
      cost:
        do: [{effect: tap, to: {pick: chosen, of: you, types: [untapped, Creature], up_to: true}}]
        less: {cards: {pick: paid, types: [on_battlefield, Creature]}, stat: power}
  retrace:  # CR 702.81
    - when: alternative
      zone: discard
      label: retrace
      cost: {mana_cost_of: {pick: this}, do: [{effect: put, to: {pick: chosen, zone: hand, of: you, types: [Land]}, into: discard}]}
  jump-start:  # CR 702.133
    - when: alternative
      zone: discard
      afterwards: exile
      label: jump-start
      cost: {mana_cost_of: {pick: this}, do: [&discard {effect: put, to: {pick: chosen, zone: hand, of: you}, into: discard}]}
  aftermath:  # CR 702.127
    - {when: alternative, zone: discard, cost: {mana_cost_of: {pick: this}}, afterwards: exile, label: aftermath}
    - when: always
      zone: any
      do: [{effect: forbid, event: cast, subject: {pick: this, types: [aftermath]}, from: [hand, deck, exile, command, sideboard]}]
  buyback:  # CR 702.27
    - {when: kicker, cost: $cost, label: buyback}
    - when: always
      zone: stack
      if: [{number: paid, word: buyback, at_least: 1}]
      do: [{effect: replace, event: moves, subject: {pick: this}, to: [discard], tags: [resolved], into: hand}]
  replicate:  # CR 702.56
    - {when: kicker, cost: $cost, label: replicate, many: true}
    - when: cast
      label: replicate
      if: [{number: paid, word: replicate, at_least: 1}]
      do: [{effect: copy, to: {pick: this}, amount: {number: paid, word: replicate}}]
  casualty:  # CR 702.153
    - when: kicker
      label: casualty
      cost: {do: [{effect: sacrifice, to: {pick: chosen, of: you, types: [Creature], min_power: $amount}}]}
    - {when: cast, label: casualty, if: [{number: paid, word: casualty, at_least: 1}], do: [{effect: copy, to: {pick: this}}]}
  demonstrate:  # CR 702.144
    - when: cast
      label: demonstrate
      do: [{effect: may, do: [{effect: copy, to: {pick: this}}, {effect: copy, who: {pick: opponent}, to: {pick: this}}]}]
  bargain:  # CR 702.166
    - when: kicker
      label: bargain
      cost: {do: [{effect: sacrifice, to: {pick: chosen, of: you, any_types: [Artifact, Enchantment, token]}}]}
  cipher:  # CR 702.99
    - when: always
      zone: stack
      label: cipher
      do:
        - effect: replace
          event: moves
          subject: {pick: this, not_types: [token]}
          tags: [resolved]
          if: [{cards: {of: you, types: [Creature]}, at_least: 1}]
          optional: true
          into: exile
          also:
            - {effect: select, to: {pick: chosen, of: you, types: [Creature]}, as: host}
            - effect: pump
              to: {pick: saved, name: host}
              keywords: [encoded]
              until: it_leaves
              while: &still_exiled [{cards: &encoded {pick: this, zone: exile}, at_least: 1}]
            - effect: watch
              until: it_leaves
              while: *still_exiled
              trigger:
                when: hits_player
                subject: {pick: saved, name: host, types: [encoded]}
                do: [{effect: cast, who: {pick: that, controller: true}, to: *encoded, copy: true, free: true}]
  encoded: []  # It stands for the ability that cipher gives, so that the creature can lose it.
  entwine:  # CR 702.42. Paying a cost with this label chooses all the modes.
    - {when: kicker, cost: $cost, label: entwine}
  splice onto arcane:  # CR 702.47
    - {when: splice, cost: $cost}
  gift a card:  # CR 702.174
    - {when: kicker, label: gift, do: &card [{effect: draw, who: {pick: opponent}, amount: 1}]}
    - {when: enters, label: gift, if: &promised [{number: paid, word: gift, at_least: 1}], do: *card}
  gift a tapped fish:
    - {when: kicker, label: gift, do: &fish [{effect: token, who: {pick: opponent}, name: Fish, types: [Creature, Fish, blue], power: 1, toughness: 1, tapped: true}]}
    - {when: enters, label: gift, if: *promised, do: *fish}
  gift a food:
    - {when: kicker, label: gift, do: &food [{effect: token, who: {pick: opponent}, name: Food}]}
    - {when: enters, label: gift, if: *promised, do: *food}
  gift a treasure:
    - {when: kicker, label: gift, do: &treasure [{effect: token, who: {pick: opponent}, name: Treasure}]}
    - {when: enters, label: gift, if: *promised, do: *treasure}

actions:
  become plotted:  # CR 702.170c, d. The card is in exile already.
    - effect: for_each
      of: $to
      do:
        - {effect: mark, to: {pick: each, zone: exile}, word: plotted}
        - effect: may_play
          who: {pick: each, owner: true}
          to: {pick: each, zone: exile}
          only: spells
          free: true
          label: plot
          until: it_leaves
          if:
            - {events: {event: marked, kind: plotted, subject: {pick: each}}, at_most: 0}
            - {number: your_turn, at_least: 1}
            - {number: sorcery_time, at_least: 1}
  learn:  # CR 701.48
    - effect: either
      options:
        - cost: {do: [{effect: reveal, to: {pick: chosen, zone: sideboard, of: you, types: [Lesson]}}]}
          do: [{effect: put, to: {pick: affected}, into: hand}]
        - {cost: {do: [*discard]}, do: [{effect: draw, amount: 1}]}
        - {}
  blight:  # CR 701.68
    - {effect: counters, to: {pick: chosen, of: you, types: [Creature]}, kind: "-1/-1", amount: $amount}
  behold:  # CR 701.4
    - {effect: reveal, to: {pick: chosen, zones: [play, hand], of: you, types: [$word]}}
  collect evidence:  # CR 701.59. It is always a cost.
    - effect: put
      to: {pick: chosen, zone: discard, of: you, count: 100, least: 0, together: [{cards: {pick: each}, stat: cost, at_least: $amount}]}
      into: exile
