
# Creatures whose names begin with L to O.
Leatherhead, Swamp Stalker:
  hash: jxerbdtk
  lines: [3]
  abilities:
    - when: hits_player
      do:
        - effect: may
          cost: {do: [{effect: counters, to: {pick: this, zone: play}, kind: any, amount: -1}]}
          do:
            - effect: when_you_do
              targets: [{any_types: [Artifact, Enchantment], of: {pick: other}}]
              do: [{effect: destroy, to: {pick: target}}]

Leovold, Emissary of Trest:
  hash: cxiojbvs
  abilities:
    - {when: always, do: [{effect: forbid, event: draw, whose: opponent, if: [{events: {event: drawn, whose: opponent}, at_least: 1}]}]}
    - {when: targeted, subject: {pick: you}, by: {of: opponent}, do: [{effect: may, do: [{effect: draw, amount: 1}]}]}
    - {when: targeted, subject: {of: you, types: [on_battlefield]}, by: {of: opponent}, do: [{effect: may, do: [{effect: draw, amount: 1}]}]}

Lier, Disciple of the Drowned:
  hash: ufayypea
  lines: [2]
  abilities:
    - when: always
      do: [{effect: pump, to: {zone: discard, of: you, any_types: [Instant, Sorcery]}, abilities: [{when: flashback, cost: {mana_cost_of: {pick: this}}}]}]

Loch Mare:
  hash: petdvxnm
  lines: [2, 3]
  abilities:
    - {when: activated, cost: {mana: "{1}{U}", do: [{effect: counters, to: {pick: this}, kind: any, amount: -1}]}, do: [{effect: draw, amount: 1}]}
    - when: activated
      cost: {mana: "{2}{U}", do: [{effect: counters, to: {pick: this}, kind: any, amount: -2}]}
      targets: [{types: [Creature]}]
      do: [{effect: tap, to: {pick: target}}, {effect: counters, to: {pick: target}, kind: stun, amount: 1}]

Malcolm, Alluring Scoundrel:
  hash: uqaxovgf
  lines: [3]
  abilities:
    - when: hits_player
      do:
        - {effect: counters, to: {pick: this, zone: play}, kind: chorus, amount: 1}
        - {effect: draw, amount: 1}
        - {effect: put, to: {pick: chosen, zone: hand, of: you}, into: discard}
        - {effect: check, if: [{cards: {pick: this}, counters: chorus, at_least: 4}], do: [{effect: cast, to: {pick: affected, zones: [discard, exile]}, free: true}]}

Molten-Core Maestro:
  hash: jmllqkah
  lines: [2]
  abilities:
    - when: cast
      subject: {of: you, any_types: [Instant, Sorcery]}
      do:
        - {effect: counters, to: {pick: this}, kind: +1/+1, amount: 1}
        - effect: check
          if: [{cards: {pick: that}, stat: mana_spent, at_least: 5}]
          do: [{effect: add_mana, makes: [R], amount: {cards: {pick: this}, stat: power}}]

Momo, Friendly Flier:
  hash: wyvwiijr
  lines: [2]
  abilities:
    - when: always
      if:
        - {number: your_turn, at_least: 1}
        - {events: {event: cast, subject: {of: you, types: [Creature, flying], not_types: [Lemur]}}, at_most: 0}
      do: [{effect: tax, to: {of: you, types: [Creature, flying], not_types: [Lemur]}, amount: -1}]

Murktide Regent:
  hash: hqlazolo
  lines: [3]
  abilities:
    - when: entering
      do: [{effect: counters, to: {pick: this}, kind: +1/+1, amount: {cards: {pick: paid, zone: exile, any_types: [Instant, Sorcery]}}}]

Mutable Explorer:
  hash: obnqtjax
  lines: [2]
  abilities:
    - when: enters
      do:
        - effect: token
          name: Mutavault
          types: [Land]
          tapped: true
          abilities:
            - {when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [C]}]}
            - {when: activated, cost: {mana: "{1}"}, do: [{effect: pump, types: [Creature], base_power: 2, base_toughness: 2, keywords: [changeling]}]}

Mutated Cultist:
  hash: qoxcwcmg
  lines: [2]
  abilities:
    - when: cast
      targets: [{player: opponent, any_types: [permanent], up_to: true}]
      do:
        - {effect: save, as: removed, amount: {cards: {pick: target}, counters: any}}
        - {effect: counters, to: {pick: target}, kind: each, amount: {number: saved, word: removed, times: -1}}
        - {effect: tax, to: {of: you}, amount: {number: saved, word: removed, times: -1}, uses: 1}

Nashi, Searcher in the Dark:
  hash: mtrjafac
  lines: [2]
  abilities:
    - when: hits_player
      do:
        - {effect: mill, amount: {number: that_much}, as: milled}
        - effect: put
          to: {pick: chosen, among: {pick: saved, name: milled}, any_types: [Legendary, Enchantment], count: 100, up_to: true}
          into: hand
        - {effect: check, if: [{number: done, at_most: 0}], do: [{effect: counters, to: {pick: this, zone: play}, kind: +1/+1, amount: 1}]}

Nethergoyf:
  hash: hpdlsuiq
  lines: [2]
  abilities:
    - when: keyword
      keyword: escape
      cost:
        mana: "{2}{B}"
        do:
          - effect: put
            to: {pick: chosen, zone: discard, of: you, another: true, count: 100, least: 1, together: [{cards: {pick: each}, stat: card_types, at_least: 4}]}
            into: exile

Niv-Mizzet Reborn:
  hash: arjarczd
  lines: [2]
  abilities:
    - when: enters
      do:
        - {effect: look, amount: 10, reveal: true}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [white, blue], not_types: [black, red, green]}, into: hand}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [white, black], not_types: [blue, red, green]}, into: hand}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [white, red], not_types: [blue, black, green]}, into: hand}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [white, green], not_types: [blue, black, red]}, into: hand}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [blue, black], not_types: [white, red, green]}, into: hand}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [blue, red], not_types: [white, black, green]}, into: hand}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [blue, green], not_types: [white, black, red]}, into: hand}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [black, red], not_types: [white, blue, green]}, into: hand}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [black, green], not_types: [white, blue, red]}, into: hand}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [red, green], not_types: [white, blue, black]}, into: hand}
        - {effect: put, to: {zone: looked_at}, into: deck_bottom, at_random: true}

Niv-Mizzet, Supreme:
  hash: bkbntnos
  abilities:
    - {when: always, keywords: [flying]}
    - {when: always, label: hexproof, do: [{effect: forbid, event: targeted, subject: {pick: this}, by: {of: opponent, types: [monocolored]}}]}
    - when: always
      do:
        - effect: pump
          to: {zone: discard, of: you, any_types: [Instant, Sorcery], if: [{cards: {pick: each}, stat: colors, at_least: 2, at_most: 2}]}
          keywords: [jump-start]

Nomads en-Kor:
  hash: urajytfu
  abilities:
    - when: activated
      cost: {mana: "{0}"}
      targets: [{types: [Creature], of: you}]
      do:
        - effect: replace
          event: damaged
          subject: {pick: this}
          if: [{cards: {pick: target, zone: play, types: [Creature]}, at_least: 1}]
          shield: 1
          redirect: {pick: target}

North Wind Avatar:
  hash: myphjpqc
  lines: [2]
  abilities:
    - when: enters
      if: [{cards: {pick: this, types: [cast_by_you]}, at_least: 1}]
      do: [{effect: put, to: {pick: chosen, zone: sideboard, of: you, up_to: true}, into: hand}]

Oblivious Bookworm:
  hash: lwqceenb
  abilities:
    - when: end_step
      do:
        - effect: may
          do:
            - {effect: draw, amount: 1}
            - effect: check
              if:
                - {events: {event: enters, whose: you, subject: {types: [face_down]}}, at_most: 0}
                - {events: {event: turned_face_up, whose: you}, at_most: 0}
              do: [{effect: put, to: {pick: chosen, zone: hand, of: you}, into: discard}]

Ojer Axonil, Deepest Might:
  hash: mhfvvoux
  lines: [2]
  abilities:
    - when: always
      do:
        - effect: replace
          event: damaged
          subject: {pick: opponent}
          by: {of: you, types: [red]}
          not_tags: [combat]
          if: [{number: that_much, at_most: {cards: {pick: this}, stat: power, plus: -1}}]
          amount: {cards: {pick: this}, stat: power}

Temple of Power:
  hash: rjpoomkx
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: "{2}{R}", tap: true}
      sorcery: true
      if: [{events: {event: deals_damage, subject: {of: you, types: [red]}, not_tags: [combat]}, total: true, at_least: 4}]
      do: [{effect: transform, to: {pick: this}}]

Old-Growth Troll:
  hash: rzpvcnpe
  lines: [2]
  abilities:
    - when: dies
      if: [{cards: {pick: this, types: [Creature]}, at_least: 1}]
      do:
        - effect: check
          if: [{cards: {of: you, types: [Forest]}, at_least: 1}]
          do:
            - effect: put
              to: {pick: this, zone: discard}
              into: play
              yours: true
              entering:
                - effect: pump
                  to: {pick: that}
                  until: it_leaves
                  only_types: [Enchantment]
                  types: [Aura]
                  abilities:
                    - {when: enchant, targets: [{of: you, types: [Forest]}]}
                    - when: always
                      do:
                        - effect: pump
                          to: {pick: attached}
                          abilities:
                            - {when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [GG]}]}
                            - when: activated
                              cost: {mana: "{1}", tap: true, do: [{effect: sacrifice, to: {pick: this}}]}
                              do:
                                - effect: token
                                  name: Troll Warrior
                                  types: [green, Creature, Troll, Warrior]
                                  power: 4
                                  toughness: 4
                                  tapped: true
                                  abilities: [{when: always, keywords: [trample]}]
                - {effect: attach, what: {pick: that}, to: {pick: chosen, of: you, types: [Forest]}}

Orcish Bowmasters:
  hash: mvyvuabd
  lines: [2]
  abilities:
    - when: enters
      targets: &anything [{player: any, any_types: [Creature, Planeswalker, Battle]}]
      do: &volley [{effect: damage, to: {pick: target}, amount: 1}, {effect: keyword, keyword: amass, word: Orc, amount: 1}]
    - {when: drawn, subject: {of: opponent}, not_tags: [first_in_draw_step], targets: *anything, do: *volley}

Overlord of the Hauntwoods:
  hash: qouxhglj
  lines: [2]
  abilities:
    - when: enters
      do: &everywhere [{effect: token, name: Everywhere, types: [Land, Plains, Island, Swamp, Mountain, Forest], tapped: true}]
    - {when: attacks, do: *everywhere}
