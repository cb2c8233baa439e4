# Instants that counter spells, or take them over.
Consign to Memory:
  hash: aofqpzne
  lines: [2]
  abilities:
    - when: spell
      targets: [{zones: [stack, abilities], any_of: [{types: [triggered]}, {types: [spell, colorless]}]}]
      do:
        - {effect: counter, to: {pick: target}}

Spider-Sense:
  hash: lbpcnntz
  lines: [2]
  abilities:
    - when: spell
      targets: [{zones: [stack, abilities], any_of: [{types: [spell], any_types: [Instant, Sorcery]}, {types: [triggered]}]}]
      do:
        - {effect: counter, to: {pick: target}}

Pact of Negation:
  hash: imreoohz
  abilities:
    - when: spell
      targets: [{zone: stack}]
      do:
        - {effect: counter, to: {pick: target}}
        - {effect: later, at: upkeep, whose: you, do: [{effect: may, cost: {mana: "{3}{U}{U}"}, otherwise: [{effect: lose}]}]}

Arcane Denial:
  hash: bzitvbyp
  abilities:
    - when: spell
      targets: [{zone: stack}]
      do:
        - {effect: select, to: {pick: target, controller: true}, as: victim}
        - {effect: counter, to: {pick: target}}
        - {effect: later, at: upkeep, do: [{effect: number, who: {pick: saved, name: victim}, most: 2, as: cards}, {effect: draw, who: {pick: saved, name: victim}, amount: {number: saved, word: cards}}]}
        - {effect: later, at: upkeep, do: [{effect: draw, amount: 1}]}

Disrupting Shoal:
  hash: lvoefluv
  abilities:
    - {when: alternative, cost: {do: [{effect: put, to: {pick: chosen, zone: hand, of: you, types: [blue], min_cost: {number: x}, max_cost: {number: x}}, into: exile}]}}
    - when: spell
      targets: [{zone: stack}]
      do:
        - {effect: counter, to: {pick: target, min_cost: {number: x}, max_cost: {number: x}}}

Drown in the Loch:
  hash: jxbtpyae
  abilities:
    - when: spell
      modes:
        - targets: [{zone: stack, if: [{cards: {pick: each}, stat: cost, at_most: {cards: {zone: discard, of: {pick: each, controller: true}}}}]}]
          do: [{effect: counter, to: {pick: target}}]
        - targets: [{types: [Creature], if: [{cards: {pick: each}, stat: cost, at_most: {cards: {zone: discard, of: {pick: each, controller: true}}}}]}]
          do: [{effect: destroy, to: {pick: target}}]

Spell Stutter:
  hash: ppgxocyg
  abilities:
    - when: spell
      targets: [{zone: stack}]
      do:
        - {effect: may, who: {pick: target, controller: true}, cost: {generic: {cards: {types: [Faerie], of: {pick: caster}}, plus: 2}}, otherwise: [{effect: counter, to: {pick: target}}]}

Swallowed by Leviathan:
  hash: uzuqflhv
  abilities:
    - when: spell
      targets: [{zone: stack}]
      do:
        - {effect: surveil, amount: 2}
        - {effect: may, who: {pick: target, controller: true}, cost: {generic: {cards: {zone: discard, of: {pick: caster}}}}, otherwise: [{effect: counter, to: {pick: target}}]}

Dispelling Exhale:
  improves: It names its extra cost.
  hash: jhieatxz
  abilities:
    - {when: kicker, label: behold, cost: {do: [{effect: keyword, keyword: behold, word: Dragon}]}}
    - when: spell
      targets: [{zone: stack}]
      do:
        - effect: check
          if: [{number: paid, word: behold, at_least: 1}]
          do: [{effect: may, who: {pick: target, controller: true}, cost: {mana: "{4}"}, otherwise: [{effect: counter, to: {pick: target}}]}]
          otherwise: [{effect: may, who: {pick: target, controller: true}, cost: {mana: "{2}"}, otherwise: [{effect: counter, to: {pick: target}}]}]

Commandeer:
  hash: dmwbsgsy
  lines: [2]
  abilities:
    - when: spell
      targets: [{zone: stack, not_types: [Creature]}]
      do:
        - {effect: control_spell, to: {pick: target}}
        - {effect: retarget, to: {pick: target}}

Tibalt's Trickery:
  hash: hnfcscjv
  abilities:
    - when: spell
      targets: [{zone: stack}]
      do:
        - {effect: counter, to: {pick: target}}
        - {effect: number, most: 3, at_random: true, as: rolled}
        - {effect: mill, who: {pick: target, controller: true}, amount: {number: saved, word: rolled}}
        - {effect: look, who: {pick: target, controller: true}, reveal: true, until: {not_types: [Land], not: {name_of: {pick: target}}}}
        - {effect: select, to: {pick: affected}, as: hit}
        - {effect: select, to: {zone: looked_at}, as: exiled}
        - {effect: for_each, of: {zone: looked_at}, do: [{effect: put, to: {pick: each}, into: exile}]}
        - {effect: cast, who: {pick: target, controller: true}, to: {pick: saved, name: hit, zone: exile}, free: true}
        - {effect: put, to: {pick: saved, name: exiled, zone: exile}, into: deck_bottom, at_random: true}

Repulsive Mutation:
  hash: qyxafked
  abilities:
    - when: spell
      targets: [{types: [Creature], of: you}, {zone: stack, up_to: true}]
      do:
        - {effect: counters, to: {pick: target}, kind: +1/+1, amount: {number: x}}
        - effect: may
          who: {pick: target, target: 1, controller: true}
          cost: {generic: {cards: {types: [Creature], of: {pick: caster}}, stat: power, take: greatest}}
          otherwise: [{effect: counter, to: {pick: target, target: 1}}]

Invert Polarity:
  hash: prkzibjx
  abilities:
    - when: spell
      targets: [{zone: stack}]
      do:
        - {effect: flip, do: [{effect: control_spell, to: {pick: target}}, {effect: retarget, to: {pick: target}}], otherwise: [{effect: counter, to: {pick: target}}]}

Long River's Pull:
  hash: kavflsdx
  lines: [2]
  abilities:
    - when: spell
      targets: [{zone: stack, types: [Creature], only_if: [{number: paid, word: gift, at_most: 0}]}, {zone: stack, only_if: [{number: paid, word: gift, at_least: 1}]}]
      do:
        - {effect: check, if: [{number: paid, word: gift, at_least: 1}], do: [{effect: counter, to: {pick: target, target: 1}}], otherwise: [{effect: counter, to: {pick: target}}]}

Glen Elendra's Answer:
  hash: otatqery
  lines: [2]
  abilities:
    - when: spell
      do:
        - {effect: counter, to: {zones: [stack, abilities], of: opponent}}
        - {effect: token, name: Faerie, types: [Creature, Faerie, blue, black], power: 1, toughness: 1, amount: {number: done}, abilities: [{when: always, keywords: [flying]}]}
