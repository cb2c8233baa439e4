# Creatures whose names begin with E to G.
Eladamri, Korvecdal:
  hash: xfrnaczx
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: "{G}", tap: true, do: [{effect: tap, to: {pick: chosen, of: you, types: [untapped, Creature], count: 2}}]}
      if: [{number: your_turn, at_least: 1}]
      do:
        - effect: either
          options:
            - {cost: {do: [{effect: reveal, to: {pick: chosen, zone: hand, of: you}}]}}
            - {cost: {do: [{effect: reveal, to: {pick: top, zone: deck, of: you}}]}}
        - {effect: put, to: {pick: affected, types: [Creature]}, into: play}
Elegy Acolyte:
  hash: esahtrdw
  lines: [3]
  abilities:
    - when: end_step
      if:
        - any:
            - {events: {event: leaves, subject: {not_types: [Land]}}, at_least: 1}
            - {events: {event: cast, subject: {if: [{cards: {pick: each}, number: paid, word: warp, at_least: 1}]}}, at_least: 1}
      do: [{effect: token, name: Robot, types: [Robot, Artifact, Creature], power: 2, toughness: 2}]
Elesh Norn, Mother of Machines:
  hash: kwefyvxn
  lines: [3]
  abilities: [{when: always, do: [{effect: forbid, event: triggers, subject: {of: opponent, types: [on_battlefield]}, tags: [enters]}]}]
Emrakul, the Aeons Torn:
  hash: jvjbwizm
  lines: [3]
  abilities:
    - {when: always, keywords: [flying]}
    - {when: protection, subject: {types: [spell], not_types: [colorless]}}
    - {when: keyword, keyword: annihilator, amount: 6}
Emrakul, the Promised End:
  hash: vydjkghs
  lines: [2]
  abilities: [{when: cast, targets: [{player: opponent}], do: [{effect: control_turn, to: {pick: target}, extra_turn: true}]}]
Erhnam Djinn:
  hash: gfswokyg
  abilities:
    - when: upkeep
      targets: [{of: opponent, types: [Creature], not_types: [Wall]}]
      do: [{effect: pump, to: {pick: target}, keywords: [forestwalk], until: your_next_turn}]
Etali, Primal Conqueror:
  hash: miuatriu
  lines: [2]
  abilities:
    - when: enters
      do:
        - {effect: look, reveal: true, until: {not_types: [Land]}, as: yours}
        - {effect: for_each, of: {zone: looked_at}, do: [{effect: put, to: {pick: each}, into: exile}]}
        - {effect: look, at: {pick: opponent}, reveal: true, until: {not_types: [Land]}, as: theirs}
        - {effect: for_each, of: {zone: looked_at}, do: [{effect: put, to: {pick: each}, into: exile}]}
        - {effect: cast, to: {zone: exile, not_types: [Land], any_of: [{pick: saved, name: yours}, {pick: saved, name: theirs}]}, free: true}
Etali, Primal Storm:
  hash: gaekctma
  abilities:
    - {when: attacks, do: [{effect: put, to: {pick: top, zone: deck}, into: exile}, {effect: cast, to: {pick: affected}, free: true}]}
Ethereal Forager:
  hash: vfufnudt
  lines: [3]
  abilities:
    - when: attacks
      do: [{effect: put, to: {pick: chosen, among: {pick: paid, zone: exile}, any_types: [Instant, Sorcery], up_to: true}, into: hand}]
Exhibition Tidecaller:
  hash: xsskffmg
  abilities:
    - when: cast
      subject: {of: you, any_types: [Instant, Sorcery]}
      targets: [{player: any}]
      do:
        - effect: check
          if: [{cards: {pick: that}, stat: mana_spent, at_least: 5}]
          do: [{effect: mill, who: {pick: target}, amount: 10}]
          otherwise: [{effect: mill, who: {pick: target}, amount: 3}]
Fatestitcher:
  hash: haudeniu
  lines: [1]
  abilities:
    - when: activated
      cost: {tap: true}
      targets: [{another: true}]
      do: [{effect: either, options: [{do: [{effect: untap, to: {pick: target}}]}, {do: [{effect: tap, to: {pick: target}}]}, {}]}]
Fblthp, the Lost:
  hash: mhqbpjhu
  abilities:
    - when: targeted
      by: {zone: stack}
      do: [{effect: put, to: {pick: this}, into: deck_top}, {effect: shuffle, who: {pick: this, owner: true}}]
    - when: enters
      do:
        - effect: check
          if: [{any: [{cards: {pick: this, cast_from: [deck], owned_by: {pick: you}}, at_least: 1}, {events: {event: enters, subject: {pick: this}, from: [deck]}, at_least: 1}]}]
          do: [{effect: draw, amount: 2}]
          otherwise: [{effect: draw, amount: 1}]
Fecund Greenshell:
  hash: dammqwbm
  lines: [3]
  abilities:
    - when: enters
      subject:
        any_of:
          - {pick: this}
          - {of: you, types: [Creature], if: [{cards: {pick: each}, stat: toughness, at_least: {cards: {pick: each}, stat: power, plus: 1}}]}
      do:
        - {effect: look}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [Land], up_to: true}, into: play, tapped: true}
        - {effect: put, to: {zone: looked_at}, into: hand}
Fervent Champion:
  hash: muhxyxar
  lines: [3]
  abilities: [{when: always, do: [{effect: tax, to: {of: you}, abilities: true, label: equip, targeting: {pick: this}, amount: -3}]}]
Figure of Fable:
  hash: hbhxjknt
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: "{3}{G/W}{G/W}{G/W}"}
      do:
        - effect: check
          if: [{cards: {pick: this, types: [Soldier]}, at_least: 1}]
          do:
            - effect: pump
              only_types: [Kithkin, Avatar]
              base_power: 7
              base_toughness: 8
              abilities: [{when: protection, subject: {of: opponent}}]
              until: it_leaves
Flitterwing Nuisance:
  hash: cqgenprt
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: "{2}{U}", do: [{effect: counters, to: {pick: this}, kind: any, amount: -1}]}
      do:
        - effect: watch
          trigger:
            when: deals_damage
            subject: {of: you, types: [Creature]}
            by: {player: any, any_types: [Planeswalker]}
            tags: [combat]
            do: [{effect: draw, amount: 1}]
Frantic Scapegoat:
  hash: jvnservi
  lines: [3]
  abilities:
    - when: enters
      subject: {of: you, types: [Creature], another: true}
      batch: true
      if: [{cards: {pick: this}, mark: suspected, at_least: 1}]
      do:
        - {effect: select, to: {pick: chosen, among: {pick: that, zone: play}, not: {with_mark: suspected}, up_to: true}, as: culprit}
        - effect: check
          if: [{number: saved, word: culprit, at_least: 1}]
          do: [{effect: keyword, keyword: suspect, to: {pick: saved, name: culprit}}, {effect: mark, to: {pick: this}, word: suspected, amount: 0}]
Frenzied Baloth:
  hash: gtkcnnyv
  lines: [4]
  abilities: [{when: always, do: [{effect: forbid, event: prevented, tags: [combat]}]}]
Ghost-Spider:
  hash: ttlqwepx
  lines: [2, 3]
  abilities:
    - &from_exile {when: cast, subject: {of: you}, from: [exile], do: [{effect: counters, to: {pick: this}, kind: +1/+1, amount: 1}]}
    - {<<: *from_exile, when: land_played}
    - {when: activated, cost: {do: [{effect: counters, to: {pick: this}, kind: any, amount: -2}]}, do: [{effect: exile_to_play, amount: 1}]}
Ghostly Pilferer:
  hash: raykuloy
  lines: [2]
  abilities: [{when: cast, subject: {of: opponent}, from: [discard, exile, deck, command, sideboard], do: [{effect: draw, amount: 1}]}]
Giada, Font of Hope:
  hash: jplomiea
  lines: [2]
  abilities:
    - when: always
      do:
        - effect: replace
          event: entering
          subject: {of: you, types: [Angel], another: true}
          also: [{effect: counters, to: {pick: that}, kind: +1/+1, amount: {cards: {of: you, types: [Angel]}}}]
Gideon, Battle-Forged:
  hash: bjfymzun
  lines: [1]
  abilities:
    - when: activated
      cost: {loyalty: 2}
      targets: [{of: opponent, types: [Creature], up_to: true}]
      do:
        - effect: check
          who: {pick: opponent}
          if: []
          do:
            - {effect: save, as: turn, amount: {number: own_turns, plus: 1}}
            - effect: must_attack
              to: {pick: target}
              at: {pick: this}
              until: this_leaves
              while: [{number: own_turns, at_most: {number: saved, word: turn}}]
Glen Elendra Guardian:
  hash: cqjulrhq
  lines: [4]
  abilities:
    - when: activated
      cost: {mana: "{1}{U}", do: [{effect: counters, to: {pick: this}, kind: any, amount: -1}]}
      targets: [{zone: stack, not_types: [Creature]}]
      do: [{effect: counter, to: {pick: target}}, {effect: draw, who: {pick: target, controller: true}, amount: 1}]
Goblin Anarchomancer:
  hash: pznemwgs
  abilities: [{when: always, do: [{effect: tax, to: {of: you, any_types: [red, green]}, amount: -1}]}]
Goblin Goon:
  hash: ngcetifj
  lines: [2]
  abilities:
    - when: always
      do:
        - effect: forbid
          event: blocks
          subject: {pick: this}
          if: [{cards: {of: you, types: [Creature]}, at_most: {cards: {of: opponent, types: [Creature]}}}]
Goblin Welder:
  hash: nxykbezb
  abilities:
    - when: activated
      cost: {tap: true}
      targets: [{types: [Artifact]}, {zone: discard, types: [Artifact], of: first_target}]
      do:
        - effect: check
          if: [{cards: {pick: target}, at_least: 1}, {cards: {pick: target, target: 1}, at_least: 1}]
          do:
            - effect: at_once
              do:
                - {effect: sacrifice, who: {pick: target, controller: true}, to: {pick: target}}
                - {effect: put, to: {pick: target, target: 1}, into: play}
Grand Abolisher:
  hash: hrateauv
  abilities:
    - when: always
      if: [{number: your_turn, at_least: 1}]
      do:
        - {effect: forbid, event: cast, whose: opponent}
        - {effect: forbid, event: activates, whose: opponent, subject: {types: [on_battlefield], any_types: [Artifact, Creature, Enchantment]}}
Granted:
  hash: fvkbuovz
  abilities:
    - when: spell
      do:
        - {effect: reveal, to: {pick: chosen, zone: sideboard, of: you, not_types: [Creature], up_to: true}}
        - {effect: put, to: {pick: affected}, into: hand}
Guardian of New Benalia:
  hash: psfjqucw
  lines: [2]
  abilities: [{when: keyword_action, kind: enlist, do: [{effect: scry, amount: 2}]}]
