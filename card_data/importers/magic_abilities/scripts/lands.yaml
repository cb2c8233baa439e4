Arena of Glory:
  hash: zcdfckdk
  lines: [3]
  abilities:
    - when: mana
      cost: {mana: '{R}', tap: true, do: [{effect: keyword, keyword: exert}]}
      do: [{effect: add_mana, makes: [RR], when_spent: [{effect: pump, to: {pick: that, types: [Creature]}, keywords: [haste]}]}]

Castle Garenbrig:
  improves: Its mana pays for no ability of a creature card outside the battlefield.
  hash: tzxvdvdf
  lines: [3]
  abilities:
    - when: mana
      cost: {mana: '{2}{G}{G}', tap: true}
      do: [{effect: add_mana, makes: [GGGGGG], only: {types: [Creature], any_types: [spell, on_battlefield]}, or_abilities: true}]

Command Beacon:
  hash: agcctjym
  lines: [2]
  abilities:
    - when: activated
      cost: {tap: true, do: [{effect: sacrifice, to: {pick: this}}]}
      do: [{effect: put, to: {pick: chosen, zone: command, of: you, types: [commander]}, into: hand}]

Dalkovan Encampment:
  hash: whelilne
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: '{2}{W}', tap: true}
      do:
        - effect: watch
          trigger:
            when: attack
            do:
              - effect: token
                name: Warrior
                amount: 2
                types: [red, Creature, Warrior]
                power: 1
                toughness: 1
                tapped: true
                attacking: true
              - {effect: later, at: end_step, do: [{effect: sacrifice, to: {pick: affected}}]}

Desert:
  hash: hidzkowy
  lines: [2]
  abilities:
    - when: activated
      cost: {tap: true}
      if: [{number: step, word: combat_ends, at_least: 1}]
      targets: [{types: [attacking, Creature]}]
      do: [{effect: damage, to: {pick: target}, amount: 1}]

Dwarven Mine:
  hash: eqvnkqga
  lines: [2]
  abilities:
    - when: enters
      subject: {pick: this, types: [untapped]}
      do: [{effect: token, name: Dwarf, types: [red, Creature, Dwarf], power: 1, toughness: 1}]

Eclipsed Realms:
  hash: mtkdvmzq
  lines: [1, 3]
  abilities:
    - {when: entering, do: [{effect: name, a: word, among: [Elemental, Elf, Faerie, Giant, Goblin, Kithkin, Merfolk, Treefolk]}]}
    - {when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [W, U, B, R, G], only: {types: [named]}, or_abilities: true}]}

Forbidden Orchard:
  hash: hlumtluc
  lines: [2]
  abilities:
    - when: tapped_for_mana
      targets: [{player: opponent}]
      do: [{effect: token, who: {pick: target}, name: Spirit, types: [Creature, Spirit], power: 1, toughness: 1}]

Gemstone Caverns:
  hash: qstigrpe
  lines: [1]
  abilities:
    - when: opening
      if: [{number: went_first, at_most: 0}]
      do:
        - {effect: put, to: {pick: this}, into: play, entering: [{effect: counters, to: {pick: that}, kind: luck, amount: 1}]}
        - {effect: put, to: {pick: chosen, zone: hand, of: you}, into: exile}

Gingerbread Cabin:
  hash: esmihgsb
  lines: [2]
  abilities:
    - {when: enters, subject: {pick: this, types: [untapped]}, do: [{effect: token, name: Food}]}

Hanweir Battlements:
  hash: zwrcxqsi
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: '{3}{R}{R}', tap: true}
      do:
        - effect: check
          if:
            - {cards: {pick: this, zone: play, of: you, owned_by: {pick: you}}, at_least: 1}
            - {cards: {types: [Creature], card_name: Hanweir Garrison, of: you, owned_by: {pick: you}}, at_least: 1}
          do:
            - effect: select
              to: {pick: chosen, types: [Creature], card_name: Hanweir Garrison, of: you, owned_by: {pick: you}}
              as: garrison
            - {effect: put, to: {any_of: [{pick: this}, {pick: saved, name: garrison}]}, into: exile}
            - effect: meld
              to: {pick: saved, name: garrison}
              name: 'Hanweir, the Writhing Township'
              types: [Legendary, Creature, Eldrazi, Ooze]
              power: 7
              toughness: 4
              abilities:
                - {when: always, keywords: [trample, haste]}
                - when: attacks
                  do:
                    - effect: token
                      name: Eldrazi Horror
                      amount: 2
                      types: [Creature, Eldrazi, Horror]
                      power: 3
                      toughness: 2
                      tapped: true
                      attacking: true

Haven of the Spirit Dragon:
  hash: prdgsqzg
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: '{2}', tap: true, do: [{effect: sacrifice, to: {pick: this}}]}
      targets: [{zone: discard, of: you, any_of: [{types: [Dragon, Creature]}, {types: [Ugin, Planeswalker]}]}]
      do: [{effect: put, to: {pick: target}, into: hand}]

Homeward Path:
  hash: jmnrihkd
  lines: [2]
  abilities:
    - when: activated
      cost: {tap: true}
      do:
        - {effect: pump, to: {types: [Creature], owned_by: {pick: you}}, control: {pick: you}, until: it_leaves}
        - {effect: pump, to: {types: [Creature], owned_by: {pick: opponent}}, control: {pick: opponent}, until: it_leaves}

Idyllic Grange:
  hash: ylexdyma
  lines: [2]
  abilities:
    - when: enters
      subject: {pick: this, types: [untapped]}
      targets: [{types: [Creature], of: you}]
      do: [{effect: counters, to: {pick: target}, kind: +1/+1, amount: 1}]

Inkmoth Nexus:
  hash: ngievrsr
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: '{1}'}
      do: [{effect: pump, types: [Artifact, Creature, Phyrexian, Blinkmoth], base_power: 1, base_toughness: 1, keywords: [flying, infect]}]

Lair of the Hydra:
  hash: dnvbdhrf
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: '{X}{G}', least_x: 1}
      do: [{effect: pump, types: [Creature, Hydra], colors: [green], base_power: {number: x}, base_toughness: {number: x}}]

Lake of the Dead:
  hash: ufmgpuew
  lines: [1]
  abilities:
    - when: entering
      do:
        - {effect: sacrifice, to: {pick: chosen, types: [Swamp], of: you}}
        - {effect: check, if: [{number: done, at_most: 0}], do: [{effect: put, to: {pick: this}, into: discard}]}

Lotus Vale:
  hash: oklpuckv
  lines: [1]
  abilities:
    - when: entering
      do:
        - {effect: sacrifice, to: {pick: chosen, types: [untapped, Land], of: you, count: 2}}
        - {effect: check, if: [{number: done, at_most: 1}], do: [{effect: put, to: {pick: this}, into: discard}]}

Mistrise Village:
  hash: bygiqwfp
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: '{U}', tap: true}
      do: [{effect: replace, event: cast, whose: you, uses: 1, also: [{effect: forbid, event: countered, subject: {pick: that}}]}]

Mosswort Bridge:
  hash: bldauqhj
  lines: [4]
  abilities:
    - when: activated
      cost: {mana: '{G}', tap: true}
      do:
        - effect: check
          if: [{cards: {types: [Creature], of: you}, stat: power, at_least: 10}]
          do: [{effect: cast, to: {pick: linked}, free: true, lands: true}]

Multiversal Passage:
  hash: nnflobhz
  abilities:
    - {when: entering, do: [{effect: name, a: basic_type}, {effect: may, cost: {life: 2}, otherwise: [{effect: tap, to: {pick: this}}]}]}
    - {when: always, do: [{effect: pump, only_types: [named]}]}

Myriad Landscape:
  hash: icbwehyk
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: '{2}', tap: true, do: [{effect: sacrifice, to: {pick: this}}]}
      do:
        - effect: search
          to:
            pick: chosen
            zone: deck
            of: you
            types: [Basic, Land]
            count: 2
            up_to: true
            together:
              - {cards: {pick: each}, stat: basic_types, at_most: 1}
              - {cards: {pick: each, not_types: [basic_type]}, times: {cards: {pick: each}}, at_most: 1}
          into: play
          tapped: true

Mystic Sanctuary:
  hash: htnfskor
  lines: [2]
  abilities:
    - when: enters
      subject: {pick: this, types: [untapped]}
      targets: [{zone: discard, of: you, any_types: [Instant, Sorcery]}]
      do: [{effect: may, do: [{effect: put, to: {pick: target}, into: deck_top}]}]

Nykthos, Shrine to Nyx:
  hash: eqqhiyyp
  lines: [2]
  abilities:
    - when: mana
      cost: {mana: '{2}', tap: true}
      do:
        - {effect: name, a: color, for_now: true}
        - {effect: add_mana, makes: [W, U, B, R, G], among: named, amount: {cards: {of: you}, stat: devotion, word: named}}

Opal Palace:
  hash: jkksjbqr
  lines: [2]
  abilities:
    - when: mana
      cost: {mana: '{1}', tap: true}
      do:
        - effect: add_mana
          makes: [W, U, B, R, G]
          among: identity
          when_spent:
            - effect: replace
              event: entering
              subject: {pick: that, types: [commander], owned_by: {pick: you}}
              uses: 1
              also: [{effect: counters, to: {pick: that}, kind: +1/+1, amount: {number: commander_casts, cards: {pick: that}}}]

Path of Ancestry:
  hash: bafqxrwi
  lines: [2]
  abilities:
    - when: mana
      cost: {tap: true}
      do:
        - effect: add_mana
          makes: [W, U, B, R, G]
          among: identity
          when_spent:
            - effect: check
              if:
                - cards:
                    pick: that
                    types: [Creature]
                    kin_of: {zones: [command, play, stack, discard, exile, hand, deck], types: [commander], owned_by: {pick: you}}
                  at_least: 1
              do: [{effect: when_you_do, do: [{effect: scry, amount: 1}]}]

Pendelhaven:
  hash: qfxdweyo
  lines: [2]
  abilities:
    - when: activated
      cost: {tap: true}
      targets: [{types: [Creature], min_power: 1, max_power: 1, min_toughness: 1, max_toughness: 1}]
      do: [{effect: pump, to: {pick: target}, power: 1, toughness: 2}]

Petrified Hamlet:
  hash: noevgasf
  lines: [1, 2, 3]
  abilities:
    - {when: enters, do: [{effect: name, a: card_name, like: {types: [Land]}}]}
    - {when: always, do: [{effect: forbid, event: activates, subject: {types: [named]}, not_tags: [mana]}]}
    - when: always
      do: [{effect: pump, to: {types: [Land, named]}, abilities: [{when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [C]}]}]}]

Pit of Offerings:
  hash: mfhzpgip
  lines: [4]
  abilities:
    - {when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [W, U, B, R, G], among: {pick: linked}}]}

Planar Nexus:
  hash: kvnxpnad
  lines: [1]
  abilities:
    - when: always
      zone: any
      do: [{effect: pump, types: [Cave, Desert, Gate, Lair, Locus, Mine, Planet, Power-Plant, Sphere, Tower, Town, Urza's]}]

Realm of Koh:
  hash: sirpsfls
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: '{3}{B}', tap: true}
      do:
        - effect: token
          name: Spirit
          types: [Creature, Spirit]
          power: 1
          toughness: 1
          abilities:
            - when: always
              do:
                - {effect: forbid, event: blocks, subject: {pick: this}, by: {not_types: [Spirit]}}
                - {effect: forbid, event: blocked_by, subject: {pick: this}, by: {not_types: [Spirit]}}

Restless Prairie:
  hash: ihmepgws
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: '{2}{G}{W}'}
      do: [{effect: pump, types: [Creature, Llama], colors: [green, white], base_power: 3, base_toughness: 3}]

River of Tears:
  hash: cokrxdpc
  abilities:
    - {when: mana, cost: {tap: true}, while: [{events: {event: land_played, whose: you}, at_most: 0}], do: [{effect: add_mana, makes: [U]}]}
    - {when: mana, cost: {tap: true}, while: [{events: {event: land_played, whose: you}, at_least: 1}], do: [{effect: add_mana, makes: [B]}]}

Shelldock Isle:
  hash: jbbxbtpp
  lines: [4]
  abilities:
    - when: activated
      cost: {mana: '{U}', tap: true}
      do:
        - effect: check
          if: [{any: [{cards: {zone: deck, of: you}, at_most: 20}, {cards: {zone: deck, of: opponent}, at_most: 20}]}]
          do: [{effect: cast, to: {pick: linked}, free: true, lands: true}]

Spinerock Knoll:
  hash: qqwfuyyy
  lines: [4]
  abilities:
    - when: activated
      cost: {mana: '{R}', tap: true}
      do:
        - effect: check
          if: [{events: {event: damaged, subject: {pick: opponent}}, total: true, at_least: 7}]
          do: [{effect: cast, to: {pick: linked}, free: true, lands: true}]

Study Hall:
  hash: qjjnwqcv
  lines: [2]
  abilities:
    - when: mana
      cost: {mana: '{1}', tap: true}
      do:
        - effect: add_mana
          makes: [W, U, B, R, G]
          when_spent:
            - effect: check
              if: [{cards: {pick: that, types: [commander], owned_by: {pick: you}}, at_least: 1}]
              do: [{effect: when_you_do, do: [{effect: scry, amount: {number: commander_casts, cards: {pick: that}}}]}]

Sunken Citadel:
  hash: ycadkkfg
  lines: [3]
  abilities:
    - when: mana
      cost: {tap: true}
      do: [{effect: add_mana, makes: [W, U, B, R, G], among: named, amount: 2, only: {types: [Land]}, abilities_only: true}]

Thawing Glaciers:
  hash: vpzvwbqd
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: '{1}', tap: true}
      do:
        - {effect: search, to: {pick: chosen, zone: deck, of: you, types: [Basic, Land]}, into: play, tapped: true}
        - effect: watch
          uses: 1
          until: it_leaves
          trigger: {when: cleanup, whose: any, do: [{effect: put, to: {pick: this}, into: hand}]}

Thespian's Stage:
  hash: qkfapivg
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: '{2}', tap: true}
      targets: [{types: [Land]}]
      do: [{effect: pump, copy_of: {pick: target}, keep_ability: true, until: it_leaves}]

Three Tree City:
  hash: gsqbqpxg
  lines: [3]
  abilities:
    - when: mana
      cost: {mana: '{2}', tap: true}
      do: [{effect: add_mana, makes: [W, U, B, R, G], amount: {cards: {types: [Creature, named], of: you}}}]

Ugin's Labyrinth:
  hash: whlzgoyh
  abilities:
    - when: enters
      do: [{effect: put, to: {pick: chosen, zone: hand, of: you, types: [colorless], min_cost: 7, up_to: true}, into: exile}]
    - {when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [C], amount: {if: [{cards: {pick: linked}, at_least: 1}], plus: 1}}]}
    - {when: activated, cost: {tap: true}, do: [{effect: put, to: {pick: linked}, into: hand}]}

Undiscovered Paradise:
  hash: ycqwghkh
  abilities:
    - when: mana
      cost: {tap: true}
      do:
        - {effect: add_mana, makes: [W, U, B, R, G]}
        - {effect: replace, event: untap_step, whose: you, uses: 1, until: it_leaves, also: [{effect: put, to: {pick: this}, into: hand}]}

Valakut, the Molten Pinnacle:
  hash: oaxhwsra
  lines: [2]
  abilities:
    - when: enters
      subject: {types: [Mountain], of: you}
      if: [{cards: {types: [Mountain], of: you, not: {pick: that}}, at_least: 5}]
      targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
      do: [{effect: may, do: [{effect: damage, to: {pick: target}, amount: 3}]}]

Windbrisk Heights:
  hash: sopiehah
  lines: [4]
  abilities:
    - when: activated
      cost: {mana: '{W}', tap: true}
      do:
        - effect: check
          if: [{events: {event: attacks, whose: you}, distinct: true, at_least: 3}]
          do: [{effect: cast, to: {pick: linked}, free: true, lands: true}]

Witch's Cottage:
  hash: suqaartq
  lines: [2]
  abilities:
    - when: enters
      subject: {pick: this, types: [untapped]}
      targets: [{zone: discard, of: you, types: [Creature]}]
      do: [{effect: may, do: [{effect: put, to: {pick: target}, into: deck_top}]}]
