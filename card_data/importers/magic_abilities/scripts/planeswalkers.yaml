Chandra, Torch of Defiance:
  hash: aqewofmy
  lines: [1]
  abilities:
    - when: activated
      cost: {loyalty: 1}
      do:
        - {effect: put, to: {pick: top, zone: deck, of: you}, into: exile}
        - {effect: cast, to: {pick: affected}}
        - {effect: check, if: [{number: done, at_most: 0}], do: [{effect: damage, to: {pick: opponent}, amount: 2}]}

Grist, the Hunger Tide:
  hash: omgidbkd
  lines: [1, 2, 3]
  abilities:
    - when: always
      zone: any
      while: [{cards: {pick: this, zone: play}, at_most: 0}]
      do: [{effect: pump, types: [Creature, Insect], base_power: 1, base_toughness: 1}]
    - when: activated
      cost: {loyalty: 1}
      do:
        - effect: repeat
          if: [{cards: {pick: saved, name: milled, types: [Insect]}, at_least: 1}]
          do:
            - {effect: token, name: Insect, types: [black, green, Creature, Insect], power: 1, toughness: 1}
            - {effect: mill, amount: 1, as: milled}
            - effect: check
              if: [{cards: {pick: saved, name: milled, types: [Insect]}, at_least: 1}]
              do: [{effect: counters, to: {pick: this}, kind: loyalty, amount: 1}]
    - when: activated
      cost: {loyalty: -2}
      do:
        - effect: may
          cost: {do: [{effect: sacrifice, to: {pick: chosen, types: [Creature], of: you}}]}
          do: [{effect: when_you_do, targets: [{any_types: [Creature, Planeswalker]}], do: [{effect: destroy, to: {pick: target}}]}]

Jace Reawakened:
  hash: geviufft
  lines: [1]
  abilities:
    - when: always
      zone: any
      do: [{effect: forbid, event: cast, subject: {pick: this}, if: [{number: your_turn, at_least: 1}, {number: own_turns, at_most: 3}]}]

Jace, Wielder of Mysteries:
  hash: keitlzab
  lines: [1, 3]
  abilities:
    - when: always
      do: [{effect: replace, event: draw, whose: you, if: [{cards: {zone: deck, of: you}, at_most: 0}], instead: [{effect: win}]}]
    - when: activated
      cost: {loyalty: -8}
      do: [{effect: draw, amount: 7}, {effect: check, if: [{cards: {zone: deck, of: you}, at_most: 0}], do: [{effect: win}]}]

Jace, the Perfected Mind:
  hash: irmsdgth
  lines: [3, 4]
  abilities:
    - when: activated
      cost: {loyalty: -2}
      targets: [{player: any}]
      do:
        - {effect: mill, who: {pick: target}, amount: 3}
        - effect: check
          if: [{any: [{cards: {zone: discard, of: you}, at_least: 20}, {cards: {zone: discard, of: opponent}, at_least: 20}]}]
          do: [{effect: draw, amount: 3}]
          otherwise: [{effect: draw, amount: 1}]
    - when: activated
      cost: {loyalty: {number: x, times: -1}}
      targets: [{player: any}]
      do: [{effect: mill, who: {pick: target}, amount: {number: x, times: 3}}]

Kaito, Bane of Nightmares:
  hash: wexpnhpe
  lines: [2, 3, 4]
  abilities:
    - when: always
      while: [{number: your_turn, at_least: 1}, {cards: {pick: this}, counters: loyalty, at_least: 1}]
      do: [{effect: pump, only_types: [Creature, Ninja], base_power: 3, base_toughness: 4, keywords: [hexproof]}]
    - when: activated
      cost: {loyalty: 1}
      do: [{effect: emblem, abilities: [{when: always, do: [{effect: pump, to: {types: [Ninja], of: you}, power: 1, toughness: 1}]}]}]
    - when: activated
      cost: {loyalty: 0}
      do: [{effect: surveil, amount: 2}, {effect: check, if: [{number: opposing_life_lost, at_least: 1}], do: [{effect: draw, amount: 1}]}]

Karn, the Great Creator:
  hash: mnnyaibm
  lines: [2, 3]
  abilities:
    - when: activated
      cost: {loyalty: 1}
      targets: [{types: [Artifact], not_types: [Creature], up_to: true}]
      do:
        - effect: pump
          to: {pick: target}
          types: [Artifact, Creature]
          base_power: {cards: {pick: each}, stat: cost}
          base_toughness: {cards: {pick: each}, stat: cost}
          until: your_next_turn
    - when: activated
      cost: {loyalty: -2}
      do:
        - {effect: reveal, to: {pick: chosen, zones: [sideboard, exile], of: you, types: [Artifact], up_to: true}}
        - {effect: put, to: {pick: affected}, into: hand}

Kaya, Orzhov Usurper:
  hash: ytzteopv
  lines: [3]
  abilities:
    - when: activated
      cost: {loyalty: -5}
      targets: [{player: any}]
      do:
        - {effect: damage, to: {pick: target}, amount: {cards: {zone: exile, owned_by: {pick: target}}}}
        - {effect: gain_life, amount: {cards: {zone: exile, owned_by: {pick: target}}}}

Liliana of the Veil:
  hash: utvchifi
  lines: [3]
  abilities:
    - when: activated
      cost: {loyalty: -6}
      targets: [{player: any}]
      do:
        - {effect: reveal, to: {pick: chosen, of: {pick: target}, count: 100, up_to: true}}
        - effect: either
          who: {pick: target}
          options: [{do: [{effect: sacrifice, to: {pick: affected}}]}, {do: [{effect: sacrifice, to: {of: you, not: {pick: affected}}}]}]

Minsc & Boo, Timeless Heroes:
  hash: izccvigp
  lines: [3]
  abilities:
    - when: activated
      cost: {loyalty: -2}
      do:
        - {effect: sacrifice, to: {pick: chosen, types: [Creature], of: you}, as: thrown}
        - effect: check
          if: [{number: done, at_least: 1}]
          do:
            - effect: when_you_do
              targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
              do:
                - {effect: damage, to: {pick: target}, amount: {cards: {pick: saved, name: thrown}, stat: power}}
                - {effect: draw, amount: {cards: {pick: saved, name: thrown, types: [Hamster]}, stat: power}}

Nahiri, the Harbinger:
  hash: mgtvbszk
  lines: [2]
  abilities:
    - when: activated
      cost: {loyalty: -2}
      targets: [{any_of: [{types: [Enchantment]}, {types: [tapped], any_types: [Artifact, Creature]}]}]
      do: [{effect: put, to: {pick: target}, into: exile}]

Oko, Thief of Crowns:
  hash: voiaivib
  lines: [2, 3]
  abilities:
    - when: activated
      cost: {loyalty: 1}
      targets: [{any_types: [Artifact, Creature]}]
      do:
        - effect: pump
          to: {pick: target}
          only_types: [Creature, Elk]
          colors: [green]
          lose_abilities: true
          base_power: 3
          base_toughness: 3
          until: it_leaves
    - when: activated
      cost: {loyalty: -5}
      targets: [{any_types: [Artifact, Creature], of: you}, {types: [Creature], of: opponent, max_power: 3}]
      do:
        - effect: check
          if: [{cards: {pick: target}, at_least: 1}, {cards: {pick: target, target: 1}, at_least: 1}]
          do:
            - {effect: pump, to: {pick: target}, control: {pick: opponent}, until: it_leaves}
            - {effect: pump, to: {pick: target, target: 1}, control: {pick: you}, until: it_leaves}

Ral Zarek, Guest Lecturer:
  hash: nblngcxz
  lines: [2, 4]
  abilities:
    - when: activated
      cost: {loyalty: -1}
      targets: [{player: any, count: 100, up_to: true}]
      do: [{effect: put, who: {pick: target}, to: {pick: chosen, zone: hand, of: you}, into: discard}]
    - when: activated
      cost: {loyalty: -7}
      targets: [{player: opponent}]
      do: [{effect: for_each, amount: 5, do: [{effect: flip, heads: true, do: [{effect: skip_turn, who: {pick: target}}]}]}]

Teferi, Time Raveler:
  hash: kiilbrrr
  lines: [1, 2]
  abilities:
    - when: always
      do:
        - effect: forbid
          event: cast
          whose: opponent
          if: [{any: [{number: your_turn, at_least: 1}, {number: sorcery_time, at_most: 0}]}]
    - when: activated
      cost: {loyalty: 1}
      do: [{effect: pump, to: {zone: stack, of: you, types: [Sorcery]}, keywords: [as_though_flash], later_ones: true, until: your_next_turn}]

The Wandering Emperor:
  hash: kvvzruwh
  lines: [2]
  abilities:
    - {when: always, while: [{cards: {pick: this, types: [entered_this_turn]}, at_least: 1}], keywords: [quick_loyalty]}

Tyvar, Jubilant Brawler:
  hash: eabfrtlv
  lines: [1]
  abilities:
    - {when: always, do: [{effect: pump, to: {types: [Creature], of: you}, keywords: [quick_abilities]}]}

Vivien, Arkbow Ranger:
  hash: ptaazovd
  lines: [3]
  abilities:
    - when: activated
      cost: {loyalty: -5}
      do:
        - {effect: reveal, to: {pick: chosen, zone: sideboard, of: you, types: [Creature], up_to: true}}
        - {effect: put, to: {pick: affected}, into: hand}

Wrenn and Six:
  hash: opfzvlzc
  lines: [3]
  abilities:
    - when: activated
      cost: {loyalty: -7}
      do:
        - effect: emblem
          abilities:
            - {when: always, do: [{effect: pump, to: {zone: discard, of: you, any_types: [Instant, Sorcery]}, keywords: [retrace]}]}
