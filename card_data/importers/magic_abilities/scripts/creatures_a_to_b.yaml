# Creatures whose names begin with A to B.
Aang, Swift Savior:
  hash: eollcuat
  lines: [3]
  abilities:
    - when: enters
      targets: [{zones: [play, stack], any_types: [Creature, spell], another: true, up_to: true}]
      do: [{effect: keyword, keyword: airbend, to: {pick: target}}]
Acererak the Archlich:
  hash: lmawizyv
  lines: [1]
  abilities:
    - when: enters
      if: [{cards: {pick: you}, mark: Tomb of Annihilation, at_most: 0}]
      do: [{effect: put, to: {pick: this}, into: hand}, {effect: keyword, keyword: venture into the dungeon}]
Adeline, Resplendent Cathar:
  hash: jyevaoml
  lines: [3]
  abilities:
    - when: attack
      do:
        - effect: token
          name: Human
          types: [white, Human, Creature]
          power: 1
          toughness: 1
          tapped: true
          entering: [{effect: join_attack, to: {pick: that}, at: {player: opponent, any_types: [Planeswalker]}}]
Ajani, Nacatl Avenger:
  hash: grubgblp
  lines: [2, 3]
  abilities:
    - when: activated
      cost: {loyalty: 0}
      do:
        - {effect: token, name: Cat Warrior, types: [white, Cat, Warrior, Creature], power: 2, toughness: 1}
        - effect: check
          if: &red_permanent [{cards: {of: you, types: [red], another: true}, at_least: 1}]
          do:
            - effect: when_you_do
              targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
              do: [{effect: check, if: *red_permanent, do: [{effect: damage, to: {pick: target}, amount: {cards: {of: you, types: [Creature]}}}]}]
    - when: activated
      cost: {loyalty: -4}
      do:
        - {effect: select, who: {pick: opponent}, to: {pick: chosen, of: you, types: [Artifact], not_types: [Land]}, as: artifact}
        - {effect: select, who: {pick: opponent}, to: {pick: chosen, of: you, types: [Creature], not_types: [Land]}, as: creature}
        - {effect: select, who: {pick: opponent}, to: {pick: chosen, of: you, types: [Enchantment], not_types: [Land]}, as: enchantment}
        - {effect: select, who: {pick: opponent}, to: {pick: chosen, of: you, types: [Planeswalker], not_types: [Land]}, as: planeswalker}
        - effect: sacrifice
          who: {pick: opponent}
          to:
            of: you
            not_types: [Land]
            not: {any_of: [{pick: saved, name: artifact}, {pick: saved, name: creature}, {pick: saved, name: enchantment}, {pick: saved, name: planeswalker}]}
Ambitious Augmenter:
  hash: osingyfo
  lines: [2]
  abilities:
    - when: dies
      if: [{cards: {pick: this}, counters: any, at_least: 1}]
      do:
        - {effect: token, name: Fractal, types: [green, blue, Fractal, Creature], power: 0, toughness: 0}
        - {effect: same_counters, to: {pick: affected}}
Amped Raptor:
  hash: cukipbrk
  lines: [2]
  abilities:
    - when: enters
      do:
        - {effect: counters, to: {pick: you}, kind: energy, amount: 2}
        - effect: check
          if: [{cards: {pick: this, cast_from: [hand], owned_by: {pick: you}}, at_least: 1}]
          do:
            - {effect: look, reveal: true, until: {not_types: [Land]}}
            - {effect: select, to: {pick: affected}, as: hit}
            - {effect: for_each, of: {zone: looked_at}, do: [{effect: put, to: {pick: each}, into: exile}]}
            - {effect: cast, to: {pick: saved, name: hit}, cost: {energy: {cards: {pick: this}, stat: cost}}}
Angel of Serenity:
  hash: mipyarfv
  lines: [2, 3]
  abilities:
    - when: enters
      targets: [{zones: [play, discard], types: [Creature], another: true, count: 3, up_to: true}]
      do: [{effect: may, do: [{effect: put, to: {pick: target}, into: exile}]}]
    - {when: leaves, do: [{effect: put, to: {pick: linked}, into: hand}]}
Anointed Peacekeeper:
  hash: qdyzqpqi
  lines: [2, 3, 4]
  abilities:
    - {when: entering, do: [{effect: look, hand: true, at: {pick: opponent}}, {effect: name, a: card_name}]}
    - {when: always, do: [{effect: tax, to: {of: opponent, types: [named]}, amount: 2}]}
    - {when: always, do: [{effect: tax, to: {types: [named]}, abilities: true, amount: 2}]}
Arachne, Psionic Weaver:
  hash: izimhywy
  lines: [2, 3]
  abilities:
    - when: entering
      do:
        - {effect: look, hand: true, at: {pick: opponent}}
        - {effect: name, a: card_type, among: [Instant, Sorcery, Artifact, Enchantment, Planeswalker, Battle, Kindred, Land]}
    - {when: always, do: [{effect: tax, to: {types: [named]}, amount: 1}]}
Arcbound Tracker:
  hash: yzhvsgmn
  lines: [3]
  abilities:
    - when: cast
      subject: {of: you}
      while: [{events: {event: cast, whose: you}, at_least: 2}]
      do: [{effect: counters, to: {pick: this}, kind: +1/+1, amount: 1}]
Archon of Valor's Reach:
  hash: ngnkaryo
  lines: [2, 3]
  abilities:
    - {when: entering, do: [{effect: name, a: card_type, among: [Instant, Sorcery, Artifact, Enchantment, Planeswalker]}]}
    - {when: always, do: [{effect: forbid, event: cast, subject: {types: [named]}}]}
Argentum Masticore:
  hash: mbaetnca
  lines: [2]
  abilities:
    - when: upkeep
      do:
        - effect: may
          cost: {do: [{effect: put, to: {pick: chosen, zone: hand, of: you}, into: discard}]}
          do:
            - {effect: save, as: value, amount: {cards: {pick: paid}, stat: cost}}
            - effect: when_you_do
              targets: [{of: opponent, not_types: [Land], max_cost: {number: saved, word: value}}]
              do: [{effect: destroy, to: {pick: target}}]
          otherwise: [{effect: sacrifice, to: {pick: this}}]
Atraxa, Grand Unifier:
  hash: mywnbjyk
  lines: [2]
  abilities:
    - when: enters
      do:
        - {effect: look, amount: 10, reveal: true}
        - {effect: put, to: {pick: chosen, zone: looked_at, count: 100, up_to: true, different: card_types}, into: hand}
        - {effect: put, to: {zone: looked_at}, into: deck_bottom, at_random: true}
Aurora Awakener:
  hash: frtrfolj
  lines: [2]
  abilities:
    - when: enters
      do:
        - {effect: look, reveal: true, until: {types: [permanent]}, amount: {cards: {of: you}, stat: colors}}
        - {effect: put, to: {pick: chosen, zone: looked_at, types: [permanent], count: 100, up_to: true}, into: play}
        - {effect: put, to: {zone: looked_at}, into: deck_bottom, at_random: true}
Aven Interrupter:
  hash: lravjbuu
  lines: [4]
  abilities: [{when: always, do: [{effect: tax, to: {of: opponent, cast_from: [discard, exile]}, amount: 2}]}]
Azure Fleet Admiral:
  hash: vlaqlzpe
  lines: [2]
  abilities: [{when: always, do: [{effect: forbid, event: blocked_by, subject: {pick: this}, by: {of: {zone: command, card_name: The Monarch}}}]}]
Bane of the Living:
  hash: cwxargig
  lines: [2]
  abilities: [{when: turned_face_up, do: [{effect: pump, to: {types: [Creature]}, power: {number: x, times: -1}, toughness: {number: x, times: -1}}]}]
Banewhip Punisher:
  hash: qfpbxlxu
  lines: [2]
  abilities:
    - when: activated
      cost: {mana: "{B}", do: [{effect: sacrifice, to: {pick: this}}]}
      targets: [{types: [Creature], with_counter: -1/-1}]
      do: [{effect: destroy, to: {pick: target}}]
Battlefield Scrounger:
  hash: wjqywegz
  abilities:
    - when: activated
      cost: {do: [{effect: put, to: {pick: chosen, zone: discard, of: you, count: 3}, into: deck_bottom}]}
      once: true
      if: [{cards: {zone: discard, of: you}, at_least: 7}]
      do: [{effect: pump, power: 3, toughness: 3}]
Birgi, God of Storytelling:
  hash: vbcpnjpq
  lines: [2]
  abilities: [{when: keyword, keyword: boast twice}]
Bloodbraid Marauder:
  hash: nvhnedto
  lines: [2]
  abilities: [{when: keyword, keyword: cascade, while: [{cards: {zone: discard, of: you}, stat: card_types, at_least: 4}]}]
Bloodspore Thrinax:
  hash: wbdqgfbp
  lines: [2]
  abilities:
    - when: always
      do:
        - effect: replace
          event: entering
          subject: {of: you, types: [Creature], another: true}
          also: [{effect: counters, to: {pick: that}, kind: +1/+1, amount: {cards: {pick: this}, counters: +1/+1}}]
Bloom Tender:
  hash: iqakmtqb
  abilities:
    - when: mana
      cost: {tap: true}
      do:
        - {effect: check, if: [{cards: {of: you, types: [white]}, at_least: 1}], do: [{effect: add_mana, makes: [W]}]}
        - {effect: check, if: [{cards: {of: you, types: [blue]}, at_least: 1}], do: [{effect: add_mana, makes: [U]}]}
        - {effect: check, if: [{cards: {of: you, types: [black]}, at_least: 1}], do: [{effect: add_mana, makes: [B]}]}
        - {effect: check, if: [{cards: {of: you, types: [red]}, at_least: 1}], do: [{effect: add_mana, makes: [R]}]}
        - {effect: check, if: [{cards: {of: you, types: [green]}, at_least: 1}], do: [{effect: add_mana, makes: [G]}]}
Boiling Rock Rioter:
  hash: gwpydxso
  lines: [3]
  abilities:
    - when: attacks
      do: [{effect: cast, to: {pick: chosen, among: {pick: linked}, owned_by: {pick: you}, types: [Ally]}, spell: {types: [Ally]}}]
Brigid, Doun's Mind:
  hash: vulzbqzf
  lines: [1]
  abilities: [{when: mana, cost: {tap: true}, do: [{effect: add_mana, makes: [G, W], amount: {cards: {of: you, types: [Creature], another: true}}}]}]
Bringer of the Last Gift:
  hash: tvieipaq
  lines: [2]
  abilities:
    - when: enters
      if: [{cards: {pick: this, types: [cast_by_you]}, at_least: 1}]
      do:
        - {effect: select, to: {zone: discard, types: [Creature]}, as: buried}
        - {effect: sacrifice, who: {pick: players}, to: {of: you, types: [Creature], another: true}}
        - {effect: put, to: {pick: saved, name: buried, zone: discard}, into: play}
Broadside Bombardiers:
  hash: cwqsuand
  lines: [2]
  abilities:
    - when: keyword
      keyword: boast
      abilities:
        - when: activated
          cost: {do: [{effect: sacrifice, to: {pick: chosen, of: you, any_types: [Creature, Artifact], another: true}}]}
          targets: [{player: any, any_types: [Creature, Planeswalker, Battle]}]
          do: [{effect: damage, to: {pick: target}, amount: {cards: {pick: paid}, stat: cost, plus: 2}}]
