# Creatures whose names begin with H to K.
Hades, Sorcerer of Eld:
  hash: kfzldnpe
  lines: [2]
  abilities: [{when: always, do: [{effect: may_play, to: {zone: discard, of: you}, if: [{number: your_turn, at_least: 1}]}]}]
Halo Forager:
  hash: dzbeitug
  lines: [2]
  abilities:
    - when: enters
      do:
        - effect: may
          cost: {mana: "{X}"}
          do:
            - effect: when_you_do
              targets: [{zone: discard, any_types: [Instant, Sorcery], min_cost: {number: x}, max_cost: {number: x}}]
              do:
                - {effect: cast, to: {pick: target}, free: true}
                - effect: replace
                  event: moves
                  subject: {pick: target}
                  to: [discard]
                  into: exile
                  until: it_leaves
                  while: [{cards: {pick: target, zone: stack}, at_least: 1}]
Hearth Elemental:
  hash: gjrdqput
  lines: [1]
  abilities: [{when: discount, amount: {cards: {zone: discard, of: you, any_types: [Instant, Sorcery, has_adventure]}}}]
Herigast, Erupting Nullkite:
  hash: lrrvlkhy
  lines: [4]
  abilities:
    - when: always
      do:
        - effect: pump
          to: {zones: [hand, command, discard, exile, deck], of: you, types: [Creature]}
          abilities:
            - when: alternative
              label: emerge
              subject: {types: [Creature]}
              cost:
                mana_cost_of: {pick: this}
                do: [{effect: sacrifice, to: {pick: chosen, of: you, types: [Creature]}}]
                less: {cards: {pick: paid}, stat: cost}
Hogaak, Arisen Necropolis:
  hash: ciodfkzk
  lines: [1]
  abilities: [{when: keyword, keyword: spends_no_mana}]
Hollow One:
  hash: izbxzgct
  lines: [1]
  abilities: [{when: discount, amount: {events: {event: discarded, whose: you}, times: 2}}]
Hopeful Initiate:
  hash: byctpumn
  lines: [2]
  abilities:
    - when: activated
      cost:
        mana: "{2}{W}"
        either: [{do: [{effect: counters, to: {pick: chosen, of: you, types: [Creature], count: 2}, kind: +1/+1, amount: -1}]}, {do: [{effect: counters, to: {pick: chosen, of: you, types: [Creature]}, kind: +1/+1, amount: -2}]}]
      targets: [{any_types: [Artifact, Enchantment]}]
      do: [{effect: destroy, to: {pick: target}}]
Hullbreacher:
  hash: vxkdgbbd
  lines: [2]
  abilities:
    - when: always
      do:
        - effect: replace
          event: draw
          whose: opponent
          if:
            - not:
                - {number: step, word: draw, at_least: 1}
                - {number: your_turn, at_most: 0}
                - {events: {event: drawn, tags: [first_in_draw_step]}, at_most: 0}
          instead: [{effect: token, name: Treasure}]
Huskburster Swarm:
  hash: fafrtmuu
  lines: [1]
  abilities: [{when: discount, amount: {cards: {zones: [exile, discard], of: you, types: [Creature], another: true, not: {with_mark: concealed}}}}]
Hydroelectric Specimen:
  hash: broembtc
  lines: [2]
  abilities:
    - when: enters
      targets: [{zone: stack, any_types: [Instant, Sorcery], if: [{cards: {pick: each}, stat: targets, at_least: 1, at_most: 1}]}]
      do: [{effect: may, do: [{effect: retarget, to: {pick: target}, must: true, onto: {pick: this}}]}]
Hydroid Krasis:
  hash: cjdahkit
  lines: [1]
  abilities: [{when: cast, do: [{effect: gain_life, amount: {number: x, divide: 2}}, {effect: draw, amount: {number: x, divide: 2}}]}]
Ichorid:
  hash: gasulnuy
  lines: [3]
  abilities:
    - when: upkeep
      zone: discard
      if: [{cards: {pick: this, zone: discard}, at_least: 1}]
      do:
        - effect: may
          cost: {do: [{effect: put, to: {pick: chosen, zone: discard, of: you, types: [black, Creature], another: true}, into: exile}]}
          do: [{effect: put, to: {pick: this}, into: play}]
Kaalia of the Vast:
  hash: zzfxbpot
  lines: [2]
  abilities:
    - when: attacks
      by: {pick: opponent}
      do:
        - effect: put
          to: {pick: chosen, zone: hand, of: you, types: [Creature], any_types: [Angel, Demon, Dragon], up_to: true}
          into: play
          tapped: true
          entering: [{effect: join_attack, to: {pick: that}, like: {pick: opponent}}]
Kalitas, Traitor of Ghet:
  hash: ttxddvtm
  lines: [2]
  abilities:
    - when: always
      do:
        - effect: replace
          event: dies
          subject: {of: opponent, types: [Creature], not_types: [token]}
          into: exile
          also: [{effect: token, name: Zombie, types: [black, Zombie, Creature], power: 2, toughness: 2}]
Karador, Ghost Chieftain:
  hash: qpbqsekw
  lines: [2]
  abilities:
    - when: always
      do: [{effect: may_play, to: {zone: discard, of: you}, only: spells, spell: {types: [Creature]}, uses: 1, if: [{number: your_turn, at_least: 1}]}]
Karn, Silver Golem:
  hash: byzofeca
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: "{1}"}
      targets: [{types: [Artifact], not_types: [Creature]}]
      do:
        - effect: pump
          to: {pick: target}
          types: [Artifact, Creature]
          base_power: {cards: {pick: target}, stat: cost}
          base_toughness: {cards: {pick: target}, stat: cost}
Kazuul, Tyrant of the Cliffs:
  hash: pwrdimrl
  abilities:
    - when: attacks
      subject: {of: opponent}
      do:
        - effect: may
          who: {pick: that, controller: true}
          cost: {mana: "{3}"}
          otherwise: [{effect: token, who: {pick: caster}, name: Ogre, types: [red, Ogre, Creature], power: 3, toughness: 3}]
Keen-Eyed Curator:
  hash: qagzddvr
  lines: [1]
  abilities:
    - when: always
      if: [{cards: {pick: linked}, stat: card_types, at_least: 4}]
      do: [{effect: pump, power: 4, toughness: 4, keywords: [trample]}]
Kellan, Planar Trailblazer:
  hash: mrtvwhut
  lines: [1]
  abilities:
    - when: activated
      cost: {mana: "{1}{R}"}
      do:
        - effect: check
          if: [{cards: {pick: this, types: [Scout]}, at_least: 1}]
          do:
            - effect: pump
              only_types: [Human, Faerie, Detective]
              abilities: [{when: hits_player, do: [{effect: exile_to_play, amount: 1}]}]
              until: it_leaves
Kemba, Kha Enduring:
  hash: dqfjnvoq
  lines: [1]
  abilities:
    - when: enters
      subject: {any_of: [{pick: this}, {of: you, types: [Cat]}]}
      targets: [{of: you, types: [Equipment], up_to: true}]
      do: [{effect: attach, what: {pick: target}, to: {pick: that}}]
Kethis, the Hidden Hand:
  hash: pdrlrtgh
  lines: [2]
  abilities:
    - when: activated
      cost: {do: [{effect: put, to: {pick: chosen, zone: discard, of: you, types: [Legendary], count: 2}, into: exile}]}
      do: [{effect: may_play, to: {among: {zone: discard, of: you, types: [Legendary]}}}]
Ketramose, the New Dawn:
  hash: nwekwybu
  lines: [3]
  abilities:
    - when: moves
      subject: {not_types: [token]}
      from: [discard, play]
      to: [exile]
      batch: true
      while: [{number: your_turn, at_least: 1}]
      do: [{effect: draw, amount: 1}, {effect: lose_life, amount: 1}]
Knight-Errant of Eos:
  hash: kupjshiu
  lines: [2]
  abilities:
    - when: enters
      do:
        - {effect: look, amount: 6}
        - {effect: reveal, to: {pick: chosen, zone: looked_at, types: [Creature], max_cost: {cards: {pick: paid}}, count: 2, up_to: true}}
        - {effect: put, to: {pick: affected}, into: hand}
        - {effect: shuffle}
Koma, World-Eater:
  hash: jdqjjbat
  lines: [3]
  abilities: [{when: hits_player, do: [{effect: token, name: Koma's Coil, types: [blue, Serpent, Creature], power: 3, toughness: 3, amount: 4}]}]
Krang, Master Mind:
  hash: copqxsng
  lines: [2]
  abilities:
    - when: enters
      if: [{cards: {zone: hand, of: you}, at_most: 3}]
      do: [{effect: draw, amount: {cards: {zone: hand, of: you}, times: -1, plus: 4}}]
Krenko's Buzzcrusher:
  hash: vqncysze
  lines: [2]
  abilities:
    - when: enters
      do:
        - {effect: select, to: {pick: chosen, of: opponent, types: [Land], not_types: [Basic], up_to: true}, as: theirs}
        - {effect: select, to: {pick: chosen, of: you, types: [Land], not_types: [Basic], up_to: true}, as: yours}
        - {effect: destroy, to: {any_of: [{pick: saved, name: theirs}, {pick: saved, name: yours}]}, as: lands}
        - effect: may
          who: {pick: players, if: [{cards: {pick: saved, name: lands, of: {pick: each}}, at_least: 1}]}
          do: [{effect: search, to: {pick: chosen, zone: deck, of: you, types: [Basic, Land]}, into: play, tapped: true}]
Kroxa, Titan of Death's Hunger:
  hash: lpmbblym
  lines: [1, 2]
  abilities:
    - {when: enters, do: [{effect: check, if: [{number: paid, word: escape, at_most: 0}], do: [{effect: sacrifice, to: {pick: this}}]}]}
    - &kroxa
      when: enters
      do:
        - {effect: put, who: {pick: opponent}, to: {pick: chosen, zone: hand, of: you}, into: discard}
        - effect: check
          if: [{cards: {pick: affected, not_types: [Land]}, at_most: 0}]
          do: [{effect: lose_life, who: {pick: opponent}, amount: 3}]
    - {<<: *kroxa, when: attacks}
Kutzil's Flanker:
  hash: aubupjdv
  lines: [2]
  abilities:
    - when: enters
      modes:
        - do: [{effect: counters, to: {pick: this}, kind: +1/+1, amount: {events: {event: leaves, subject: {of: you, types: [Creature]}}}}]
        - do: [{effect: gain_life, amount: 2}, {effect: scry, amount: 2}]
        - {targets: [{player: any}], do: [{effect: put, to: {zone: discard, of: {pick: target}}, into: exile}]}
Kytheon, Hero of Akros:
  hash: xebachuu
  lines: [1]
  abilities:
    - when: combat_ends
      whose: any
      if:
        - {events: {event: attacks, subject: {pick: this}}, span: combat, at_least: 1}
        - {events: {event: attacks}, span: combat, at_least: 3}
      do: [{effect: put, to: {pick: this}, into: exile}, {effect: put, to: {pick: this}, into: play, transformed: true}]
