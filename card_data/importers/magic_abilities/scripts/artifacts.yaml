Agatha's Soul Cauldron:
  hash: kgwoaccu
  abilities:
    - {when: always, do: [{effect: tax, abilities: true, to: {types: [Creature, on_battlefield], of: you}, any_color: true}]}
    - when: always
      do:
        - {effect: pump, to: {types: [Creature], of: you, with_counter: +1/+1}, activated_abilities_of: {pick: linked, types: [Creature]}}
    - when: activated
      cost: {tap: true}
      targets: [{zone: discard}]
      do:
        - {effect: put, to: {pick: target}, into: exile}
        - effect: check
          if: [{cards: {pick: target, zone: exile, types: [Creature]}, at_least: 1}]
          do:
            - effect: when_you_do
              targets: [{types: [Creature], of: you}]
              do: [{effect: counters, to: {pick: target}, kind: +1/+1, amount: 1}]

Amulet of Vigor:
  hash: uxqdenws
  abilities:
    - {when: enters, subject: {types: [tapped], of: you}, do: [{effect: untap, to: {pick: that}}]}

Ancient Cornucopia:
  hash: xgfobrpy
  lines: [1]
  abilities:
    - when: cast
      subject: {of: you, not_types: [colorless]}
      if: [{cards: {pick: this}, mark: used, at_most: 0}]
      do:
        - effect: may
          do:
            - {effect: gain_life, amount: {cards: {pick: that}, stat: colors}}
            - {effect: mark, to: {pick: this}, word: used, this_turn: true}

Bargaining Table:
  hash: curzaxwc
  abilities:
    - {when: activated, cost: {generic: {cards: {zone: hand, of: opponent}}, tap: true}, do: [{effect: draw, amount: 1}]}

Bender's Waterskin:
  hash: ljzxgakb
  lines: [1]
  abilities:
    - when: always
      do:
        - effect: replace
          event: untap_step
          whose: opponent
          if: [{cards: {pick: this, types: [tapped]}, at_least: 1}]
          also: [{effect: untap, to: {pick: this}}]

Black Vise:
  hash: srvpxipi
  abilities:
    - {when: entering, do: [{effect: choose_opponent}]}
    - when: upkeep
      whose: {pick: chosen_player}
      do: [{effect: damage, to: {pick: that_player}, amount: {cards: {zone: hand, of: {pick: that_player}}, minus: 4}}]

Bolas's Citadel:
  hash: mrntqnvn
  lines: [1, 2]
  abilities:
    - {when: always, do: [{effect: peek, to: {pick: top, zone: deck, of: you}}]}
    - {when: always, do: [{effect: may_play, to: {pick: top, zone: deck, of: you}, cost: {life: {cards: {pick: this}, stat: cost}}}]}

Bonder's Ornament:
  hash: wtcsxmtc
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: '{4}', tap: true}
      do: [{effect: draw, who: {card_name: Bonder's Ornament, controller: true}, amount: 1}]

Campfire:
  hash: twslsskh
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: '{2}', tap: true, do: [{effect: put, to: {pick: this}, into: exile}]}
      do:
        - {effect: put, to: {zones: [command, discard], of: you, types: [commander]}, into: hand}
        - {effect: put, to: {zone: discard, of: you}, into: deck_bottom}
        - {effect: shuffle}

Carrot Cake:
  hash: eggrgbuh
  lines: [1]
  abilities:
    - when: enters
      do: [{effect: token, name: Rabbit, types: [white, Creature, Rabbit], power: 1, toughness: 1}, {effect: scry, amount: 1}]
    - when: sacrificed
      do: [{effect: token, name: Rabbit, types: [white, Creature, Rabbit], power: 1, toughness: 1}, {effect: scry, amount: 1}]

Chrome Mox:
  hash: kqtnisfe
  abilities:
    - {when: enters, do: [{effect: put, to: {pick: chosen, zone: hand, of: you, not_types: [Artifact, Land], up_to: true}, into: exile}]}
    - {when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [W, U, B, R, G], among: {pick: linked}}]}

Clown Car:
  hash: ujbiebme
  lines: [1]
  abilities:
    - when: enters
      do:
        - effect: for_each
          amount: {number: x}
          do:
            - {effect: number, most: 6, at_random: true, as: die}
            - effect: check
              if: [{number: saved, word: die, divide: 2, round: up, at_most: {number: saved, word: die, divide: 2}}]
              do: [{effect: save, as: even, amount: {number: saved, word: even, plus: 1}}]
              otherwise: [{effect: save, as: odd, amount: {number: saved, word: odd, plus: 1}}]
        - {effect: token, name: Clown Robot, types: [white, Artifact, Creature, Clown, Robot], power: 1, toughness: 1, amount: {number: saved, word: odd}}
        - {effect: counters, to: {pick: this}, kind: +1/+1, amount: {number: saved, word: even}}

Collector's Cage:
  hash: rvrjmneq
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: '{1}', tap: true}
      targets: [{types: [Creature], of: you}]
      do:
        - {effect: counters, to: {pick: target}, kind: +1/+1, amount: 1}
        - effect: check
          if: [{cards: {types: [Creature], of: you}, stat: powers, at_least: 3}]
          do: [{effect: cast, to: {pick: linked}, free: true, lands: true}]

Coveted Jewel:
  hash: ejliljig
  lines: [3]
  abilities:
    - when: unblocked
      subject: {of: opponent}
      by: {pick: you}
      batch: true
      do:
        - {effect: draw, who: {pick: opponent}, amount: 3}
        - {effect: pump, control: {pick: opponent}, until: it_leaves}
        - {effect: untap, to: {pick: this}}

Cryptic Coat:
  hash: pzhjxalo
  lines: [1]
  abilities:
    - {when: enters, do: [{effect: keyword, keyword: cloak, to: {pick: top, zone: deck, of: you}}, {effect: attach, to: {pick: affected}}]}

Defense Grid:
  hash: hffqquku
  abilities:
    - {when: always, do: [{effect: tax, to: {of: {pick: defending}}, amount: 3}]}

Goblin Charbelcher:
  hash: achdhwkg
  abilities:
    - when: activated
      cost: {mana: '{3}', tap: true}
      targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
      do:
        - {effect: look, reveal: true, until: {types: [Land]}}
        - effect: damage
          to: {pick: target}
          amount: {cards: {zone: looked_at, not_types: [Land]}, times: {cards: {zone: looked_at, types: [Mountain]}, plus: 1}}
        - {effect: put, to: {pick: chosen, zone: looked_at, count: 100}, into: deck_bottom}

Grafdigger's Cage:
  hash: bjxwxpqx
  abilities:
    - {when: always, do: [{effect: forbid, event: enters, subject: {types: [Creature]}, from: [discard, deck]}]}
    - {when: always, do: [{effect: forbid, event: cast, whose: any, from: [discard, deck]}]}

Grindstone:
  hash: fenrmope
  abilities:
    - when: activated
      cost: {mana: '{3}', tap: true}
      targets: [{player: any}]
      do:
        - effect: repeat
          do: [{effect: mill, who: {pick: target}, amount: 2, as: milled}]
          if:
            - any:
                - {cards: {pick: saved, name: milled, types: [white]}, at_least: 2}
                - {cards: {pick: saved, name: milled, types: [blue]}, at_least: 2}
                - {cards: {pick: saved, name: milled, types: [black]}, at_least: 2}
                - {cards: {pick: saved, name: milled, types: [red]}, at_least: 2}
                - {cards: {pick: saved, name: milled, types: [green]}, at_least: 2}

Heaped Harvest:
  hash: yqewdccm
  lines: [1]
  abilities:
    - when: enters
      do: [{effect: may, do: [{effect: search, to: {pick: chosen, zone: deck, of: you, types: [Basic, Land]}, into: play, tapped: true}]}]
    - when: sacrificed
      do: [{effect: may, do: [{effect: search, to: {pick: chosen, zone: deck, of: you, types: [Basic, Land]}, into: play, tapped: true}]}]

Heirloom Blade:
  hash: gunmbjvs
  lines: [2]
  abilities:
    - when: dies
      subject: {pick: attached}
      do:
        - effect: may
          do:
            - {effect: look, reveal: true, until: {types: [Creature], kin_of: {pick: that}}}
            - {effect: put, to: {pick: affected}, into: hand}
            - {effect: put, to: {zone: looked_at}, into: deck_bottom, at_random: true}

Inscribed Tablet:
  hash: djbugadl
  abilities:
    - when: activated
      cost: {mana: '{1}', tap: true, do: [{effect: sacrifice, to: {pick: this}}]}
      do:
        - {effect: look, amount: 5, reveal: true}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [Land]}, into: hand, as: taken}
        - {effect: put, to: {zone: looked_at}, into: deck_bottom, at_random: true}
        - {effect: check, if: [{number: saved, word: taken, at_most: 0}], do: [{effect: draw, amount: 1}]}

Interdimensional Web Watch:
  hash: atbvlfqo
  lines: [2]
  abilities:
    - when: mana
      cost: {tap: true}
      do: [{effect: add_mana, makes: [W, U, B, R, G], amount: 2, any_combination: true, only: {cast_from: [exile]}}]

Isochron Scepter:
  hash: psuedxwq
  abilities:
    - {when: enters, do: [{effect: put, to: {pick: chosen, zone: hand, of: you, types: [Instant], max_cost: 2, up_to: true}, into: exile}]}
    - {when: activated, cost: {mana: '{2}', tap: true}, do: [{effect: cast, to: {pick: linked}, copy: true, free: true}]}

Lantern of Insight:
  hash: omzlvgdo
  abilities:
    - {when: always, do: [{effect: peek, who: {pick: players}, to: {pick: top, zone: deck}}]}
    - when: activated
      cost: {tap: true, do: [{effect: sacrifice, to: {pick: this}}]}
      targets: [{player: any}]
      do: [{effect: shuffle, who: {pick: target}}]

Loreseeker's Stone:
  hash: zaojtnuz
  abilities:
    - {when: activated, cost: {mana: '{3}', generic: {cards: {zone: hand, of: you}}, tap: true}, do: [{effect: draw, amount: 3}]}

Mastercraft Raptor:
  hash: wflbswlk
  abilities:
    - {when: always, do: [{effect: pump, base_power: {cards: {pick: linked}, stat: power}}]}

Mox Diamond:
  hash: gvqzynjz
  lines: [1]
  abilities:
    - when: entering
      do:
        - effect: may
          cost: {do: [{effect: put, to: {pick: chosen, zone: hand, of: you, types: [Land]}, into: discard}]}
          otherwise: [{effect: put, to: {pick: this}, into: discard}]

Navigator's Compass:
  hash: fjziyqoc
  lines: [2]
  abilities:
    - when: activated
      cost: {tap: true}
      targets: [{types: [Land], of: you}]
      do: [{effect: name, a: basic_type, for_now: true}, {effect: pump, to: {pick: target}, types: [named]}]

Parhelion II:
  hash: fojzyxrz
  lines: [2]
  abilities:
    - when: attacks
      do:
        - effect: token
          name: Angel
          amount: 2
          types: [white, Creature, Angel]
          power: 4
          toughness: 4
          abilities: [{when: always, keywords: [flying, vigilance]}]
          attacking: true

Phyrexian Furnace:
  hash: ljvmqtbu
  lines: [1]
  abilities:
    - when: activated
      cost: {tap: true}
      targets: [{player: any}]
      do: [{effect: put, to: {pick: bottom, zone: discard, of: {pick: target}}, into: exile}]

Pinnacle Starcage:
  hash: gzztcemw
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: '{6}{W}{W}'}
      do:
        - {effect: put, to: {pick: linked}, into: discard, as: buried}
        - effect: token
          name: Robot
          amount: {cards: {pick: saved, name: buried, zone: discard}}
          types: [Artifact, Creature, Robot]
          power: 2
          toughness: 2
        - {effect: sacrifice, to: {pick: this}}

Pyxis of Pandemonium:
  hash: cvyherjp
  abilities:
    - {when: activated, cost: {tap: true}, do: [{effect: put, to: {pick: top, zone: deck}, into: exile, face_down: true}]}
    - when: activated
      cost: {mana: '{7}', tap: true, do: [{effect: sacrifice, to: {pick: this}}]}
      do:
        - {effect: mark, to: {pick: linked}, word: concealed, amount: 0}
        - {effect: put, to: {pick: linked, types: [permanent]}, into: play}

Saheeli's Lattice:
  hash: kczbdopi
  lines: [2]
  abilities:
    - when: activated
      sorcery: true
      label: craft
      cost:
        mana: '{4}{R}'
        do:
          - {effect: put, to: {pick: this}, into: exile}
          - effect: put
            to: {pick: chosen, zones: [discard, play], of: you, another: true, types: [Dinosaur], count: 100, least: 1}
            into: exile
      do: [{effect: put, to: {pick: this}, into: play, transformed: true}]

Scroll Rack:
  hash: wvoickju
  abilities:
    - when: activated
      cost: {mana: '{1}', tap: true}
      do:
        - {effect: put, to: {pick: chosen, zone: hand, of: you, count: 100, up_to: true}, into: exile, face_down: true, as: racked}
        - {effect: put, to: {pick: top, zone: deck, of: you, count: {number: saved, word: racked}}, into: hand}
        - {effect: look, cards: {pick: saved, name: racked}}
        - {effect: put, to: {pick: chosen, zone: looked_at, count: 100}, into: deck_top}

Serum Powder:
  hash: jebfksuv
  lines: [2]
  abilities:
    - {when: mulligan, do: [{effect: put, to: {zone: hand, of: you}, into: exile}, {effect: draw, amount: {number: done}}]}

Smokestack:
  hash: lnpkyhgb
  lines: [2]
  abilities:
    - when: upkeep
      whose: any
      do: [{effect: sacrifice, who: {pick: that_player}, to: {pick: chosen, of: you, count: {cards: {pick: this}, counters: soot}}}]

Sorcerous Spyglass:
  hash: ctyxijpk
  abilities:
    - {when: entering, do: [{effect: look, hand: true, at: {pick: opponent}}, {effect: name, a: card_name}]}
    - {when: always, do: [{effect: forbid, event: activates, subject: {types: [named]}, not_tags: [mana]}]}

Staff of the Storyteller:
  hash: hojavrtr
  lines: [2]
  abilities:
    - {when: creates, subject: {types: [Creature]}, batch: true, do: [{effect: counters, to: {pick: this}, kind: story, amount: 1}]}

Tablet of Discovery:
  hash: wfcpuasq
  lines: [1]
  abilities:
    - {when: enters, do: [{effect: mill, amount: 1, as: milled}, {effect: may_play, to: {pick: saved, name: milled}}]}

Tangle Wire:
  hash: eobjytet
  lines: [2]
  abilities:
    - when: upkeep
      whose: any
      do:
        - effect: tap
          who: {pick: that_player}
          to:
            pick: chosen
            of: you
            types: [untapped]
            any_types: [Artifact, Creature, Land]
            count: {cards: {pick: this}, counters: fade}

The Irencrag:
  hash: orpsyrja
  lines: [2]
  abilities:
    - when: enters
      subject: {types: [Legendary, Creature], of: you}
      do:
        - effect: may
          do:
            - effect: pump
              name: 'Everflame, Heroes'' Legacy'
              only_types: [Artifact]
              types: [Legendary, Equipment]
              lose_abilities: true
              abilities:
                - when: activated
                  sorcery: true
                  label: equip
                  cost: {mana: '{3}'}
                  targets: [{types: [Creature], of: you}]
                  do: [{effect: attach, to: {pick: target}}]
                - {when: always, do: [{effect: pump, to: {pick: attached}, power: 3, toughness: 3}]}
              until: it_leaves

The Mightstone and Weakstone:
  hash: sswacpzw
  lines: [2]
  abilities:
    - {when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [CC], only: {types: [Artifact]}, or_other_costs: true}]}

The One Ring:
  hash: tjhdevik
  lines: [2]
  abilities:
    - when: enters
      if: [{cards: {pick: this, types: [cast_by_you]}, at_least: 1}]
      do:
        - {effect: forbid, event: targeted, subject: {pick: you}, until: your_next_turn}
        - {effect: forbid, event: attached, by: {pick: you}, until: your_next_turn}
        - {effect: replace, event: damaged, subject: {pick: you}, prevent: true, until: your_next_turn}

The Rack:
  hash: jngupuiq
  abilities:
    - {when: entering, do: [{effect: choose_opponent}]}
    - when: upkeep
      whose: {pick: chosen_player}
      do: [{effect: damage, to: {pick: that_player}, amount: {cards: {zone: hand, of: {pick: that_player}}, times: -1, plus: 3}}]

The Skullspore Nexus:
  hash: czucxhnb
  lines: [2]
  abilities:
    - when: dies
      subject: {types: [Creature], not_types: [token], of: you}
      batch: true
      do:
        - effect: token
          name: Fungus Dinosaur
          types: [green, Creature, Fungus, Dinosaur]
          power: {cards: {pick: that}, stat: power}
          toughness: {cards: {pick: that}, stat: power}

The Soul Stone:
  hash: mychapfa
  lines: [3, 4]
  abilities:
    - when: activated
      cost: {mana: '{6}{B}', tap: true, do: [{effect: put, to: {pick: chosen, types: [Creature], of: you}, into: exile}]}
      do: [{effect: mark, to: {pick: this}, word: harnessed}]
    - when: upkeep
      while: [{cards: {pick: this}, mark: harnessed, at_least: 1}]
      targets: [{zone: discard, of: you, types: [Creature]}]
      do: [{effect: put, to: {pick: target}, into: play}]

Time Vault:
  hash: yghkqnaq
  lines: [3]
  abilities:
    - when: always
      do:
        - effect: replace
          event: turn
          whose: you
          optional: true
          if: [{cards: {pick: this, types: [tapped]}, at_least: 1}]
          instead: [{effect: untap, to: {pick: this}}]

Trinisphere:
  hash: mcenvrkx
  abilities:
    - {when: always, while: [{cards: {pick: this, types: [untapped]}, at_least: 1}], do: [{effect: tax, to: {}, least: 3}]}

Tsabo's Web:
  hash: gnrtrczz
  lines: [2]
  abilities:
    - {when: always, do: [{effect: forbid, event: untapped, subject: {types: [Land, activatable]}, tags: [untap_step]}]}

Urza's Bauble:
  hash: sifyqmag
  abilities:
    - when: activated
      cost: {tap: true, do: [{effect: sacrifice, to: {pick: this}}]}
      targets: [{player: any}]
      do:
        - {effect: look, cards: {pick: random, zone: hand, of: {pick: target}}}
        - {effect: later, at: upkeep, do: [{effect: draw, amount: 1}]}

Void Mirror:
  hash: adwnzuea
  abilities:
    - {when: cast, subject: {}, if: [{cards: {pick: that}, stat: colors_spent, at_most: 0}], do: [{effect: counter, to: {pick: that}}]}

Winter Orb:
  hash: bsuxiccd
  abilities:
    - when: always
      while: [{cards: {pick: this, types: [untapped]}, at_least: 1}]
      do:
        - effect: replace
          event: untap_step
          whose: any
          also:
            - effect: check
              if: [{cards: {pick: that_player}, mark: limited, at_most: 0}]
              do:
                - {effect: mark, to: {pick: that_player}, word: limited, this_turn: true}
                - {effect: select, who: {pick: that_player}, to: {pick: chosen, types: [tapped, Land], not_types: [cannot_untap], of: you}}
                - {effect: forbid, event: untapped, subject: {types: [Land], not: {pick: affected}}, tags: [untap_step]}
