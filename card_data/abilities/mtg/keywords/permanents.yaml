# The keywords and tokens of lands, artifacts, enchantments and planeswalkers.
keywords:
  level 2:  # CR 716. A Class that has no level is at level 1.
    - when: activated
      sorcery: true
      cost: $cost
      if: [{cards: &this {pick: this}, mark: level, at_most: 1}]
      do: [{effect: mark, to: *this, word: level, amount: 2}]
  level 3:
    - when: activated
      sorcery: true
      cost: $cost
      if: [{cards: *this, mark: level, at_least: 2, at_most: 2}]
      do: [{effect: mark, to: *this, word: level, amount: 3}]
  level up:  # CR 702.87
    - {when: activated, sorcery: true, cost: $cost, do: [{effect: counters, to: *this, kind: level, amount: 1}]}
  station:  # CR 702.184
    - when: activated
      sorcery: true
      label: station
      cost: {do: [{effect: tap, to: {pick: chosen, of: you, types: [untapped, Creature], another: true}}]}
      do: [{effect: counters, to: *this, kind: charge, amount: {cards: {pick: paid}, stat: power}}]
  saddle:  # CR 702.171
    - {when: activated, sorcery: true, label: saddle, cost: {crew: $amount}, do: [{effect: mark, to: *this, word: saddled, this_turn: true}]}
  living weapon:  # CR 702.92
    - when: enters
      do:
        - {effect: token, name: Phyrexian Germ, types: [black, Creature, Phyrexian, Germ], power: 0, toughness: 0}
        - &arm {effect: attach, to: {pick: chosen, among: {pick: affected}}}
  for mirrodin!:  # CR 702.163
    - {when: enters, do: [{effect: token, name: Rebel, types: [red, Creature, Rebel], power: 2, toughness: 2}, *arm]}
  job select:  # CR 702.182
    - {when: enters, do: [{effect: token, name: Hero, types: [Creature, Hero], power: 1, toughness: 1}, *arm]}
  reconfigure:  # CR 702.151
    - when: activated
      sorcery: true
      label: reconfigure
      cost: $cost
      targets: [{types: [Creature], of: you, another: true}]
      do: [{effect: attach, to: {pick: target}}]
    - when: activated
      sorcery: true
      label: reconfigure
      cost: $cost
      if: [&is_attached {cards: {pick: this, types: [attached]}, at_least: 1}]
      do: [{effect: unattach, to: *this}]
    - {when: always, while: [*is_attached], do: [{effect: pump, lose_types: [Creature]}]}
  craft:  # CR 702.167
    - when: activated
      sorcery: true
      label: craft
      cost:
        including: $cost
        do:
          - {effect: put, to: *this, into: exile}
          - {effect: put, to: {pick: chosen, zones: [discard, play], of: you, another: true, any_of: [$to]}, into: exile}
      do: [{effect: put, to: *this, into: play, transformed: true}]
  sunburst:  # CR 702.44
    - when: entering
      do:
        - effect: check
          if: [{cards: {pick: this, types: [printed_creature]}, at_least: 1}]
          do: [{effect: counters, to: *this, kind: +1/+1, amount: &colors {cards: *this, stat: colors_spent}}]
          otherwise: [{effect: counters, to: *this, kind: charge, amount: *colors}]
  fading:  # CR 702.32
    - {when: entering, do: [{effect: counters, to: *this, kind: fade, amount: $amount}]}
    - when: upkeep
      do:
        - effect: check
          if: [{cards: *this, counters: fade, at_least: 1}]
          do: [{effect: counters, to: *this, kind: fade, amount: -1}]
          otherwise: [&sacrifice {effect: sacrifice, to: *this}]
  vanishing:  # CR 702.63
    - {when: entering, do: [{effect: counters, to: *this, kind: time, amount: $amount}]}
    - {when: upkeep, if: [{cards: *this, counters: time, at_least: 1}], do: [{effect: counters, to: *this, kind: time, amount: -1}]}
    - {when: counters_removed, kind: time, while: [{cards: *this, counters: time, at_most: 0}], do: [*sacrifice]}
  cumulative upkeep:  # CR 702.24
    - when: upkeep
      if: [{cards: {pick: this, zone: play}, at_least: 1}]
      do:
        - {effect: counters, to: *this, kind: age, amount: 1}
        - {effect: may, cost: $cost, times: {cards: *this, counters: age}, otherwise: [*sacrifice]}
  umbra armor:  # CR 702.89
    - when: always
      do:
        - effect: replace
          event: destroyed
          subject: {pick: attached}
          instead: [{effect: heal, to: {pick: that}}, {effect: destroy, to: *this}]
  transmute:  # CR 702.53
    - when: activated
      zone: hand
      sorcery: true
      label: transmute
      cost: {including: $cost, do: [{effect: put, to: *this, into: discard}]}
      do:
        - effect: search
          to: {pick: chosen, zone: deck, of: you, min_cost: &value {cards: *this, stat: cost}, max_cost: *value}
          into: hand
          reveal: true
  hideaway:  # CR 702.75
    - when: enters
      do:
        - {effect: look, amount: $amount}
        - {effect: put, to: {pick: chosen, zone: looked_at}, into: exile, face_down: true}
        - {effect: put, to: {zone: looked_at}, into: deck_bottom, at_random: true}
        - {effect: peek, to: {pick: linked}, while: [{cards: {pick: linked}, at_least: 1}], until: it_leaves}
    - {when: always, do: [{effect: peek, to: {pick: linked}}]}
  read ahead:  # CR 702.155. The amount is the last chapter.
    - when: entering
      do:
        - {effect: number, least: 1, most: $amount, as: chapter}
        - {effect: mark, to: *this, word: first_chapter, amount: {number: saved, word: chapter}}
  siege:  # CR 310.11. The amount is its defence.
    - {when: entering, do: [{effect: counters, to: *this, kind: defense, amount: $amount}]}
    - when: counters_removed
      kind: defense
      while: [{cards: *this, counters: defense, at_most: 0}]
      do: [{effect: put, to: *this, into: exile}, {effect: cast, to: *this, free: true, transformed: true}]
  # The rules themselves read these words.
  compleated: []
  ignores_blockers: []
  quick_abilities: []
  quick_loyalty: []

actions:
  suspect:  # CR 701.60
    - effect: for_each
      of: $to
      do:
        - {effect: mark, to: {pick: each}, word: suspected}
        - effect: pump
          to: {pick: each}
          keywords: [menace]
          abilities: [{when: always, keywords: [cannot_block]}]
          while: [{cards: {pick: each}, mark: suspected, at_least: 1}]
          until: it_leaves

tokens:  # CR 111.10
  Gold:
    types: [Artifact, Gold]
    abilities: [{when: mana, cost: {do: [*sacrifice]}, do: [{effect: add_mana, makes: [W, U, B, R, G]}]}]
  Powerstone:
    types: [Artifact, Powerstone]
    abilities: [{when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [C], only: {types: [Artifact]}, or_other_costs: true}]}]
  Map:
    types: [Artifact, Map]
    abilities:
      - when: activated
        sorcery: true
        cost: &one_and_sacrifice {mana: "{1}", tap: true, do: [*sacrifice]}
        targets: [{types: [Creature], of: you}]
        do: [{effect: keyword, keyword: explore, to: {pick: target}}]
  Mutagen:
    types: [Artifact, Mutagen]
    abilities:
      - when: activated
        sorcery: true
        cost: *one_and_sacrifice
        targets: [{types: [Creature]}]
        do: [{effect: counters, to: {pick: target}, kind: +1/+1, amount: 1}]
  Lander:
    types: [Artifact, Lander]
    abilities:
      - when: activated
        cost: {mana: "{2}", tap: true, do: [*sacrifice]}
        do: [{effect: search, to: {pick: chosen, zone: deck, of: you, types: [Basic, Land]}, into: play, tapped: true}]
  Junk:
    types: [Artifact, Junk]
    abilities: [{when: activated, sorcery: true, cost: {tap: true, do: [*sacrifice]}, do: [{effect: exile_to_play, amount: 1}]}]
  Shard:
    types: [Enchantment, Shard]
    abilities: [{when: activated, cost: {mana: "{2}", do: [*sacrifice]}, do: [{effect: scry, amount: 1}, {effect: draw, amount: 1}]}]
  Cursed Role:
    types: &role [Enchantment, Aura, Role]
    abilities:
      - &enchant {when: enchant, targets: [{types: [Creature]}]}
      - {when: always, do: [{effect: pump, to: &host {pick: attached}, base_power: 1, base_toughness: 1}]}
  Monster Role:
    types: *role
    abilities: [*enchant, {when: always, do: [{effect: pump, to: *host, power: 1, toughness: 1, keywords: [trample]}]}]
  Royal Role:
    types: *role
    abilities: [*enchant, {when: always, do: [{effect: pump, to: *host, power: 1, toughness: 1, keywords: [ward 1]}]}]
  Sorcerer Role:
    types: *role
    abilities:
      - *enchant
      - {when: always, do: [{effect: pump, to: *host, power: 1, toughness: 1, abilities: [{when: attacks, do: [{effect: scry, amount: 1}]}]}]}
  Virtuous Role:
    types: *role
    abilities:
      - *enchant
      - {when: always, do: [{effect: pump, to: *host, power: &enchantments {cards: {types: [Enchantment], of: you}}, toughness: *enchantments}]}
  Wicked Role:
    types: *role
    abilities:
      - *enchant
      - {when: always, do: [{effect: pump, to: *host, power: 1, toughness: 1}]}
      - {when: dies, do: [{effect: lose_life, who: {pick: opponent}, amount: 1}]}
  Young Hero Role:
    types: *role
    abilities:
      - *enchant
      - when: always
        do:
          - effect: pump
            to: *host
            abilities:
              - {when: attacks, if: [{cards: *this, stat: toughness, at_most: 3}], do: [{effect: counters, to: *this, kind: +1/+1, amount: 1}]}
