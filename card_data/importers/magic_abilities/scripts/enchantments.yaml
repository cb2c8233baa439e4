Abundance:
  hash: qbiwuekq
  abilities:
    - when: always
      do:
        - effect: replace
          event: draw
          whose: you
          optional: true
          instead:
            - effect: either
              options:
                - {do: [{effect: look, reveal: true, until: {not_types: [Land]}}]}
                - {do: [{effect: look, reveal: true, until: {types: [Land]}}]}
            - {effect: put, to: {pick: affected}, into: hand}
            - {effect: put, to: {pick: chosen, zone: looked_at, count: 100}, into: deck_bottom}

Aluren:
  hash: hxddwtyp
  abilities:
    - when: always
      do:
        - effect: pump
          to: {zones: [hand, discard, exile, deck, command, sideboard], types: [Creature]}  # A dear card may be a cheap prototype.
          abilities: [{when: alternative, subject: {types: [Creature], max_cost: 3}, flash: true}]

Ancestral Knowledge:
  hash: gsvlqwbp
  lines: [2]
  abilities:
    - when: enters
      do:
        - {effect: look, amount: 10}
        - {effect: put, to: {pick: chosen, zone: looked_at, count: 100, up_to: true}, into: exile}
        - {effect: put, to: {pick: chosen, zone: looked_at, count: 100}, into: deck_top}

Animate Dead:
  hash: egpokrbb
  lines: [1, 2]
  abilities:
    - {when: enchant, targets: [{zone: discard, types: [Creature]}]}
    - when: enters
      if: [{cards: {pick: this, zone: play}, at_least: 1}]
      do:
        - effect: pump
          lose_keywords: [enchant]
          abilities:
            - when: enchant
              targets:
                - types: [Creature, on_battlefield]
                  if: [{cards: {pick: each}, mark: animated, at_least: &pairing {cards: {pick: this}, mark: animated}, at_most: *pairing}]
          until: it_leaves
        - {effect: put, to: {pick: attached}, into: play, yours: true, as: raised}
        # The Aura and its creature share a number that no other pair has.
        - {effect: mark, to: {pick: this}, word: animated, amount: {cards: {}, mark: animated, take: greatest, plus: 1}}
        - {effect: mark, to: {pick: saved, name: raised}, word: animated, amount: *pairing}
        - {effect: attach, to: {pick: saved, name: raised}}
        - effect: watch
          uses: 1
          until: it_leaves
          trigger:
            when: leaves
            do: [{effect: sacrifice, who: {pick: saved, name: raised, controller: true}, to: {pick: saved, name: raised}}]

Avatar Kuruk:
  hash: rqyhvewi
  abilities:
    - when: cast
      subject: {of: you}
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
    - {when: activated, label: exhaust, once_ever: true, cost: {waterbend: 20}, do: [{effect: extra_turn}]}

Benevolent Blessing:
  hash: qhyetmng
  lines: [4]
  abilities:
    - when: always
      do:
        - {effect: pump, to: {pick: attached}, keywords: [protection from named]}
        - {effect: stays_attached, to: {types: [named], of: you, attached_to: {pick: attached}}}

Carpet of Flowers:
  hash: pchxluak
  abilities:
    - when: any_main
      if: [{cards: {pick: this}, mark: used, at_most: 0}]
      targets: [{player: opponent}]
      do:
        - effect: check
          if: [{cards: {types: [Island], of: {pick: target}}, at_least: 1}]
          do:
            - effect: may
              do:
                - {effect: add_mana, makes: [W, U, B, R, G], amount: {cards: {types: [Island], of: {pick: target}}}}
                - {effect: mark, to: {pick: this}, word: used, this_turn: true}

Case of the Gateway Express:
  hash: pinmrvgk
  abilities:
    - when: enters
      targets: [{types: [Creature], of: opponent}]
      do: [{effect: damage, from: {types: [Creature], of: you}, to: {pick: target}, amount: 1}]
    - when: end_step
      if: [{events: {event: attacks}, distinct: true, at_least: 3}, {cards: {pick: this}, mark: solved, at_most: 0}]
      do: [{effect: mark, to: {pick: this}, word: solved}]
    - when: always
      while: [{cards: {pick: this}, mark: solved, at_least: 1}]
      do: [{effect: pump, to: {types: [Creature], of: you}, power: 1}]

Case of the Stashed Skeleton:
  hash: qquhxdis
  abilities:
    - when: enters
      do:
        - {effect: token, name: Skeleton, types: [black, Creature, Skeleton], power: 2, toughness: 1}
        - {effect: keyword, keyword: suspect, to: {pick: affected}}
    - when: end_step
      if: [{cards: {types: [Skeleton], of: you, with_mark: suspected}, at_most: 0}, {cards: {pick: this}, mark: solved, at_most: 0}]
      do: [{effect: mark, to: {pick: this}, word: solved}]
    - when: activated
      sorcery: true
      while: [{cards: {pick: this}, mark: solved, at_least: 1}]
      cost: {mana: '{1}{B}', do: [{effect: sacrifice, to: {pick: this}}]}
      do: [{effect: search, to: {pick: chosen, zone: deck, of: you}, into: hand}]

Commander's Insignia:
  hash: nnizqipm
  abilities:
    - when: always
      do: [{effect: pump, to: {types: [Creature], of: you}, power: {number: commander_casts}, toughness: {number: commander_casts}}]

Cool but Rude:
  hash: uojvcett
  abilities:
    - when: attack
      do:
        - effect: may
          cost: {do: [{effect: put, to: {pick: chosen, zone: hand, of: you}, into: discard}]}
          do: [{effect: draw, amount: 1}]
    - {when: keyword, keyword: level 2, cost: {mana: '{1}{R}'}}
    - when: discarded
      subject: {}
      whose: you
      while: [{cards: {pick: this}, mark: level, at_least: 2}]
      do: [{effect: damage, to: {pick: opponent}, amount: 2}]
    - {when: keyword, keyword: level 3, cost: {mana: '{1}{R}'}}
    - when: marked
      kind: level
      while: [{number: that_much, at_least: 3, at_most: 3}]
      do:
        - {effect: search, to: {pick: chosen, zone: deck, of: you}, into: hand}
        - {effect: put, to: {pick: random, zone: hand, of: you}, into: discard}

Counterbalance:
  hash: pwagrwol
  abilities:
    - when: cast
      subject: {of: opponent}
      do:
        - effect: may
          do:
            - {effect: look, reveal: true}
            - effect: check
              if:
                - cards: {zone: looked_at, min_cost: {cards: {pick: that}, stat: cost}, max_cost: {cards: {pick: that}, stat: cost}}
                  at_least: 1
              do: [{effect: counter, to: {pick: that}}]

Court of Cunning:
  hash: rrqheaeo
  lines: [2]
  abilities:
    - when: upkeep
      targets: [{player: any, count: 100, up_to: true}]
      do:
        - effect: check
          if: [{cards: {zone: command, of: you, card_name: The Monarch}, at_least: 1}]
          do: [{effect: mill, who: {pick: target}, amount: 10}]
          otherwise: [{effect: mill, who: {pick: target}, amount: 2}]

Darksteel Mutation:
  hash: abltsnmb
  lines: [2]
  abilities:
    - when: always
      do:
        - effect: pump
          to: {pick: attached}
          only_types: [Artifact, Creature, Insect]
          lose_abilities: true
          keywords: [indestructible]
          base_power: 0
          base_toughness: 1

Daybreak Coronet:
  hash: xmupbmkh
  lines: [1]
  abilities:
    - when: enchant
      targets: [{types: [Creature], if: [{cards: {types: [Aura], another: true, attached_to: {pick: each}}, at_least: 1}]}]

Dragon Breath:
  hash: ehmkrrvs
  lines: [4]
  abilities:
    - when: enters
      zone: discard
      subject: {types: [Creature], min_cost: 6}
      do:
        - effect: check
          if: [{cards: {pick: that, zone: play}, at_least: 1}]
          do:
            - {effect: select, to: {pick: that}, as: host}
            - effect: may
              do:
                - effect: put
                  to: {pick: this}
                  into: play
                  entering: [{effect: attach, what: {pick: that}, to: {pick: saved, name: host}}]

Dream Halls:
  hash: dfmchyah
  abilities:
    - when: always
      do:
        - effect: pump
          to: {zones: [hand, discard, exile, deck, command, sideboard]}
          abilities:
            - when: alternative
              cost:
                do:
                  - effect: put
                    into: discard
                    to:
                      pick: chosen
                      zone: hand
                      of: you
                      another: true
                      any_of:
                        - {types: [white], if: [{cards: {pick: this, types: [white]}, at_least: 1}]}
                        - {types: [blue], if: [{cards: {pick: this, types: [blue]}, at_least: 1}]}
                        - {types: [black], if: [{cards: {pick: this, types: [black]}, at_least: 1}]}
                        - {types: [red], if: [{cards: {pick: this, types: [red]}, at_least: 1}]}
                        - {types: [green], if: [{cards: {pick: this, types: [green]}, at_least: 1}]}

Earthbender Ascension:
  hash: qxjxoljy
  lines: [2]
  abilities:
    - when: enters
      subject: {types: [Land], of: you}
      do:
        - {effect: counters, to: {pick: this}, kind: quest, amount: 1}
        - effect: check
          if: [{number: done, at_least: 1}, {cards: {pick: this}, counters: quest, at_least: 4}]
          do:
            - effect: when_you_do
              targets: [{types: [Creature], of: you}]
              do:
                - effect: check
                  if: [{cards: {pick: this}, counters: quest, at_least: 4}]
                  do:
                    - {effect: counters, to: {pick: target}, kind: +1/+1, amount: 1}
                    - {effect: pump, to: {pick: target}, keywords: [trample]}

Estrid's Invocation:
  hash: rfgkeoqr
  abilities:
    - when: entering
      do:
        - {effect: select, to: {pick: chosen, types: [Enchantment], of: you, up_to: true}}
        - effect: pump
          copy_of: {pick: affected}
          until: it_leaves
          abilities:
            - when: upkeep
              do:
                - effect: may
                  do: [{effect: put, to: {pick: this}, into: exile}, {effect: put, to: {pick: this, zone: exile}, into: play}]

Etching of Kumano:
  hash: evldfqde
  lines: [2]
  abilities:
    - when: always
      do:
        - effect: replace
          event: dies
          subject: {types: [Creature]}
          if: [{events: {event: damaged, subject: {pick: that}, by: {of: you}}, at_least: 1}]
          into: exile

Faith's Fetters:
  hash: fnaagngb
  lines: [3]
  abilities:
    - when: always
      do:
        - {effect: forbid, event: attacks, subject: {pick: attached}}
        - {effect: forbid, event: blocks, subject: {pick: attached}}
        - {effect: forbid, event: activates, subject: {pick: attached}, not_tags: [mana]}

Fastbond:
  hash: aldmuuxz
  abilities:
    - {when: always, do: [{effect: extra_land, amount: 1000}]}
    - when: land_played
      subject: {}
      whose: you
      while: [{events: {event: land_played, whose: you}, at_least: 2}]
      do: [{effect: damage, to: {pick: you}, amount: 1}]

Fight Rigging:
  hash: ctgnmtjf
  abilities:
    - {when: keyword, keyword: hideaway, amount: 5}
    - when: combat
      targets: [{types: [Creature], of: you}]
      do:
        - {effect: counters, to: {pick: target}, kind: +1/+1, amount: 1}
        - effect: check
          if: [{cards: {types: [Creature], of: you, min_power: 7}, at_least: 1}]
          do: [{effect: cast, to: {pick: linked}, free: true, lands: true}]

Fire Lord Sozin:
  hash: uhmirypu
  lines: [2]
  abilities:
    - when: hits_player
      do:
        - effect: may
          cost: {mana: '{X}'}
          do:
            - effect: when_you_do
              targets:
                - zone: discard
                  of: opponent
                  types: [Creature]
                  count: 100
                  up_to: true
                  together: [{cards: {pick: each}, stat: cost, at_most: {number: x}}]
              do: [{effect: put, to: {pick: target}, into: play, yours: true}]

Forgotten Cellar:
  hash: epevgkok
  abilities:
    - when: marked
      kind: door
      do:
        - {effect: may_play, to: {zone: discard, of: you}, only: spells}
        - {effect: replace, event: moves, subject: {owned_by: {pick: you}, not_types: [token]}, to: [discard], into: exile}

Founding the Third Path:
  hash: wbsonjoj
  abilities:
    - {when: keyword, keyword: read ahead, amount: 3}
    - when: chapter
      amount: 1
      do:
        - effect: cast
          to: {pick: chosen, zone: hand, of: you, any_of: [{not_types: [Land]}, {types: [has_adventure]}], up_to: true}
          spell: {any_types: [Instant, Sorcery], min_cost: 1, max_cost: 2}
          free: true
    - {when: chapter, amount: 2, targets: [{player: any}], do: [{effect: mill, who: {pick: target}, amount: 4}]}
    - when: chapter
      amount: 3
      targets: [{zone: discard, of: you, any_types: [Instant, Sorcery]}]
      do: [{effect: put, to: {pick: target}, into: exile}, {effect: cast, to: {pick: target}, copy: true}]

Frostcliff Siege:
  hash: mmwqdfbd
  abilities:
    - when: entering
      do:
        - effect: either
          options: [{do: [{effect: mark, to: {pick: this}, word: Jeskai}]}, {do: [{effect: mark, to: {pick: this}, word: Temur}]}]
    - when: hits_player
      subject: {types: [Creature], of: you}
      batch: true
      while: [{cards: {pick: this}, mark: Jeskai, at_least: 1}]
      do: [{effect: draw, amount: 1}]
    - when: always
      while: [{cards: {pick: this}, mark: Temur, at_least: 1}]
      do: [{effect: pump, to: {types: [Creature], of: you}, power: 1, keywords: [trample, haste]}]

Future Sight:
  hash: qejzugln
  lines: [1]
  abilities:
    - {when: always, do: [{effect: peek, who: {pick: players}, to: {pick: top, zone: deck, of: you}}]}

Growing Dread:
  hash: rckvyaqu
  lines: [3]
  abilities:
    - {when: turned_face_up, subject: {of: you}, do: [{effect: counters, to: {pick: that}, kind: +1/+1, amount: 1}]}

Gryff's Boon:
  hash: tknvklwv
  lines: [3]
  abilities:
    - when: activated
      zone: discard
      sorcery: true
      cost: {mana: '{3}{W}'}
      targets: [{types: [Creature]}]
      do: [{effect: put, to: {pick: this}, into: play, entering: [{effect: attach, what: {pick: that}, to: {pick: target}}]}]

Honest Work:
  hash: eeuwxriv
  lines: [2, 3]
  abilities:
    - {when: enters, do: [{effect: tap, to: {pick: attached}}, {effect: counters, to: {pick: attached}, kind: each, amount: -1000}]}
    - when: always
      do:
        - effect: pump
          to: {pick: attached}
          name: Humble Merchant
          only_types: [Citizen]
          lose_abilities: true
          base_power: 1
          base_toughness: 1
          abilities: [{when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [C]}]}]

Imprisoned in the Moon:
  hash: imtjrpmk
  lines: [2]
  abilities:
    - when: always
      do:
        - effect: pump
          to: {pick: attached}
          only_types: [Land]
          colors: []
          lose_abilities: true
          abilities: [{when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [C]}]}]

Invasion of Ikoria:
  hash: uodsyalr
  abilities:
    - {when: keyword, keyword: siege, amount: 6}
    - when: enters
      do:
        - effect: either
          options:
            - do:
                - effect: search
                  to: {pick: chosen, zones: [deck, discard], of: you, types: [Creature], not_types: [Human], max_cost: {number: x}}
                  into: play
            - do:
                - effect: put
                  to: {pick: chosen, zone: discard, of: you, types: [Creature], not_types: [Human], max_cost: {number: x}}
                  into: play

Kumano Faces Kakkazan:
  hash: ljjxboeb
  lines: [2]
  abilities:
    - when: chapter
      amount: 2
      do:
        - effect: watch
          uses: 1
          trigger:
            when: cast
            subject: {types: [Creature], of: you}
            do:
              - effect: replace
                event: entering
                subject: {pick: that}
                uses: 1
                also: [{effect: counters, to: {pick: that}, kind: +1/+1, amount: 1}]

Leyline of Resonance:
  hash: qxuxhklf
  lines: [2]
  abilities:
    - when: cast
      subject: {of: you, any_types: [Instant, Sorcery], targeting: {types: [Creature, on_battlefield], of: you}}
      while: [{cards: {pick: that}, stat: targets, distinct: true, at_most: 1}]
      do: [{effect: copy, to: {pick: that}}]

Leyline of the Guildpact:
  hash: jsezpzul
  lines: [2, 3]
  abilities:
    - {when: always, do: [{effect: pump, to: {not_types: [Land], of: you}, colors: [white, blue, black, red, green]}]}
    - {when: always, do: [{effect: pump, to: {types: [Land], of: you}, types: [Plains, Island, Swamp, Mountain, Forest]}]}

Lost in the Maze:
  hash: ydwuxyxu
  lines: [2]
  abilities:
    - when: enters
      targets: [{types: [Creature], count: {number: x}}]
      do: [{effect: tap, to: {pick: target}}, {effect: counters, to: {pick: target, of: opponent}, kind: stun, amount: 1}]

Momentum Breaker:
  hash: jyfmhvhy
  lines: [2, 3]
  abilities:
    - when: enters
      do:
        - {effect: sacrifice, who: {pick: opponent}, to: {pick: chosen, any_types: [Creature, Vehicle], of: you}}
        - effect: check
          if: [{number: done, at_most: 0}]
          do: [{effect: put, who: {pick: opponent}, to: {pick: chosen, zone: hand, of: you}, into: discard}]
    - when: activated
      cost: {mana: '{2}', do: [{effect: sacrifice, to: {pick: this}}]}
      do: [{effect: gain_life, amount: {cards: {pick: you}, mark: Speed}}]

Necrodominance:
  hash: uutaeqnz
  abilities:
    - {when: always, do: [{effect: forbid, event: draw_step, whose: you}]}
    - {when: end_step, do: [{effect: may, cost: {life: {number: x}}, do: [{effect: draw, amount: {number: x}}]}]}
    - {when: always, do: [{effect: any_hand_size, amount: 5}]}
    - {when: always, do: [{effect: replace, event: moves, subject: {owned_by: {pick: you}}, to: [discard], into: exile}]}

Necropotence:
  hash: bdhmhiyq
  lines: [2, 3]
  abilities:
    - {when: discarded, subject: {}, whose: you, do: [{effect: put, to: {pick: that, zone: discard}, into: exile}]}
    - when: activated
      cost: {life: 1}
      do:
        - {effect: put, to: {pick: top, zone: deck, of: you}, into: exile, face_down: true}
        - {effect: later, at: end_step, whose: you, do: [{effect: put, to: {pick: affected}, into: hand}]}

Nine Lives:
  hash: oqkgjoyg
  lines: [2]
  abilities:
    - when: always
      do:
        - effect: replace
          event: damaged
          subject: {pick: you}
          by: {}
          prevent: true
          also: [{effect: counters, to: {pick: this}, kind: incarnation, amount: 1}]

Nowhere to Run:
  hash: zqmryvyp
  lines: [3]
  abilities:
    - when: always
      do:
        - {effect: ignore_hexproof, to: {types: [Creature], of: opponent}}
        - {effect: forbid, event: triggers, kind: ward, subject: {types: [Creature], of: opponent}}

Oath of Druids:
  hash: jgskwvqc
  abilities:
    - when: upkeep
      whose: any
      if:
        - cards: {types: [Creature], not: {of: {pick: that_player}}}
          at_least: {cards: {types: [Creature], of: {pick: that_player}}, plus: 1}
      targets: [{player: any, not: {pick: that_player}}]
      do:
        - effect: may
          who: {pick: that_player}
          do:
            - {effect: look, reveal: true, until: {types: [Creature]}}
            - {effect: put, to: {pick: affected}, into: play, yours: true}
            - {effect: put, to: {zone: looked_at, not: {pick: affected}}, into: discard}

Oath of Ghouls:
  hash: jjmyktcg
  abilities:
    - when: upkeep
      whose: any
      if:
        - cards: {zone: discard, types: [Creature], of: {pick: that_player}}
          at_least: {cards: {zone: discard, types: [Creature], not: {of: {pick: that_player}}}, plus: 1}
      targets: [{player: any, not: {pick: that_player}}]
      do: [{effect: put, who: {pick: that_player}, to: {pick: chosen, zone: discard, of: you, types: [Creature], up_to: true}, into: hand}]

Oath of Nissa:
  hash: brubrhhb
  lines: [2]
  abilities:
    - {when: always, do: [{effect: tax, to: {types: [Planeswalker], of: you}, any_color: true}]}

Obsessive Pursuit:
  hash: nzlyuyyu
  lines: [2]
  abilities:
    - when: attack
      targets: [{types: [attacking, Creature]}]
      do:
        - {effect: counters, to: {pick: target}, kind: +1/+1, amount: {events: {event: sacrificed, whose: you}}}
        - effect: check
          if: [{events: {event: sacrificed, whose: you}, at_least: 3}]
          do: [{effect: pump, to: {pick: target}, keywords: [lifelink]}]

Omniscience:
  hash: awarkmmk
  abilities:
    - {when: always, do: [{effect: may_play, to: {zone: hand, of: you}, only: spells, free: true}]}

Opalescence:
  hash: mhdgbenp
  abilities:
    - when: always
      do:
        - effect: pump
          to: {types: [Enchantment], not_types: [Aura], another: true}
          types: [Creature]
          base_power: {cards: {pick: each}, stat: cost}
          base_toughness: {cards: {pick: each}, stat: cost}

Outpost Siege:
  hash: fuyhbxam
  abilities:
    - when: entering
      do:
        - effect: either
          options: [{do: [{effect: mark, to: {pick: this}, word: Khans}]}, {do: [{effect: mark, to: {pick: this}, word: Dragons}]}]
    - {when: upkeep, while: [{cards: {pick: this}, mark: Khans, at_least: 1}], do: [{effect: exile_to_play, amount: 1}]}
    - when: leaves
      subject: {types: [Creature], of: you}
      while: [{cards: {pick: this}, mark: Dragons, at_least: 1}]
      targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
      do: [{effect: damage, to: {pick: target}, amount: 1}]

Parallax Tide:
  hash: pybminsn
  lines: [3]
  abilities:
    - {when: leaves, do: [{effect: put, to: {pick: linked}, into: play}]}

Parallax Wave:
  hash: uxmxzrsk
  lines: [3]
  abilities:
    - {when: leaves, do: [{effect: put, to: {pick: linked}, into: play}]}

Prismatic Omen:
  hash: wpwafyob
  abilities:
    - {when: always, do: [{effect: pump, to: {types: [Land], of: you}, types: [Plains, Island, Swamp, Mountain, Forest]}]}

Rediscover the Way:
  hash: ovgugvim
  lines: [2]
  abilities:
    - when: chapter
      amount: 3
      do:
        - effect: watch
          trigger:
            when: cast
            subject: {of: you, not_types: [Creature]}
            targets: [{types: [Creature], of: you}]
            do: [{effect: pump, to: {pick: target}, keywords: [double strike]}]

Ripples of Undeath:
  hash: fqhaoihu
  abilities:
    - when: main
      do:
        - {effect: mill, amount: 3, as: milled}
        - effect: may
          cost: {mana: '{1}', life: 3}
          do: [{effect: put, to: {pick: chosen, among: {pick: saved, name: milled}}, into: hand}]

Roiling Vortex:
  hash: qleqzjxk
  lines: [1]
  abilities:
    - {when: upkeep, whose: any, do: [{effect: damage, to: {pick: that_player}, amount: 1}]}

Smoke Shroud:
  hash: gcfhckes
  lines: [3]
  abilities:
    - when: enters
      zone: discard
      subject: {types: [Ninja], of: you}
      do:
        - effect: check
          if: [{cards: {pick: that, zone: play}, at_least: 1}]
          do:
            - {effect: select, to: {pick: that}, as: host}
            - effect: may
              do:
                - effect: put
                  to: {pick: this}
                  into: play
                  entering: [{effect: attach, what: {pick: that}, to: {pick: saved, name: host}}]

Spelunking:
  hash: nzdautgr
  abilities:
    - when: enters
      do:
        - {effect: draw, amount: 1}
        - {effect: put, to: {pick: chosen, zone: hand, of: you, types: [Land], up_to: true}, into: play}
        - {effect: check, if: [{cards: {pick: affected, zone: play, types: [Cave]}, at_least: 1}], do: [{effect: gain_life, amount: 4}]}
    - when: always
      do: [{effect: replace, event: entering, subject: {types: [Land], of: you}, also: [{effect: untap, to: {pick: that}}]}]

Standstill:
  hash: fipdwtpx
  abilities:
    - when: cast
      subject: {}
      do:
        - {effect: sacrifice, to: {pick: this}}
        - effect: check
          if: [{number: done, at_least: 1}]
          do: [{effect: draw, who: {pick: players, not: {pick: that_player}}, amount: 3}]

Stasis:
  hash: hnroxyxr
  lines: [1]
  abilities:
    - {when: always, do: [{effect: forbid, event: untap_step, whose: any}]}

Sulfuric Vortex:
  hash: sscpqhsu
  lines: [2]
  abilities:
    - {when: always, do: [{effect: replace, event: gains_life, whose: any, prevent: true}]}

Suppression Field:
  hash: toosdtba
  abilities:
    - {when: always, do: [{effect: tax, abilities: true, to: {}, amount: 2}]}

Sylvan Library:
  hash: aixlnkgo
  abilities:
    - when: draw_step
      do:
        - effect: may
          do:
            - {effect: draw, amount: 2}
            - effect: select
              to: {pick: chosen, zone: hand, of: you, count: 2, if: [{events: {event: drawn, subject: {pick: each}}, at_least: 1}]}
              as: drawn
            - effect: for_each
              amount: {number: saved, word: drawn}
              do:
                - effect: may
                  cost: {life: 4}
                  otherwise: [{effect: put, to: {pick: chosen, among: {pick: saved, name: drawn, zone: hand}}, into: deck_top}]

The Bears of Littjara:
  hash: fhtlqemt
  lines: [2, 3]
  abilities:
    - when: chapter
      amount: 2
      targets: [{types: [Shapeshifter, Creature], of: you, count: 100, up_to: true}]
      do: [{effect: pump, to: {pick: target}, base_power: 4, base_toughness: 4, until: it_leaves}]
    - when: chapter
      amount: 3
      targets: [{any_types: [Creature, Planeswalker], up_to: true}]
      do:
        - effect: for_each
          of: {types: [Creature], of: you, min_power: 4}
          do: [{effect: damage, from: {pick: each}, to: {pick: target}, amount: {cards: {pick: each}, stat: power}}]

The Rise of Sozin:
  hash: tkyexzyu
  lines: [2]
  abilities:
    - when: chapter
      amount: 2
      targets: [{player: opponent}]
      do:
        - {effect: name, a: card_name, for_now: true}
        - {effect: look, hand: true, at: {pick: target}}
        - effect: search
          to: {pick: chosen, zones: [discard, hand, deck], of: {pick: target}, types: [named], count: 4, up_to: true}
          into: exile

Tinybones Joins Up:
  hash: bwtfabdl
  abilities:
    - when: enters
      targets: [{player: any, count: 100, up_to: true}]
      do: [{effect: put, who: {pick: target}, to: {pick: chosen, zone: hand, of: you}, into: discard}]
    - when: enters
      subject: {types: [Legendary, Creature], of: you}
      targets: [{player: any, count: 100, up_to: true}]
      do: [{effect: mill, who: {pick: target}, amount: 1}, {effect: lose_life, who: {pick: target}, amount: 1}]

Tribute to the World Tree:
  hash: taupzvsq
  abilities:
    - when: enters
      subject: {types: [Creature], of: you}
      do:
        - effect: check
          if: [{cards: {pick: that}, stat: power, at_least: 3}]
          do: [{effect: draw, amount: 1}]
          otherwise: [{effect: counters, to: {pick: that}, kind: +1/+1, amount: 2}]

Unable to Scream:
  hash: vhkrnryp
  lines: [3]
  abilities:
    - {when: always, do: [{effect: forbid, event: turned_face_up, subject: {pick: attached}}]}

Underworld Breach:
  hash: swuphxga
  lines: [1]
  abilities:
    - when: always
      do:
        - effect: pump
          to: {zone: discard, of: you, not_types: [Land]}
          abilities:
            - when: keyword
              keyword: escape
              cost:
                mana_cost_of: {pick: this}
                do: [{effect: put, to: {pick: chosen, zone: discard, of: you, another: true, count: 3}, into: exile}]

Windcrag Siege:
  hash: hzqceaik
  abilities:
    - when: entering
      do:
        - effect: either
          options: [{do: [{effect: mark, to: {pick: this}, word: Mardu}]}, {do: [{effect: mark, to: {pick: this}, word: Jeskai}]}]
    - when: always
      while: [{cards: {pick: this}, mark: Mardu, at_least: 1}]
      do:
        - {effect: replace, event: triggers, subject: {types: [on_battlefield], of: you}, tags: [attacks], plus: 1}
        - {effect: replace, event: triggers, subject: {types: [on_battlefield], of: you}, tags: [attack], plus: 1}
    - when: upkeep
      while: [{cards: {pick: this}, mark: Jeskai, at_least: 1}]
      do:
        - {effect: token, name: Goblin, types: [red, Creature, Goblin], power: 1, toughness: 1}
        - {effect: pump, to: {pick: affected}, keywords: [lifelink, haste]}

Words of War:
  hash: jntzhzss
  abilities:
    - when: activated
      cost: {mana: '{1}'}
      targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
      do: [{effect: replace, event: draw, whose: you, uses: 1, instead: [{effect: damage, to: {pick: target}, amount: 2}]}]

Words of Wind:
  hash: fvwbsbdb
  abilities:
    - when: activated
      cost: {mana: '{1}'}
      do:
        - effect: replace
          event: draw
          whose: you
          uses: 1
          instead: [{effect: put, who: {pick: players}, to: {pick: chosen, of: you}, into: hand}]

Words of Worship:
  hash: blildvee
  abilities:
    - when: activated
      cost: {mana: '{1}'}
      do: [{effect: replace, event: draw, whose: you, uses: 1, instead: [{effect: gain_life, amount: 5}]}]

Worship:
  hash: kkluylxr
  abilities:
    - {when: always, while: [{cards: {types: [Creature], of: you}, at_least: 1}], do: [{effect: life_floor}]}

Zilortha, Apex of Ikoria:
  hash: qosjfini
  lines: [2]
  abilities:
    - {when: always, do: [{effect: pump, to: {types: [Creature], not_types: [Human], of: you}, keywords: [ignores_blockers]}]}
