
# The less played creatures whose names begin with L to Z.
Lady Octopus, Inspired Inventor:
  hash: grcymnjx
  lines: [1]
  abilities:
    - {when: drawn, subject: {of: you}, nth: 1, do: &ingenuity [{effect: counters, to: {pick: this}, kind: ingenuity, amount: 1}]}
    - {when: drawn, subject: {of: you}, nth: 2, do: *ingenuity}

Laelia, the Blade Reforged:
  hash: tqkezpbo
  lines: [3]
  abilities:
    - {when: moves, from: [deck, discard], to: [exile], batch: true, subject: {owned_by: {pick: you}}, do: [{effect: counters, to: {pick: this}, kind: +1/+1, amount: 1}]}

Lazav, Wearer of Faces:
  hash: xnsjvbrq
  lines: [2]
  abilities:
    - when: sacrificed
      subject: {of: you, types: [Clue]}
      do: [{effect: select, to: {pick: chosen, among: {pick: linked}, types: [Creature], up_to: true}}, {effect: pump, copy_of: {pick: affected}}]

Lightning, Army of One:
  hash: vdghfacj
  lines: [2]
  abilities:
    - when: hits_player
      do:
        - {effect: select, to: {pick: other}, as: staggered}
        - {effect: replace, event: damaged, whose: {pick: saved, name: staggered}, times: 2, until: your_next_turn}

Likeness Looter:
  hash: yrymqkmi
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: "{X}"}
      sorcery: true
      targets: [{zone: discard, of: you, types: [Creature], min_cost: {number: x}, max_cost: {number: x}}]
      do: [{effect: pump, copy_of: {pick: target}, keywords: [flying], keep_ability: true, until: it_leaves}]

Matter Reshaper:
  hash: iseikgtv
  abilities:
    - when: dies
      do:
        - {effect: look, reveal: true}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [permanent], max_cost: 3, up_to: true}, into: play}
        - {effect: put, to: {zone: looked_at}, into: hand}

Mosswood Dreadknight:
  hash: nuamknkm
  lines: [2]
  abilities:
    - {when: dies, do: [{effect: may_play, to: {pick: this, zone: discard, of: you}, spell: {types: [Adventure]}, until: your_next_turn_ends}]}

Naga Fleshcrafter:
  hash: dcsjoizb
  lines: [2]
  abilities:
    - when: activated
      zone: discard
      sorcery: true
      cost: {mana: "{2}{U}", do: [{effect: put, to: {pick: this, zone: discard}, into: exile}]}
      targets: [{of: you, types: [Creature], not_types: [Legendary]}]
      do:
        - {effect: counters, to: {pick: target}, kind: +1/+1, amount: 1}
        - {effect: pump, to: {of: you, types: [Creature], not: {pick: target}}, copy_of: {pick: target}}

Nether Spirit:
  hash: lwghqvma
  abilities:
    - when: upkeep
      zone: discard
      if: [{cards: {zone: discard, of: you, types: [Creature], another: true}, at_most: 0}]
      do: [{effect: may, do: [{effect: put, to: {pick: this, zone: discard}, into: play}]}]

Green Goblin:
  hash: zcyfckzs
  lines: [2, 3]
  abilities:
    - {when: always, do: [{effect: tax, to: {of: you, cast_from: [discard], owned_by: {pick: you}}, amount: -2}]}
    - when: always
      do: [{effect: pump, to: {zone: discard, of: you, not_types: [Land]}, abilities: [{when: keyword, keyword: mayhem, cost: {mana_cost_of: {pick: this}}}]}]

Oildeep Gearhulk:
  hash: iivqhxwu
  lines: [2]
  abilities:
    - when: enters
      targets: [{player: any}]
      do:
        - {effect: look, hand: true, at: {pick: target}}
        - {effect: put, to: {pick: chosen, zone: looked_at, up_to: true}, into: discard}
        - {effect: check, if: [{cards: {pick: affected}, at_least: 1}], do: [{effect: draw, who: {pick: target}, amount: 1}]}

Protean Hulk:
  hash: zybnykfu
  abilities:
    - when: dies
      do:
        - effect: search
          to: {pick: chosen, zone: deck, of: you, types: [Creature], count: 100, up_to: true, together: [{cards: {pick: each}, stat: cost, at_most: 6}]}
          into: play

Questing Beast:
  hash: njyrrvit
  lines: [3]
  abilities:
    - {when: always, do: [{effect: forbid, event: prevented, subject: {of: you, types: [Creature]}, tags: [combat]}]}

Relentless Dead:
  hash: yacxjrkz
  lines: [3]
  abilities:
    - when: dies
      targets: [{types: [Zombie, Creature], zone: discard, of: you, another: true}]
      do: [{effect: may, cost: {generic: {cards: {pick: target}, stat: cost}}, do: [{effect: put, to: {pick: target}, into: play}]}]

Valkmira, Protector's Shield:
  hash: bjxxeell
  lines: [2]
  abilities:
    - when: targeted
      subject: {pick: you}
      by: {of: opponent}
      do: &toll [{effect: may, who: {pick: other, controller: true}, cost: {mana: "{1}"}, otherwise: [{effect: counter, to: {pick: other}}]}]
    - {when: targeted, subject: {of: you, another: true, types: [on_battlefield]}, by: {of: opponent}, do: *toll}

Rottenmouth Viper:
  hash: nbragacc
  abilities:
    - when: additional
      cost:
        do: [{effect: sacrifice, to: {pick: chosen, of: you, not_types: [Land], count: 100, up_to: true}}]
        less: {cards: {pick: paid}}
    - when: enters
      do: &blight
        - {effect: counters, to: {pick: this, zone: play}, kind: blight, amount: 1}
        - effect: for_each
          amount: {cards: {pick: this}, counters: blight}
          do:
            - effect: either
              who: {pick: opponent}
              options:
                - {do: [{effect: lose_life, amount: 4}]}
                - {cost: {do: [{effect: sacrifice, to: {pick: chosen, of: you, not_types: [Land]}}]}}
                - {cost: {do: [{effect: put, to: {pick: chosen, zone: hand, of: you}, into: discard}]}}
    - {when: attacks, do: *blight}

Saiba Cryptomancer:
  hash: dffanwzu
  lines: [2]
  abilities:
    - when: enters
      targets: [{types: [Creature]}]
      do: [{effect: counters, to: {pick: target}, kind: +1/+1, amount: 1}, {effect: pump, to: {pick: target, another: true}, keywords: [hexproof]}]

Sanctifier en-Vec:
  hash: yqjlgkva
  lines: [3]
  abilities:
    - {when: always, do: [{effect: replace, event: moves, to: [discard], subject: {any_types: [black, red]}, into: exile}]}

Sentinel of Lost Lore:
  hash: dbltamdf
  abilities:
    - when: enters
      choose: 3
      least: 1
      modes:
        - {targets: [{zone: exile, types: [has_adventure], owned_by: {pick: you}}], do: [{effect: put, to: {pick: target}, into: hand}]}
        - {targets: [{zone: exile, types: [has_adventure], owned_by: {pick: opponent}}], do: [{effect: put, to: {pick: target}, into: deck_bottom}]}
        - {targets: [{player: any}], do: [{effect: put, to: {zone: discard, of: {pick: target}}, into: exile}]}

Serra's Emissary:
  hash: zuvmgdkc
  lines: [3]
  abilities:
    - when: always
      do:
        - {effect: pump, to: {of: you, types: [Creature]}, keywords: [protection from named]}
        - {effect: forbid, event: targeted, subject: {pick: you}, by: {types: [named]}}
        - {effect: forbid, event: attached, subject: {types: [named]}, by: {pick: you}}
        - {effect: replace, event: damaged, subject: {pick: you}, by: {types: [named]}, prevent: true}

Sorin, Ravenous Neonate:
  hash: aowjcjlt
  lines: [4]
  abilities:
    - when: activated
      cost: {loyalty: -6}
      targets: [{types: [Creature]}]
      do:
        - {effect: pump, to: {pick: target}, control: {pick: you}, until: it_leaves}
        - {effect: pump, to: {pick: target}, types: [Vampire], until: it_leaves}
        - effect: check
          if: [{cards: {of: you, types: [white], another: true, not: {pick: target}}, at_least: 1}]
          do: [{effect: counters, to: {pick: target}, kind: lifelink, amount: 1}]

Spider-Punk:
  hash: gkwtgioh
  lines: [3]
  abilities:
    - {when: always, do: [{effect: forbid, event: countered}]}

Stonehorn Dignitary:
  hash: btlgeteo
  abilities:
    - {when: enters, targets: [{player: opponent}], do: [{effect: forbid, event: combat, whose: {pick: target}, uses: 1, until: it_leaves}]}

Sutured Ghoul:
  hash: oagoohde
  lines: [2, 3]
  abilities:
    - {when: entering, do: [{effect: put, to: {pick: chosen, zone: discard, of: you, types: [Creature], count: 100, up_to: true}, into: exile}]}
    - {when: always, do: [{effect: pump, base_power: {cards: {pick: linked}, stat: power}, base_toughness: {cards: {pick: linked}, stat: toughness}}]}

Tasigur, the Golden Fang:
  hash: rbjuxuxx
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: "{2}{G/U}{G/U}"}
      do:
        - {effect: mill, amount: 2}
        - {effect: select, who: {pick: opponent}, to: {pick: chosen, zone: discard, of: {pick: caster}, not_types: [Land]}}
        - {effect: put, to: {pick: affected}, into: hand}

Thornscape Battlemage:
  hash: vxrorxpn
  abilities:
    - {when: kicker, cost: {mana: "{R}"}, label: kicker 1}
    - {when: kicker, cost: {mana: "{W}"}, label: kicker 2}
    - when: enters
      if: [{number: paid, word: kicker 1, at_least: 1}]
      targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
      do: [{effect: damage, to: {pick: target}, amount: 2}]
    - {when: enters, if: [{number: paid, word: kicker 2, at_least: 1}], targets: [{types: [Artifact]}], do: [{effect: destroy, to: {pick: target}}]}

Timeline Culler:
  hash: phafkthh
  lines: [2]
  abilities:
    - when: alternative
      zone: discard
      cost: {mana: "{B}", life: 2}
      label: warp
      entering:
        - effect: later
          at: end_step
          do:
            - {effect: put, to: {pick: that}, into: exile}
            - {effect: mark, to: &warped {pick: that, zone: exile}, word: warped}
            - effect: may_play
              who: {pick: that, owner: true}
              to: *warped
              only: spells
              until: it_leaves
              if: [{events: {event: marked, kind: warped, subject: {pick: that}}, at_most: 0}]

Tokka & Rahzar, Terrible Twos:
  hash: jzozmhhz
  lines: [3]
  abilities:
    - when: cast
      subject: {}
      if: [{cards: {pick: that}, stat: mana_spent, at_most: {cards: {pick: that}, stat: cost, plus: -1}}]
      do: [{effect: damage, to: {pick: that_player}, amount: 3}]

Tribal Forcemage:
  hash: skajdclj
  lines: [2]
  abilities:
    - when: turned_face_up
      do: [{effect: name, a: creature_type, for_now: true}, {effect: pump, to: {types: [Creature, named]}, power: 2, toughness: 2, keywords: [trample]}]

Unlucky Witness:
  hash: cpeqihuf
  abilities:
    - when: dies
      do:
        - {effect: put, to: {pick: top, zone: deck, of: you, count: 2}, into: exile}
        - {effect: may_play, to: {pick: affected, zone: exile}, uses: 1, until: your_next_end_step}

Urza, Lord High Artificer:
  hash: otiegcdp
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: "{5}"}
      do:
        - {effect: shuffle}
        - {effect: put, to: {pick: top, zone: deck, of: you}, into: exile}
        - {effect: may_play, to: {pick: affected, zone: exile}, free: true}

Vampire Hexmage:
  hash: cqrybido
  lines: [2]
  abilities:
    - when: activated
      cost: {do: [{effect: sacrifice, to: {pick: this}}]}
      targets: [{types: [permanent]}]
      do: [{effect: counters, to: {pick: target}, kind: each, amount: {cards: {pick: target}, counters: any, times: -1}}]

Vizier of Remedies:
  hash: gfhxjheg
  abilities:
    - {when: always, do: [{effect: replace, event: counters_added, kind: -1/-1, subject: {of: you, types: [Creature, on_battlefield]}, plus: -1}]}

Volrath's Shapeshifter:
  hash: louxztde
  lines: [1]
  abilities:
    - when: always
      if: [{cards: {among: &top {pick: top, zone: discard, of: you}, types: [Creature]}, at_least: 1}]
      do:
        - effect: pump
          copy_of: *top
          abilities: [{when: activated, cost: {mana: "{2}"}, do: [{effect: put, to: {pick: chosen, zone: hand, of: you}, into: discard}]}]

Yuna, Hope of Spira:
  hash: adbexado
  lines: [1]
  abilities:
    - when: always
      if: [{number: your_turn, at_least: 1}]
      do: [{effect: pump, to: {any_of: [{pick: this}, {of: you, types: [Enchantment, Creature]}]}, keywords: [trample, lifelink, ward 2]}]

Zur, Eternal Schemer:
  hash: hctqhtkf
  lines: [3]
  abilities:
    - when: activated
      cost: {mana: "{1}{W}"}
      targets: [{of: you, types: [Enchantment], not_types: [Aura]}]
      do: [{effect: pump, to: {pick: target}, types: [Creature], base_power: &value {cards: {pick: target}, stat: cost}, base_toughness: *value, until: it_leaves}]
