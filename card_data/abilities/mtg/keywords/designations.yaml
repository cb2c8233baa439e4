# Face-down cards, bending, and the designations of permanents, players and the game.
keywords:
  morph:  # CR 702.37. The special action is read from the card while it lies face down.
    - {when: alternative, face: -1, cost: {mana: "{3}"}, label: morph}
    - {when: special, cost: $cost, while: &hidden [{cards: {pick: this, types: [face_down]}, at_least: 1}], do: [&show {effect: turn_face_up, to: {pick: this}}]}
  megamorph:  # CR 702.37b
    - {when: alternative, face: -1, cost: {mana: "{3}"}, label: morph}
    - {when: special, cost: $cost, while: *hidden, do: [{effect: at_once, do: [*show, {effect: counters, to: {pick: this}, kind: +1/+1, amount: 1}]}]}
  disguise:  # CR 702.168
    - {when: alternative, face: -1, cost: {mana: "{3}"}, label: disguise}
    - {when: special, cost: $cost, while: *hidden, do: [*show]}
  phasing: []  # CR 702.26. The rules read this word and the next two.
  daybound: []  # CR 702.145
  nightbound: []
  ascend:  # CR 702.131
    - {when: always, if: [{cards: {of: you}, at_least: 10}], do: [{effect: earn, word: City's Blessing}]}
  start your engines!:  # CR 702.179
    - {when: always, do: [{effect: earn, word: Speed}]}
  max speed:  # CR 702.178
    - {when: always, zone: any, if: [{cards: {pick: you}, mark: Speed, at_least: 4}], do: [{effect: pump, abilities: $abilities}]}

implied_targets:
  earthbend: {types: [Land], of: you}

actions:
  earthbend:  # CR 701.66
    - {effect: save, as: earthbend, amount: $amount}
    - {effect: pump, to: $to, types: [Creature], base_power: 0, base_toughness: 0, keywords: [haste], until: it_leaves}
    - {effect: counters, to: $to, kind: +1/+1, amount: {number: saved, word: earthbend}}
    - effect: watch
      uses: 1
      until: it_leaves
      trigger: {when: leaves, subject: $to, to: [discard, exile], do: [{effect: put, to: {pick: that}, into: play, tapped: true, yours: true}]}
  airbend:  # CR 701.65
    - {effect: put, to: $to, into: exile, as: airbent}
    - effect: for_each
      of: {pick: saved, name: airbent, zone: exile}
      do: [{effect: may_play, who: {pick: each, owner: true}, to: {pick: each}, only: spells, cost: {mana: "{2}"}, until: it_leaves}]
  proliferate:  # CR 701.34
    - effect: for_each
      amount: $amount
      do:
        - effect: select
          to: {pick: chosen, count: 100, up_to: true, player: any, any_types: [permanent], if: [{cards: {pick: each}, counters: any, at_least: 1}]}
        - {effect: counters, to: {pick: affected}, kind: each, amount: 1}
  manifest:  # CR 701.40
    - {effect: manifest, to: $to}
  cloak:  # CR 701.58
    - {effect: manifest, to: $to, cloak: true}
  manifest dread:  # CR 701.62
    - effect: for_each
      amount: $amount
      do:
        - {effect: look, amount: 2}
        - {effect: manifest, to: {pick: chosen, zone: looked_at}, as: manifested}
        - {effect: put, to: {zone: looked_at}, into: discard}
        - {effect: select, to: {pick: saved, name: manifested}}
  discover:  # CR 701.57
    - {effect: save, as: discover, amount: $amount}
    - {effect: look, reveal: true, until: &cheap {not_types: [Land], max_cost: {number: saved, word: discover}}}
    - {effect: select, to: {pick: affected}, as: discovered}
    - {effect: select, to: {zone: looked_at}, as: passed}
    - {effect: for_each, of: {zone: looked_at}, do: [{effect: put, to: {pick: each}, into: exile}]}
    - {effect: cast, to: {pick: saved, name: discovered}, free: true, spell: *cheap}
    - {effect: put, to: {pick: saved, name: discovered, zone: exile}, into: hand}
    - {effect: put, to: {pick: saved, name: passed, zone: exile}, into: deck_bottom, at_random: true}
  populate:  # CR 701.36
    - effect: for_each
      amount: $amount
      do: [{effect: select, to: {pick: chosen, of: you, types: [token, Creature]}}, {effect: token, copy_of: {pick: affected}}]
  venture into the dungeon:  # CR 701.49
    - {effect: venture}
  the ring tempts you:  # CR 701.54
    - {effect: emblem, name: The Ring}
    - {effect: mark, to: {pick: you}, word: The Ring, amount: {cards: {pick: you}, mark: The Ring, plus: 1}}
    - {effect: mark, to: &bearer {of: you, with_mark: Ring-bearer}, word: Ring-bearer, amount: 0}
    - {effect: mark, to: {pick: chosen, of: you, types: [Creature]}, word: Ring-bearer}

emblems:
  The Initiative:  # CR 726
    unique: true
    abilities:
      - {when: upkeep, do: [&venture {effect: venture, undercity: true}]}
      - {when: marked, subject: {pick: you}, kind: The Initiative, do: [*venture]}
      - when: hits_player
        batch: true
        subject: {types: [Creature]}
        by: {pick: you}
        do: [{effect: emblem, name: The Initiative, who: {pick: that, controller: true}}]
  Speed:  # CR 702.179d
    abilities:
      - when: loses_life
        whose: opponent
        once: true
        while: [{number: your_turn, at_least: 1}]
        if: [{cards: {pick: you}, mark: Speed, at_most: 3}]
        do: [{effect: mark, to: {pick: you}, word: Speed, amount: {cards: {pick: you}, mark: Speed, plus: 1}}]
  The Ring:  # CR 701.54c
    abilities:
      - when: always
        do:
          - {effect: pump, to: *bearer, types: [Legendary]}
          - {effect: forbid, event: blocked_by, subject: *bearer, by: {min_power: {cards: {pick: all, of: you, with_mark: Ring-bearer}, stat: power, plus: 1}}}
      - when: attacks
        subject: *bearer
        while: [{cards: {pick: you}, mark: The Ring, at_least: 2}]
        do: [{effect: draw, amount: 1}, {effect: put, to: {pick: chosen, zone: hand, of: you}, into: discard}]
      - when: blocked_by
        subject: *bearer
        while: [{cards: {pick: you}, mark: The Ring, at_least: 3}]
        do: [{effect: later, at: combat_ends, do: [{effect: sacrifice, who: {pick: other, controller: true}, to: {pick: other}}]}]
      - when: hits_player
        subject: *bearer
        while: [{cards: {pick: you}, mark: The Ring, at_least: 4}]
        do: [{effect: lose_life, who: {pick: opponent}, amount: 3}]
  City's Blessing: {abilities: []}
