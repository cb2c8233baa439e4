# Instants and sorceries that deal damage, or destroy, exile or return permanents.
Galvanic Discharge:
  hash: opqpdvmb
  abilities:
    - when: spell
      targets: [{any_types: [Creature, Planeswalker]}]
      do:
        - {effect: counters, to: {pick: you}, kind: energy, amount: 3}
        - {effect: number, most: {cards: {pick: you}, counters: energy}, as: energy}
        - {effect: counters, to: {pick: you}, kind: energy, amount: {number: saved, word: energy, times: -1}}
        - {effect: damage, to: {pick: target}, amount: {number: saved, word: energy}}

Wrath of the Skies:
  hash: ysocvlul
  abilities:
    - when: spell
      do:
        - {effect: counters, to: {pick: you}, kind: energy, amount: {number: x}}
        - {effect: number, most: {cards: {pick: you}, counters: energy}, as: energy}
        - {effect: counters, to: {pick: you}, kind: energy, amount: {number: saved, word: energy, times: -1}}
        - {effect: destroy, to: {any_types: [Artifact, Creature, Enchantment], max_cost: {number: saved, word: energy}}}

Suppression Ray:
  hash: oowoqcac
  abilities:
    - when: spell
      targets: [{player: any}]
      do:
        - {effect: tap, to: {types: [Creature], of: {pick: target}}, as: tapped}
        - {effect: number, most: {cards: {pick: you}, counters: energy}, as: energy}
        - {effect: counters, to: {pick: you}, kind: energy, amount: {number: saved, word: energy, times: -1}}
        - {effect: counters, to: {pick: chosen, among: {pick: saved, name: tapped}, count: {number: saved, word: energy}, up_to: true}, kind: stun, amount: 1}

Sink into Stupor:
  hash: mxxaleut
  abilities:
    - when: spell
      targets: [{zones: [stack, play], of: opponent, not_types: [Land]}]
      do:
        - {effect: put, to: {pick: target}, into: hand}

Paradoxical Outcome:
  hash: kfljgudy
  abilities:
    - when: spell
      targets: [{of: you, not_types: [Land, token], count: 100, up_to: true}]
      do:
        - {effect: put, to: {pick: target}, into: hand}
        - {effect: draw, amount: {cards: {pick: target, zone: hand, of: you}}}

Thraben Charm:
  hash: alkqpxvo
  abilities:
    - when: spell
      modes:
        - {targets: [{types: [Creature]}], do: [{effect: damage, to: {pick: target}, amount: {cards: {of: you, types: [Creature]}, times: 2}}]}
        - {targets: [{types: [Enchantment]}], do: [{effect: destroy, to: {pick: target}}]}
        - {targets: [{player: any, count: 100, up_to: true}], do: [{effect: put, to: {zone: discard, of: {pick: target}}, into: exile}]}

Requiting Hex:
  hash: mnozeevd
  improves: It names its extra cost.
  abilities:
    - {when: kicker, label: blight, cost: {do: [{effect: keyword, keyword: blight, amount: 1}]}}
    - when: spell
      targets: [{types: [Creature], max_cost: 2}]
      do:
        - {effect: destroy, to: {pick: target}}
        - {effect: check, if: [{number: paid, word: blight, at_least: 1}], do: [{effect: gain_life, amount: 2}]}

March of Otherworldly Light:
  hash: wuitqmpi
  lines: [1]
  abilities:
    - {when: additional, cost: {do: [{effect: put, to: {pick: chosen, zone: hand, of: you, types: [white], count: 100, up_to: true}, into: exile}], less: {cards: {pick: paid}, times: 2}}}

March of Wretched Sorrow:
  hash: rycypdkk
  abilities:
    - {when: additional, cost: {do: [{effect: put, to: {pick: chosen, zone: hand, of: you, types: [black], count: 100, up_to: true}, into: exile}], less: {cards: {pick: paid}, times: 2}}}
    - when: spell
      targets: [{any_types: [Creature, Planeswalker]}]
      do:
        - {effect: damage, to: {pick: target}, amount: {number: x}}
        - {effect: gain_life, amount: {number: x}}

Chain of Vapor:
  hash: ulsnjzeb
  abilities:
    - when: spell
      targets: [{not_types: [Land]}]
      do:
        - {effect: put, to: {pick: target}, into: hand}
        - effect: may
          who: {pick: target, controller: true}
          cost: {do: [{effect: sacrifice, to: {pick: chosen, of: you, types: [Land]}}]}
          do: [{effect: may, do: [{effect: copy, to: {pick: this}}]}]

Chain Lightning:
  hash: featcgus
  abilities:
    - when: spell
      targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
      do:
        - {effect: damage, to: {pick: target}, amount: 3}
        - {effect: may, who: {pick: target, controller: true}, cost: {mana: "{R}{R}"}, do: [{effect: may, do: [{effect: copy, to: {pick: this}}]}]}

Flame of Anor:
  hash: tsawtkfl
  abilities:
    - when: spell
      choose: {if: [{cards: {of: you, types: [Wizard]}, at_least: 1}], plus: 1}
      least: 1
      modes:
        - {targets: [{player: any}], do: [{effect: draw, who: {pick: target}, amount: 2}]}
        - {targets: [{types: [Artifact]}], do: [{effect: destroy, to: {pick: target}}]}
        - {targets: [{types: [Creature]}], do: [{effect: damage, to: {pick: target}, amount: 5}]}

Into the Flood Maw:
  hash: hnijmftd
  lines: [2]
  abilities:
    - when: spell
      targets: [{of: opponent, types: [Creature], only_if: [{number: paid, word: gift, at_most: 0}]}, {of: opponent, not_types: [Land], only_if: [{number: paid, word: gift, at_least: 1}]}]
      do:
        - {effect: check, if: [{number: paid, word: gift, at_least: 1}], do: [{effect: put, to: {pick: target, target: 1}, into: hand}], otherwise: [{effect: put, to: {pick: target}, into: hand}]}

Tear Asunder:
  hash: lwbktcri
  lines: [2]
  abilities:
    - when: spell
      targets: [{any_types: [Artifact, Enchantment], only_if: [{number: kicked, at_most: 0}]}, {not_types: [Land], only_if: [{number: kicked, at_least: 1}]}]
      do:
        - {effect: check, if: [{number: kicked, at_least: 1}], do: [{effect: put, to: {pick: target, target: 1}, into: exile}], otherwise: [{effect: put, to: {pick: target}, into: exile}]}

Bloodchief's Thirst:
  hash: gstsqwif
  lines: [2]
  abilities:
    - when: spell
      targets: [{any_types: [Creature, Planeswalker], max_cost: 2, only_if: [{number: kicked, at_most: 0}]}, {any_types: [Creature, Planeswalker], only_if: [{number: kicked, at_least: 1}]}]
      do:
        - {effect: check, if: [{number: kicked, at_least: 1}], do: [{effect: destroy, to: {pick: target, target: 1}}], otherwise: [{effect: destroy, to: {pick: target}}]}

Deem Inferior:
  hash: ngzklsjy
  abilities:
    - {when: discount, amount: {events: {event: drawn, whose: you}}}
    - when: spell
      targets: [{not_types: [Land]}]
      do:
        - {effect: either, who: {pick: target, owner: true}, options: [{do: [{effect: put, to: {pick: target}, into: deck_top, depth: 1}]}, {do: [{effect: put, to: {pick: target}, into: deck_bottom}]}]}

Torch the Tower:
  hash: hfwrwrkg
  lines: [2, 3]
  abilities:
    - when: spell
      targets: [{any_types: [Creature, Planeswalker]}]
      do:
        - {effect: damage, to: {pick: target}, amount: {number: paid, word: bargain, plus: 2}, as: hit}
        - {effect: check, if: [{number: paid, word: bargain, at_least: 1}], do: [{effect: scry, amount: 1}]}
        - {effect: replace, event: dies, subject: {pick: saved, name: hit}, into: exile}

Deadly Cover-Up:
  hash: ecwojclg
  abilities:
    - {when: kicker, label: collect evidence, cost: {do: [{effect: keyword, keyword: collect evidence, amount: 6}]}}
    - when: spell
      do:
        - {effect: destroy, to: {types: [Creature]}}
        - effect: check
          if: [{number: paid, word: collect evidence, at_least: 1}, {cards: {zone: discard, of: opponent}, at_least: 1}]
          do:
            - {effect: put, to: {pick: chosen, zone: discard, of: opponent}, into: exile, as: evidence}
            - {effect: look, hand: true, at: {pick: opponent}}
            - {effect: search, to: {pick: chosen, zones: [discard, hand, deck], of: opponent, name_of: {pick: saved, name: evidence}, count: 100, up_to: true}, into: exile}
            - {effect: draw, who: {pick: opponent}, amount: {events: {event: moves, from: [hand], to: [exile], by: {pick: this}}}}

Shatterskull Smashing:
  hash: syshkwqo
  abilities:
    - when: spell
      targets: [{any_types: [Creature, Planeswalker], count: 2, up_to: true, divide: {number: x, times: {if: [{number: x, at_least: 6}], plus: 1}}}]
      do:
        - {effect: damage, to: {pick: target}, amount: {number: share}}

Ram Through:
  hash: iimtibqb
  abilities:
    - when: spell
      targets: [{types: [Creature], of: you}, {types: [Creature], of: opponent}]
      do:
        - effect: check
          if: [{cards: {pick: target, types: [trample]}, at_least: 1}]
          do: [{effect: damage, from: {pick: target}, to: {pick: target, target: 1}, amount: {cards: {pick: target}, stat: power}, excess: true}]
          otherwise: [{effect: damage, from: {pick: target}, to: {pick: target, target: 1}, amount: {cards: {pick: target}, stat: power}}]

Strategic Betrayal:
  hash: yinkjysr
  abilities:
    - when: spell
      targets: [{player: opponent}]
      do:
        - {effect: select, who: {pick: target}, to: {pick: chosen, of: you, types: [Creature]}, as: betrayed}
        - {effect: put, to: {zones: [play, discard], of: {pick: target}, any_of: [{pick: saved, name: betrayed}, {not_types: [on_battlefield]}]}, into: exile}

Cataclysm:
  hash: emwiohxe
  abilities:
    - when: spell
      do:
        - {effect: select, who: {pick: players}, to: {pick: chosen, of: you, types: [Artifact]}, as: artifacts}
        - {effect: select, who: {pick: players}, to: {pick: chosen, of: you, types: [Creature]}, as: creatures}
        - {effect: select, who: {pick: players}, to: {pick: chosen, of: you, types: [Enchantment]}, as: enchantments}
        - {effect: select, who: {pick: players}, to: {pick: chosen, of: you, types: [Land]}, as: lands}
        - effect: sacrifice
          who: {pick: players}
          to: {of: you, not: {any_of: [{pick: saved, name: artifacts}, {pick: saved, name: creatures}, {pick: saved, name: enchantments}, {pick: saved, name: lands}]}}

Extract a Confession:
  hash: fhjxblpo
  improves: It names its extra cost.
  abilities:
    - {when: kicker, label: collect evidence, cost: {do: [{effect: keyword, keyword: collect evidence, amount: 6}]}}
    - when: spell
      do:
        - effect: check
          if: [{number: paid, word: collect evidence, at_least: 1}]
          do:
            - effect: sacrifice
              who: {pick: opponent}
              to: {pick: chosen, of: you, types: [Creature], if: [{cards: {of: you, types: [Creature], min_power: {cards: {pick: each}, stat: power, plus: 1}}, at_most: 0}]}
          otherwise: [{effect: sacrifice, who: {pick: opponent}, to: {pick: chosen, of: you, types: [Creature]}}]

Tragic Trajectory:
  hash: mjqkluhn
  abilities:
    - when: spell
      targets: [{types: [Creature]}]
      do:
        - effect: check
          if:
            - any:
                - {events: {event: leaves, subject: {not_types: [Land]}}, at_least: 1}
                - {events: {event: cast, subject: {if: [{number: paid, word: warp, cards: {pick: each}, at_least: 1}]}}, at_least: 1}
          do: [{effect: pump, to: {pick: target}, power: -10, toughness: -10}]
          otherwise: [{effect: pump, to: {pick: target}, power: -2, toughness: -2}]

Indomitable Creativity:
  hash: lntwdfbz
  abilities:
    - when: spell
      targets: [{any_types: [Artifact, Creature], count: {number: x}}]
      do:
        - {effect: destroy, to: {pick: target}, as: destroyed}
        - effect: for_each
          of: {pick: saved, name: destroyed}
          do:
            - {effect: look, who: {pick: each, controller: true}, reveal: true, until: {any_types: [Artifact, Creature]}}
            - {effect: put, to: {pick: affected}, into: exile}
        - {effect: put, to: {pick: linked}, into: play}
        - {effect: shuffle, who: {pick: saved, name: destroyed, controller: true}}

Rite of Consumption:
  hash: taclrusn
  lines: [2]
  abilities:
    - when: spell
      targets: [{player: any, any_types: [Planeswalker]}]
      do:
        - {effect: damage, to: {pick: target}, amount: {cards: {pick: paid}, stat: power}}
        - {effect: gain_life, amount: {events: {event: deals_damage, subject: {pick: this}}, total: true}}

Anoint with Affliction:
  hash: oczsgccs
  abilities:
    - when: spell
      targets: [{types: [Creature]}]
      do:
        - effect: check
          if: [{any: [{cards: {pick: target}, stat: cost, at_most: 3}, {cards: {pick: target, controller: true}, counters: poison, at_least: 3}]}]
          do: [{effect: put, to: {pick: target}, into: exile}]

Spinning Darkness:
  hash: spgfdlao
  lines: [1]
  abilities:
    - {when: alternative, cost: {do: [{effect: put, to: {pick: top, zone: discard, of: you, types: [black], count: 3}, into: exile}]}}

Terminus:
  hash: ykmeybvt
  lines: [1]
  abilities:
    - when: spell
      do:
        - {effect: put, who: {pick: players}, to: {pick: chosen, types: [Creature], owned_by: {pick: you}, count: 100}, into: deck_bottom}

Glacial Dragonhunt:
  hash: ricqquvb
  lines: [1]
  abilities:
    - when: spell
      do:
        - {effect: draw, amount: 1}
        - {effect: put, to: {pick: chosen, zone: hand, of: you, up_to: true}, into: discard, as: discarded}
        - effect: check
          if: [{cards: {pick: saved, name: discarded, not_types: [Land]}, at_least: 1}]
          do: [{effect: when_you_do, targets: [{types: [Creature]}], do: [{effect: damage, to: {pick: target}, amount: 3}]}]

Soul Partition:
  hash: snkmehmn
  abilities:
    - when: spell
      targets: [{not_types: [Land]}]
      do:
        - {effect: put, to: {pick: target}, into: exile}
        - {effect: may_play, who: {pick: target, owner: true}, to: {pick: target, zone: exile}, until: it_leaves}
        - {effect: tax, to: {pick: target, of: opponent}, amount: 2, until: it_leaves, while: [{cards: {pick: target, zone: exile}, at_least: 1}]}

Play with Fire:
  hash: rxlscdqg
  abilities:
    - when: spell
      targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
      do:
        - {effect: damage, to: {pick: target}, amount: 2}
        - {effect: check, if: [{events: {event: deals_damage, subject: {pick: this}, by: {player: any}}, at_least: 1}], do: [{effect: scry, amount: 1}]}

Call Forth the Tempest:
  hash: fwtqdptb
  lines: [2]
  abilities:
    - when: spell
      do:
        - {effect: damage, to: {types: [Creature], of: opponent}, amount: {events: {event: cast, whose: you, subject: {another: true}}, stat: cost}}

Divide by Zero:
  hash: ofqzhfjv
  abilities:
    - when: spell
      targets: [{zones: [stack, play], min_cost: 1}]
      do:
        - {effect: put, to: {pick: target}, into: hand}
        - {effect: keyword, keyword: learn}

Avatar's Wrath:
  hash: qzxkoxaq
  abilities:
    - when: spell
      targets: [{types: [Creature], up_to: true}]
      do:
        - {effect: keyword, keyword: airbend, to: {types: [Creature], not: {pick: target}}}
        - {effect: forbid, event: cast, whose: opponent, from: [discard, deck, exile, command, sideboard], until: your_next_turn}
        - {effect: put, to: {pick: this}, into: exile}

The End:
  hash: mgotmyjk
  abilities:
    - {when: discount, amount: 2, if: [{number: life, at_most: 5}]}
    - when: spell
      targets: [{any_types: [Creature, Planeswalker]}]
      do:
        - {effect: put, to: {pick: target}, into: exile}
        - {effect: look, hand: true, at: {pick: target, controller: true}}
        - {effect: search, to: {pick: chosen, zones: [discard, hand, deck], of: {pick: target, controller: true}, name_of: {pick: target}, count: 100, up_to: true}, into: exile}
        - {effect: draw, who: {pick: target, controller: true}, amount: {events: {event: moves, from: [hand], to: [exile], by: {pick: this}}}}

Invoke Despair:
  hash: xmfpvavt
  abilities:
    - when: spell
      targets: [{player: opponent}]
      do:
        - {effect: sacrifice, who: {pick: target}, to: {pick: chosen, of: you, types: [Creature]}}
        - &despair {effect: check, if: [{number: done, at_most: 0}], do: [{effect: lose_life, who: {pick: target}, amount: 2}, {effect: draw, amount: 1}]}
        - {effect: sacrifice, who: {pick: target}, to: {pick: chosen, of: you, types: [Enchantment]}}
        - *despair
        - {effect: sacrifice, who: {pick: target}, to: {pick: chosen, of: you, types: [Planeswalker]}}
        - *despair

Path of Peril:
  hash: tvaphvvl
  abilities:
    - {when: alternative, label: cleave, cost: {mana: "{4}{W}{B}"}}
    - when: spell
      do:
        - {effect: check, if: [{number: paid, word: cleave, at_least: 1}], do: [{effect: destroy, to: {types: [Creature]}}], otherwise: [{effect: destroy, to: {types: [Creature], max_cost: 2}}]}

Feed the Cycle:
  hash: ythxwphp
  lines: [1]
  abilities:
    - {when: additional, cost: {either: [{mana: "{B}"}, {do: [{effect: put, to: {pick: chosen, zone: discard, of: you, count: 3}, into: exile}]}, {do: [{effect: sacrifice, to: {pick: chosen, of: you, types: [Food]}}]}]}}

Pox:
  hash: ilsekszb
  abilities:
    - when: spell
      do:
        - {effect: for_each, of: {pick: players}, do: [{effect: lose_life, who: {pick: each}, amount: {cards: {pick: each}, stat: life, divide: 3, round: up}}]}
        - {effect: put, who: {pick: players}, to: {pick: chosen, zone: hand, of: you, count: {cards: {zone: hand, of: you}, divide: 3, round: up}}, into: discard}
        - {effect: sacrifice, who: {pick: players}, to: {pick: chosen, of: you, types: [Creature], count: {cards: {of: you, types: [Creature]}, divide: 3, round: up}}}
        - {effect: sacrifice, who: {pick: players}, to: {pick: chosen, of: you, types: [Land], count: {cards: {of: you, types: [Land]}, divide: 3, round: up}}}

Balance:
  hash: zewisyld
  abilities:
    - when: spell
      do:
        - {effect: sacrifice, who: {pick: players}, to: {pick: chosen, of: you, types: [Land], count: {cards: {of: you, types: [Land]}, minus: {cards: {of: opponent, types: [Land]}}}}}
        - {effect: put, who: {pick: players}, to: {pick: chosen, zone: hand, of: you, count: {cards: {zone: hand, of: you}, minus: {cards: {zone: hand, of: opponent}}}}, into: discard}
        - {effect: sacrifice, who: {pick: players}, to: {pick: chosen, of: you, types: [Creature], count: {cards: {of: you, types: [Creature]}, minus: {cards: {of: opponent, types: [Creature]}}}}}

Balancing Act:
  hash: ravuesho
  abilities:
    - when: spell
      do:
        - {effect: sacrifice, who: {pick: players}, to: {pick: chosen, of: you, count: {cards: {of: you}, minus: {cards: {of: opponent}}}}}
        - {effect: put, who: {pick: players}, to: {pick: chosen, zone: hand, of: you, count: {cards: {zone: hand, of: you}, minus: {cards: {zone: hand, of: opponent}}}}, into: discard}

Declaration in Stone:
  hash: wwibokpa
  abilities:
    - when: spell
      targets: [{types: [Creature]}]
      do:
        - {effect: put, to: {types: [Creature], of: {pick: target, controller: true}, any_of: [{pick: target}, {name_of: {pick: target}}]}, into: exile, as: exiled}
        - effect: for_each
          amount: {cards: {pick: saved, name: exiled, not_types: [token]}}
          do: [{effect: keyword, keyword: investigate, who: {pick: target, controller: true}}]

Transmogrify:
  hash: dfrvwqit
  abilities:
    - when: spell
      targets: [{types: [Creature]}]
      do:
        - {effect: put, to: {pick: target}, into: exile}
        - {effect: look, who: {pick: target, controller: true}, reveal: true, until: {types: [Creature]}}
        - {effect: put, to: {pick: affected}, into: play}
        - {effect: shuffle, who: {pick: target, controller: true}}

Corrupt:
  hash: pkxdxmqm
  abilities:
    - when: spell
      targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
      do:
        - {effect: damage, to: {pick: target}, amount: {cards: {of: you, types: [Swamp]}}}
        - {effect: gain_life, amount: {events: {event: deals_damage, subject: {pick: this}}, total: true}}

Allies at Last:
  hash: kurgtxcb
  abilities:
    - {when: discount, amount: {cards: {of: you, types: [Ally]}}}
    - when: spell
      targets: [{types: [Creature], of: you, count: 2, up_to: true}, {types: [Creature], of: opponent}]
      do:
        - {effect: for_each, of: {pick: target}, do: [{effect: damage, from: {pick: each}, to: {pick: target, target: 1}, amount: {cards: {pick: each}, stat: power}}]}

Conflagrate:
  hash: vmtrxhfy
  abilities:
    - {when: flashback, cost: {mana: "{R}{R}", do: [{effect: put, to: {pick: chosen, zone: hand, of: you, count: {number: x}}, into: discard}]}}
    - when: spell
      targets: [{player: any, any_types: [Creature, Planeswalker, Battle], count: 100, up_to: true, divide: {number: x}}]
      do:
        - {effect: damage, to: {pick: target}, amount: {number: share}}

Press the Enemy:
  hash: xsfstfcr
  abilities:
    - when: spell
      targets: [{zones: [stack, play], of: opponent, not_types: [Land]}]
      do:
        - {effect: save, as: most, amount: {cards: {pick: target}, stat: cost}}
        - {effect: put, to: {pick: target}, into: hand}
        - {effect: cast, to: {pick: chosen, zone: hand, of: you, any_of: [{not_types: [Land]}, {types: [has_adventure]}], up_to: true}, free: true, spell: {any_types: [Instant, Sorcery], max_cost: {number: saved, word: most}}}

Kaervek's Torch:
  hash: nykqqqhm
  lines: [1]
  abilities:
    - {when: always, zone: stack, do: [{effect: tax, to: {zone: stack}, targeting: {pick: this}, amount: 2}]}

Plasma Bolt:
  hash: qfhpvcnv
  abilities:
    - when: spell
      targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
      do:
        - effect: check
          if:
            - any:
                - {events: {event: leaves, subject: {not_types: [Land]}}, at_least: 1}
                - {events: {event: cast, subject: {if: [{number: paid, word: warp, cards: {pick: each}, at_least: 1}]}}, at_least: 1}
          do: [{effect: damage, to: {pick: target}, amount: 3}]
          otherwise: [{effect: damage, to: {pick: target}, amount: 2}]

Tail Swipe:
  hash: wxupljxo
  abilities:
    - when: spell
      targets: [{types: [Creature], of: you}, {types: [Creature], of: opponent}]
      do:
        - effect: check
          if:
            - {cards: {pick: this, types: [cast_by_you]}, at_least: 1}
            - {number: your_turn, at_least: 1}
            - any: [{number: step, word: main, at_least: 1}, {number: step, word: second_main, at_least: 1}]
          do: [{effect: pump, to: {pick: target}, power: 1, toughness: 1}]
        - {effect: fight, from: {pick: target}, to: {pick: target, target: 1}}

Baleful Mastery:
  hash: tfgrqupt
  abilities:
    - {when: alternative, label: discount, cost: {mana: "{1}{B}"}}
    - when: spell
      targets: [{any_types: [Creature, Planeswalker]}]
      do:
        - {effect: check, if: [{number: paid, word: discount, at_least: 1}], do: [{effect: draw, who: {pick: opponent}, amount: 1}]}
        - {effect: put, to: {pick: target}, into: exile}

Thoughts of Ruin:
  hash: jclybpir
  abilities:
    - when: spell
      do:
        - {effect: sacrifice, who: {pick: players}, to: {pick: chosen, of: you, types: [Land], count: {cards: {zone: hand, of: {pick: caster}}}}}

Torment of Hailfire:
  hash: mdwbvkib
  abilities:
    - when: spell
      do:
        - effect: for_each
          amount: {number: x}
          do:
            - effect: may
              who: {pick: opponent}
              cost: {either: [{do: [{effect: sacrifice, to: {pick: chosen, of: you, not_types: [Land]}}]}, {do: [{effect: put, to: {pick: chosen, zone: hand, of: you}, into: discard}]}]}
              otherwise: [{effect: lose_life, amount: 3}]

Recoil:
  hash: rzmqxjqt
  abilities:
    - when: spell
      targets: [{types: [permanent]}]
      do:
        - {effect: put, to: {pick: target}, into: hand}
        - {effect: put, who: {pick: target, owner: true}, to: {pick: chosen, zone: hand, of: you}, into: discard}

Pyrrhic Strike:
  hash: nexujshe
  abilities:
    - {when: kicker, label: blight, cost: {do: [{effect: keyword, keyword: blight, amount: 2}]}}
    - when: spell
      choose: {number: paid, word: blight, plus: 1}
      modes:
        - {targets: [{any_types: [Artifact, Enchantment]}], do: [{effect: destroy, to: {pick: target}}]}
        - {targets: [{types: [Creature], min_cost: 3}], do: [{effect: destroy, to: {pick: target}}]}

Legion's End:
  hash: jcbmohkt
  abilities:
    - when: spell
      targets: [{types: [Creature], of: opponent, max_cost: 2}]
      do:
        - {effect: put, to: {types: [Creature], of: opponent, any_of: [{pick: target}, {name_of: {pick: target}}]}, into: exile}
        - {effect: look, hand: true, reveal: true, at: {pick: opponent}}
        - {effect: put, to: {zones: [hand, discard], of: opponent, name_of: {pick: target}}, into: exile}

Urza's Rage:
  hash: wvqlbhud
  lines: [3]
  abilities:
    - when: spell
      targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
      do:
        - effect: check
          if: [{number: kicked, at_least: 1}]
          do: [{effect: forbid, event: prevented, subject: {pick: this}}, {effect: damage, to: {pick: target}, amount: 10}]
          otherwise: [{effect: damage, to: {pick: target}, amount: 3}]

Exile:
  hash: iqavjwkf
  abilities:
    - when: spell
      targets: [{types: [attacking, Creature], not_types: [white]}]
      do:
        - {effect: put, to: {pick: target}, into: exile}
        - {effect: gain_life, amount: {cards: {pick: target}, stat: toughness}}

Echoing Decay:
  hash: abkiyrsb
  abilities:
    - when: spell
      targets: [{types: [Creature]}]
      do:
        - {effect: pump, to: {types: [Creature], any_of: [{pick: target}, {name_of: {pick: target}}]}, power: -2, toughness: -2}

Serum Snare:
  hash: meyduohp
  abilities:
    - when: spell
      targets: [{not_types: [Land]}]
      do:
        - {effect: put, to: {pick: target}, into: hand}
        - {effect: check, if: [{cards: {pick: target}, stat: cost, at_most: 3}], do: [{effect: keyword, keyword: proliferate}]}

Lithomantic Barrage:
  hash: ylglilpx
  lines: [2]
  abilities:
    - when: spell
      targets: [{any_types: [Creature, Planeswalker]}]
      do:
        - effect: check
          if: [{cards: {pick: target, any_types: [white, blue]}, at_least: 1}]
          do: [{effect: damage, to: {pick: target}, amount: 5}]
          otherwise: [{effect: damage, to: {pick: target}, amount: 1}]

Foul-Tongue Shriek:
  hash: ngolnhhn
  abilities:
    - when: spell
      targets: [{player: opponent}]
      do:
        - {effect: lose_life, who: {pick: target}, amount: {cards: {of: you, types: [attacking, Creature]}}}
        - {effect: gain_life, amount: {events: {event: loses_life, by: {pick: this}}, total: true}}
