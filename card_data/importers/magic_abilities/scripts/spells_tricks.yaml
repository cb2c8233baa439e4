# Instants and sorceries that strengthen, protect or make creatures, or change the rules for a turn.
Prismatic Strands:
  hash: bajbakdc
  lines: [1]
  abilities:
    - when: spell
      do:
        - {effect: name, a: color, for_now: true}
        - {effect: replace, event: deals_damage, subject: {types: [named]}, prevent: true}

Siren's Ruse:
  improves: It asks what the creature was before it left.
  hash: cjufcfmj
  abilities:
    - when: spell
      targets: [{types: [Creature], of: you}]
      do:
        - {effect: save, as: pirates, amount: {cards: {pick: target, types: [Pirate]}}}
        - {effect: put, to: {pick: target}, into: exile}
        - {effect: put, to: {pick: target}, into: play}
        - {effect: check, if: [{number: saved, word: pirates, at_least: 1}], do: [{effect: draw, amount: 1}]}

Veil of Summer:
  hash: ljwlealr
  abilities:
    - when: spell
      do:
        - {effect: check, if: [{events: {event: cast, whose: opponent, subject: {any_types: [blue, black]}}, at_least: 1}], do: [{effect: draw, amount: 1}]}
        - {effect: forbid, event: countered, subject: {of: you, types: [spell]}}
        - {effect: forbid, event: targeted, subject: {pick: you}, by: {of: opponent, any_types: [blue, black]}}
        - effect: pump
          to: {of: you}
          abilities: [{when: always, label: hexproof, do: [{effect: forbid, event: targeted, subject: {pick: this}, by: {of: opponent, any_types: [blue, black]}}]}]

Surge of Salvation:
  hash: nipaykqg
  abilities:
    - when: spell
      do:
        - {effect: forbid, event: targeted, subject: {pick: you}, by: {of: opponent}}
        - {effect: pump, to: {of: you}, keywords: [hexproof]}
        - {effect: replace, event: damaged, subject: {of: you, types: [Creature]}, by: {any_types: [black, red]}, prevent: true}

Forth Eorlingas!:
  hash: nestvgyv
  abilities:
    - when: spell
      do:
        - effect: token
          name: Human Knight
          types: [Creature, Human, Knight, red]
          power: 2
          toughness: 2
          amount: {number: x}
          abilities: [{when: always, keywords: [trample, haste]}]
        - {effect: watch, trigger: {when: hits_player, batch: true, subject: {of: you, types: [Creature]}, do: [{effect: emblem, name: The Monarch}]}}

Full Bore:
  hash: wosqmkgd
  abilities:
    - when: spell
      targets: [{types: [Creature], of: you}]
      do:
        - {effect: pump, to: {pick: target}, power: 3, toughness: 2}
        - {effect: check, if: [{number: paid, word: warp, cards: {pick: target}, at_least: 1}], do: [{effect: pump, to: {pick: target}, keywords: [trample, haste]}]}

Hidden Strings:
  hash: gdvjamni
  lines: [1]
  abilities:
    - when: spell
      targets: [{types: [permanent]}, {types: [permanent], not: {pick: target}}]
      do:
        - {effect: either, options: [{do: [{effect: untap, to: {pick: target}}]}, {do: [{effect: tap, to: {pick: target}}]}, {}]}
        - {effect: either, options: [{do: [{effect: untap, to: {pick: target, target: 1}}]}, {do: [{effect: tap, to: {pick: target, target: 1}}]}, {}]}

Abeyance:
  hash: wulelosa
  abilities:
    - when: spell
      targets: [{player: any}]
      do:
        - {effect: forbid, event: cast, whose: {pick: target}, subject: {any_types: [Instant, Sorcery]}}
        - {effect: forbid, event: activates, whose: {pick: target}, not_tags: [mana]}
        - {effect: draw, amount: 1}

Nourishing Shoal:
  hash: oulaogsr
  lines: [1]
  abilities:
    - {when: alternative, cost: {do: [{effect: put, to: {pick: chosen, zone: hand, of: you, types: [green], min_cost: {number: x}, max_cost: {number: x}}, into: exile}]}}

Flash:
  hash: ykrzpsty
  abilities:
    - when: spell
      do:
        - {effect: put, to: {pick: chosen, zone: hand, of: you, types: [Creature], up_to: true}, into: play, as: flashed}
        - effect: check
          if: [{cards: {pick: saved, name: flashed, zone: play}, at_least: 1}]
          do: [{effect: may, cost: {mana_cost_of: {pick: saved, name: flashed}, less: 2}, otherwise: [{effect: sacrifice, to: {pick: saved, name: flashed}}]}]

Rite of Flame:
  hash: kzcjlrqd
  abilities:
    - when: spell
      do:
        - {effect: add_mana, makes: [R], amount: {cards: {zone: discard, card_name: Rite of Flame}, plus: 2}}

Embiggen:
  hash: fycyfwyk
  abilities:
    - when: spell
      targets: [{types: [Creature], not_types: [Brushwagg]}]
      do:
        - {effect: pump, to: {pick: target}, power: {cards: {pick: target}, stat: types}, toughness: {cards: {pick: target}, stat: types}}

Battlefield Improvisation:
  hash: pzjkcaag
  abilities:
    - when: spell
      targets: [{types: [Creature]}]
      do:
        - {effect: pump, to: {pick: target}, power: 2, toughness: 2}
        - effect: check
          if: [{cards: {pick: target, types: [attacking]}, at_least: 1}]
          do:
            - {effect: select, to: {pick: chosen, of: you, types: [Equipment], count: 100, up_to: true}}
            - {effect: attach, what: {pick: affected}, to: {pick: target}}

Academic Dispute:
  hash: iaqrcniq
  abilities:
    - when: spell
      targets: [{types: [Creature]}]
      do:
        - {effect: must_block, to: {pick: target}}
        - {effect: may, do: [{effect: pump, to: {pick: target}, keywords: [reach]}]}
        - {effect: keyword, keyword: learn}

Vision Charm:
  hash: zmhyptdn
  abilities:
    - when: spell
      modes:
        - {targets: [{player: any}], do: [{effect: mill, who: {pick: target}, amount: 4}]}
        - do:
            - effect: name
              a: word
              among: [Plains, Island, Swamp, Mountain, Forest, Cave, Desert, Gate, Lair, Locus, Mine, Planet, Power-Plant, Sphere, Tower, Town, Urza's]
              for_now: true
            - {effect: select, to: {types: [Land, named]}, as: lands}
            - {effect: name, a: basic_type, for_now: true}
            - {effect: pump, to: {pick: saved, name: lands}, only_types: [named]}
        - {targets: [{types: [Artifact]}], do: [{effect: phase_out, to: {pick: target}}]}

Hallowed Moonlight:
  hash: njjobxky
  abilities:
    - when: spell
      do:
        - {effect: replace, event: entering, subject: {types: [Creature], not_types: [was_cast]}, also: [{effect: put, to: {pick: that}, into: exile}]}
        - {effect: draw, amount: 1}

Irencrag Feat:
  hash: ijacsgsl
  abilities:
    - when: spell
      do:
        - {effect: add_mana, makes: [R], amount: 7}
        - {effect: save, as: earlier, amount: {events: {event: cast, whose: you}}}
        - {effect: forbid, event: cast, whose: you, if: [{events: {event: cast, whose: you}, at_least: {number: saved, word: earlier, plus: 1}}]}

Apostle's Blessing:
  hash: vilflufh
  abilities:
    - when: spell
      targets: [{any_types: [Artifact, Creature], of: you}]
      do:
        - effect: either
          options:
            - do: [{effect: name, a: color, for_now: true}, {effect: pump, to: {pick: target}, keywords: [protection from named]}]
            - do: [{effect: pump, to: {pick: target}, keywords: [protection from Artifact]}]

Turnabout:
  hash: jfvmqroh
  abilities:
    - when: spell
      targets: [{player: any}]
      do:
        - {effect: name, a: word, among: [Land, Creature, Artifact], for_now: true}
        - {effect: either, options: [{do: [{effect: untap, to: {types: [named], of: {pick: target}}}]}, {do: [{effect: tap, to: {types: [named], of: {pick: target}}}]}]}

The Last Ronin's Technique:
  hash: cvodpktr
  lines: [2]
  abilities:
    - when: spell
      do:
        - effect: check
          if: [{number: paid, word: sneak, at_least: 1}]
          do: [{effect: token, name: Ninja Turtle Spirit, types: &ninja [Creature, Ninja, Turtle, Spirit, white], power: 1, toughness: 1, amount: 3, tapped: true, attacking: true}]
          otherwise: [{effect: token, name: Ninja Turtle Spirit, types: *ninja, power: 1, toughness: 1, amount: 3}]

Invigorate:
  hash: jjrvjpsb
  lines: [1]
  abilities:
    - {when: alternative, if: [{cards: {of: you, types: [Forest]}, at_least: 1}], cost: {do: [{effect: gain_life, who: {pick: opponent}, amount: 3}]}}

Bonus Round:
  hash: rlosuwra
  abilities:
    - when: spell
      do:
        - {effect: watch, trigger: {when: cast, subject: {any_types: [Instant, Sorcery]}, do: [{effect: copy, who: {pick: that_player}, to: {pick: that}}]}}

Faebloom Trick:
  hash: rlybdesm
  abilities:
    - when: spell
      do:
        - {effect: token, name: Faerie, types: [Creature, Faerie, blue], power: 1, toughness: 1, amount: 2, abilities: [{when: always, keywords: [flying]}]}
        - {effect: when_you_do, targets: [{types: [Creature], of: opponent}], do: [{effect: tap, to: {pick: target}}]}

March of Swirling Mist:
  hash: pchcqhit
  abilities:
    - {when: additional, cost: {do: [{effect: put, to: {pick: chosen, zone: hand, of: you, types: [blue], count: 100, up_to: true}, into: exile}], less: {cards: {pick: paid}, times: 2}}}
    - when: spell
      targets: [{types: [Creature], count: {number: x}, up_to: true}]
      do:
        - {effect: phase_out, to: {pick: target}}

Spore Cloud:
  hash: epmenfji
  abilities:
    - when: spell
      do:
        - {effect: tap, to: {types: [Creature, blocking]}}
        - {effect: replace, event: damaged, tags: [combat], prevent: true}
        - {effect: pump, to: {types: [Creature], any_types: [attacking, blocking]}, keywords: [cannot_untap], until: its_next_untap}

High Tide:
  hash: cadtojml
  abilities:
    - when: spell
      do:
        - {effect: extra_mana, to: {types: [Island]}, makes: [U]}
