
# Creatures whose names begin with T to Z.
Tameshi, Reality Architect:
  hash: fnincjyp
  lines: [1]
  abilities:
    - {when: leaves, to: [hand], subject: {not_types: [Creature]}, batch: true, once: true, do: [{effect: draw, amount: 1}]}

Tamiyo, Seasoned Scholar:
  hash: eyssjyrn
  lines: [1, 2]
  abilities:
    - when: activated
      cost: {loyalty: 2}
      do:
        - effect: watch
          until: your_next_turn
          trigger:
            when: attacks
            subject: {of: opponent, types: [Creature]}
            by: {player: any, any_types: [Planeswalker]}
            do: [{effect: pump, to: {pick: that}, power: -1}]
    - when: activated
      cost: {loyalty: -3}
      targets: [{zone: discard, of: you, any_types: [Instant, Sorcery]}]
      do:
        - {effect: put, to: {pick: target}, into: hand}
        - {effect: check, if: [{cards: {pick: target, types: [green]}, at_least: 1}], do: [{effect: add_mana, makes: [W, U, B, R, G]}]}

Terror of the Peaks:
  hash: kjsvocaz
  lines: [2]
  abilities:
    - {when: always, do: [{effect: tax, to: {of: opponent}, targeting: {pick: this}, life: 3}]}

Thassa's Oracle:
  hash: eapecsac
  abilities:
    - when: enters
      do:
        - {effect: save, as: x, amount: {cards: {of: you}, stat: devotion, word: U}}
        - {effect: look, amount: {number: x}}
        - {effect: put, to: {pick: chosen, zone: looked_at, up_to: true}, into: deck_top}
        - {effect: put, to: {zone: looked_at}, into: deck_bottom, at_random: true}
        - {effect: check, if: [{cards: {zone: deck, of: you}, at_most: {number: x}}], do: [{effect: win}]}

The Wandering Minstrel:
  hash: wrkrahxo
  lines: [1, 2]
  abilities:
    - {when: always, do: [{effect: replace, event: entering, subject: {types: [Land], of: you}, also: [{effect: untap, to: {pick: that}}]}]}
    - when: combat
      if: [{cards: {of: you, types: [Town]}, at_least: 5}]
      do: [{effect: token, name: Elemental, types: [white, blue, black, red, green, Creature, Elemental], power: 2, toughness: 2}]

Tinder Wall:
  hash: xvwsonbs
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: "{R}", do: [{effect: sacrifice, to: {pick: this}}]}
      targets: [{types: [Creature], blocked_by: {pick: this}}]
      do: [{effect: damage, to: {pick: target}, amount: 2}]

Tishana's Tidebinder:
  hash: diqcqcif
  lines: [2]
  abilities:
    - when: enters
      targets: [{zone: abilities, up_to: true}]
      do:
        - {effect: counter, to: {pick: target}, as: countered}
        - effect: pump
          to: {any_types: [Artifact, Creature, Planeswalker], source_of: {pick: saved, name: countered}}
          lose_abilities: true
          until: this_leaves

Town Greeter:
  hash: rxpvpuzd
  abilities:
    - when: enters
      do:
        - {effect: mill, amount: 4, as: milled}
        - {effect: put, to: {pick: chosen, among: {pick: saved, name: milled}, types: [Land], up_to: true}, into: hand}
        - {effect: check, if: [{cards: {pick: affected, types: [Town]}, at_least: 1}], do: [{effect: gain_life, amount: 2}]}

Ulamog, the Defiler:
  hash: gahodtug
  lines: [1, 4]
  abilities:
    - {when: attacks, do: [{effect: sacrifice, who: {pick: defending}, to: {pick: chosen, of: you, count: {cards: {pick: this}, counters: +1/+1}}}]}
    - when: cast
      targets: [{player: opponent}]
      do: [{effect: put, who: {pick: target}, to: {pick: top, zone: deck, of: you, count: {cards: {zone: deck, of: you}, divide: 2, round: up}}, into: exile}]

Undermountain Adventurer:
  improves: It offers only the mana that is due.
  hash: kxauhwsd
  lines: [2, 3]
  abilities:
    - &initiative {when: enters, do: [{effect: emblem, name: The Initiative}]}
    - {when: mana, cost: {tap: true}, while: [{cards: {pick: you}, mark: completed dungeons, at_most: 0}], do: [{effect: add_mana, makes: [GG]}]}
    - {when: mana, cost: {tap: true}, while: &completed [{cards: {pick: you}, mark: completed dungeons, at_least: 1}], do: [{effect: add_mana, makes: [GGGGGG]}]}

Unsettled Mariner:
  hash: ugskibyn
  lines: [2]
  abilities:
    - when: targeted
      subject: {pick: you}
      by: {of: opponent}
      do: &toll [{effect: may, who: {pick: other, controller: true}, cost: {mana: "{1}"}, otherwise: [{effect: counter, to: {pick: other}}]}]
    - {when: targeted, subject: {of: you, types: [on_battlefield]}, by: {of: opponent}, do: *toll}

Valgavoth, Terror Eater:
  hash: jofbzpvb
  lines: [3, 4]
  abilities:
    - when: always
      do:
        - effect: replace
          event: moves
          to: [discard]
          subject: {owned_by: {pick: opponent}, not_types: [token], not: {of: you}}
          into: exile
    - when: always
      if: [{number: your_turn, at_least: 1}]
      do: [{effect: may_play, to: {pick: linked}, cost: {life: {cards: {pick: this}, stat: cost}}}]

Valki, God of Lies:
  hash: pdzhnurg
  abilities:
    - when: enters
      do:
        - {effect: look, hand: true, reveal: true, at: {pick: opponent}}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [Creature]}, into: exile, while_this_stays: true}
    - when: activated
      cost: {mana: "{X}"}
      do:
        - {effect: select, to: {pick: chosen, among: {pick: linked}, types: [Creature], min_cost: {number: x}, max_cost: {number: x}}}
        - {effect: pump, copy_of: {pick: affected}, until: it_leaves}

Tibalt, Cosmic Impostor:
  hash: kpifchgm
  lines: [1]
  abilities:
    - {when: entering, do: [{effect: may_play, to: {zone: exile, any_of: [{pick: linked}]}, any_color: true, until: it_leaves}]}

Venerated Loxodon:
  hash: uhbjnlqa
  lines: [2]
  abilities:
    - {when: enters, do: [{effect: counters, to: {pick: paid, zone: play}, kind: +1/+1, amount: 1}]}

Vengevine:
  hash: tjbfqnru
  lines: [2]
  abilities:
    - when: cast
      zone: discard
      subject: {of: you, types: [Creature]}
      nth: 2
      do: [{effect: may, do: [{effect: put, to: {pick: this, zone: discard}, into: play}]}]

Voice of Resurgence:
  hash: xirqchdt
  abilities:
    - when: cast
      subject: {of: opponent}
      while: [{number: your_turn, at_least: 1}]
      do: &elemental
        - effect: token
          name: Elemental
          types: [green, white, Creature, Elemental]
          abilities: [{when: always, do: [{effect: pump, base_power: &army {cards: {of: you, types: [Creature]}}, base_toughness: *army}]}]
    - {when: dies, do: *elemental}

Voldaren Thrillseeker:
  hash: dakxbvkd
  lines: [1]
  abilities:
    - when: enters
      targets: [{types: [Creature]}]
      do:
        - {effect: counters, to: {pick: target}, kind: +1/+1, amount: 2}
        - effect: pump
          to: {pick: target, another: true}
          abilities:
            - when: activated
              cost: {mana: "{1}", do: [{effect: sacrifice, to: {pick: this}}]}
              targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
              do: [{effect: damage, to: {pick: target}, amount: {cards: {pick: this}, stat: power}}]

Wan Shi Tong, Librarian:
  hash: kevnigvf
  lines: [3]
  abilities:
    - when: enters
      do: [{effect: counters, to: {pick: this}, kind: +1/+1, amount: {number: x}}, {effect: draw, amount: {number: x, divide: 2}}]

Wastescape Battlemage:
  hash: rwgperyr
  abilities:
    - {when: kicker, cost: {mana: "{G}"}, label: kicker 1}
    - {when: kicker, cost: {mana: "{1}{U}"}, label: kicker 2}
    - when: cast
      if: [{number: paid, word: kicker 1, at_least: 1}]
      targets: [{any_types: [Artifact, Enchantment], of: opponent}]
      do: [{effect: put, to: {pick: target}, into: exile}]
    - when: cast
      if: [{number: paid, word: kicker 2, at_least: 1}]
      targets: [{types: [Creature], of: opponent}]
      do: [{effect: put, to: {pick: target}, into: hand}]

Webstrike Elite:
  hash: xhsumtje
  lines: [3]
  abilities:
    - when: discarded
      zone: any
      tags: [cycling]
      targets: [{any_types: [Artifact, Enchantment], min_cost: {number: x}, max_cost: {number: x}, up_to: true}]
      do: [{effect: destroy, to: {pick: target}}]

Yathan Roadwatcher:
  hash: rnfexhyd
  abilities:
    - when: enters
      if: [{cards: {pick: this, types: [cast_by_you]}, at_least: 1}]
      do:
        - {effect: mill, amount: 4}
        - effect: check
          if: [{number: done, at_least: 4}]
          do:
            - effect: when_you_do
              targets: [{zone: discard, of: you, types: [Creature], max_cost: 3}]
              do: [{effect: put, to: {pick: target}, into: play}]

Zack Fair:
  hash: ngkovvof
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: "{1}", do: [{effect: select, to: {types: [Equipment], attached_to: {pick: this}}, as: gear}, {effect: sacrifice, to: {pick: this}}]}
      targets: [{types: [Creature], of: you}]
      do:
        - {effect: pump, to: {pick: target}, keywords: [indestructible]}
        - {effect: same_counters, to: {pick: target}}
        - {effect: select, to: {pick: chosen, among: {pick: saved, name: gear}}}
        - {effect: attach, what: {pick: affected}, to: {pick: target}}
