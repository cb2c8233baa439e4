# The ways to cast a creature or bring it back, and the keywords and keyword actions that make it grow.
keywords:
  dash:  # CR 702.109
    - when: alternative
      cost: $cost
      label: dash
      entering: [{effect: later, at: end_step, do: [{effect: put, to: {pick: that}, into: hand}]}]
    - {when: always, if: [{number: paid, word: dash, at_least: 1}], keywords: [haste]}
  blitz:  # CR 702.152
    - when: alternative
      cost: $cost
      label: blitz
      entering: [{effect: later, at: end_step, do: [{effect: sacrifice, to: {pick: that}}]}]
    - when: always
      if: [{number: paid, word: blitz, at_least: 1}]
      do: [{effect: pump, keywords: [haste], abilities: [{when: dies, do: [{effect: draw, amount: 1}]}]}]
  warp:  # CR 702.185
    - when: alternative
      cost: $cost
      hand_only: true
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
  impending:  # CR 702.176
    - {when: alternative, cost: $cost, label: impending, entering: [{effect: counters, to: {pick: that}, kind: time, amount: $amount}]}
    - when: always
      if: &impending [{number: paid, word: impending, at_least: 1}, {cards: {pick: this}, counters: time, at_least: 1}]
      do: [{effect: pump, lose_types: [Creature]}]
    - {when: end_step, if: *impending, do: [{effect: counters, to: {pick: this}, kind: time, amount: -1}]}
  bestow:  # CR 702.103
    - {when: alternative, cost: $cost, bestow: true, label: bestow}
  disturb:  # CR 702.146
    - {when: alternative, zone: discard, cost: $cost, face: 1, label: disturb}
  emerge:  # CR 702.119
    - when: alternative
      label: emerge
      cost:
        including: $cost
        do: [{effect: sacrifice, to: {pick: chosen, of: you, types: [Creature]}}]
        less: {cards: {pick: paid}, stat: cost}
  mayhem:  # CR 702.187
    - when: alternative
      zone: discard
      cost: $cost
      label: mayhem
      while: [{events: {event: discarded, subject: {pick: this}}, at_least: 1}]
  web-slinging:  # CR 702.188
    - when: alternative
      label: web-slinging
      cost: {including: $cost, do: [{effect: put, to: {pick: chosen, of: you, types: [tapped, Creature]}, into: hand}]}
  offspring:  # CR 702.175
    - {when: kicker, cost: $cost, label: offspring}
    - when: enters
      if: [{number: paid, word: offspring, at_least: 1}]
      do: [{effect: token, copy_of: {pick: this}, except: {effect: pump, base_power: 1, base_toughness: 1}}]
  squad:  # CR 702.157
    - {when: kicker, cost: $cost, label: squad, many: true}
    - when: enters
      if: [{number: paid, word: squad, at_least: 1}]
      do: [{effect: token, copy_of: {pick: this}, amount: {number: paid, word: squad}}]
  spends_no_mana: []  # Payment reads this.
  as_though_flash: []  # CR 609.4. The rules of timing read this, and nothing else takes it for flash.
  echo:  # CR 702.30
    - when: upkeep
      label: echo
      if: [{cards: {pick: this, types: [newly_controlled]}, at_least: 1}]
      do: [{effect: may, cost: $cost, otherwise: [{effect: sacrifice, to: {pick: this}}]}]

  unearth:  # CR 702.84
    - when: activated
      zone: discard
      sorcery: true
      cost: $cost
      label: unearth
      do:
        - {effect: put, to: {pick: this}, into: play}
        - {effect: pump, to: &unearthed {pick: this, zone: play}, keywords: [haste], until: it_leaves}
        - {effect: later, at: end_step, do: [{effect: put, to: *unearthed, into: exile}]}
        - {effect: replace, event: leaves, subject: {pick: this}, to: [hand, discard, deck, command], into: exile, until: it_leaves}
  embalm:  # CR 702.128
    - when: activated
      zone: discard
      sorcery: true
      cost: &from_the_graveyard {including: $cost, do: [{effect: put, to: {pick: this}, into: exile}]}
      label: embalm
      do: [{effect: token, copy_of: {pick: this}, except: {effect: pump, colors: [white], types: [Zombie], no_mana_cost: true}}]
  eternalize:  # CR 702.129
    - when: activated
      zone: discard
      sorcery: true
      cost: *from_the_graveyard
      label: eternalize
      do:
        - effect: token
          copy_of: {pick: this}
          except: {effect: pump, colors: [black], types: [Zombie], no_mana_cost: true, base_power: 4, base_toughness: 4}
  encore:  # CR 702.141
    - when: activated
      zone: discard
      sorcery: true
      cost: *from_the_graveyard
      label: encore
      do:
        - {effect: token, copy_of: {pick: this}}
        - {effect: must_attack, to: {pick: affected}, at: {pick: opponent}}
        - {effect: pump, to: {pick: affected}, keywords: [haste], until: it_leaves}
        - {effect: later, at: end_step, do: [{effect: sacrifice, to: {pick: affected}}]}
  scavenge:  # CR 702.97
    - when: activated
      zone: discard
      sorcery: true
      cost: *from_the_graveyard
      label: scavenge
      targets: [{types: [Creature]}]
      do: [{effect: counters, to: {pick: target}, kind: +1/+1, amount: {cards: {pick: this}, stat: power}}]
  undying:  # CR 702.93
    - when: dies
      if: [{cards: {pick: this}, counters: +1/+1, at_most: 0}]
      do: [{effect: put, to: {pick: this, zone: discard}, into: play, entering: [{effect: counters, to: {pick: that}, kind: +1/+1, amount: 1}]}]
  persist:  # CR 702.79
    - when: dies
      if: [{cards: {pick: this}, counters: -1/-1, at_most: 0}]
      do: [{effect: put, to: {pick: this, zone: discard}, into: play, entering: [{effect: counters, to: {pick: that}, kind: -1/-1, amount: 1}]}]
  afterlife:  # CR 702.135
    - when: dies
      do:
        - effect: token
          name: Spirit
          types: [white, black, Spirit, Creature]
          power: 1
          toughness: 1
          amount: $amount
          abilities: [{when: always, keywords: [flying]}]
  soulshift:  # CR 702.46
    - when: dies
      targets: [{zone: discard, of: you, types: [Spirit], max_cost: $amount}]
      do: [{effect: may, do: [{effect: put, to: {pick: target}, into: hand}]}]

  modular:  # CR 702.43
    - {when: entering, do: [&grow_by {effect: counters, to: {pick: this}, kind: +1/+1, amount: $amount}]}
    - when: dies
      targets: [{types: [Artifact, Creature]}]
      do: [{effect: may, do: [{effect: counters, to: {pick: target}, kind: +1/+1, amount: {cards: {pick: this}, counters: +1/+1}}]}]
  reinforce:  # CR 702.77
    - when: activated
      zone: hand
      cost: {including: $cost, do: [{effect: put, to: {pick: this, zone: hand}, into: discard}]}
      label: reinforce
      targets: [{types: [Creature]}]
      do: [{effect: counters, to: {pick: target}, kind: +1/+1, amount: $amount}]
  outlast:  # CR 702.107
    - when: activated
      sorcery: true
      cost: {including: $cost, tap: true}
      label: outlast
      do: [&grow {effect: counters, to: {pick: this}, kind: +1/+1, amount: 1}]
  evolve:  # CR 702.100
    - when: enters
      subject: {of: you, types: [Creature]}
      if:
        - any:
            - {cards: {pick: that}, stat: power, at_least: &more_than_power {cards: {pick: this}, stat: power, plus: 1}}
            - {cards: {pick: that}, stat: toughness, at_least: &more_than_toughness {cards: {pick: this}, stat: toughness, plus: 1}}
      do: [*grow]
  increment:
    - when: cast
      subject: {of: you}
      if:
        - any:
            - {cards: {pick: that}, stat: mana_spent, at_least: *more_than_power}
            - {cards: {pick: that}, stat: mana_spent, at_least: *more_than_toughness}
      do: [*grow]
  bloodthirst:  # CR 702.54. The X of "bloodthirst X" is not the spell's.
    - when: entering
      if: [{events: &wounds {event: damaged, subject: {pick: opponent}}, at_least: 1}]
      do: [{effect: save, as: x, amount: {events: *wounds, total: true}}, *grow_by]
  fabricate:  # CR 702.123
    - when: enters
      do:
        - effect: may
          cost: {do: [*grow_by]}
          otherwise: [{effect: token, name: Servo, types: [Servo, Artifact, Creature], power: 1, toughness: 1, amount: $amount}]
  graft:  # CR 702.58
    - {when: entering, do: [*grow_by]}
    - when: enters
      subject: {types: [Creature], another: true}
      if: [{cards: {pick: this, zone: play}, counters: +1/+1, at_least: 1}]
      do:
        - effect: check
          if: [{cards: {pick: that, zone: play}, at_least: 1}]
          do:
            - effect: may
              cost:  # A counter is moved whole or not at all (CR 122.5).
                do:
                  - {effect: counters, to: {pick: this}, kind: +1/+1, amount: -1}
                  - {effect: counters, to: {pick: that}, kind: +1/+1, amount: 1}
  devour:  # CR 702.82
    - when: entering
      do:
        - {effect: sacrifice, to: {pick: chosen, of: you, types: [Creature], count: 100, up_to: true}}
        - {effect: counters, to: {pick: this}, kind: +1/+1, amount: {number: done, times: $amount}}
  exhaust: {including: $abilities, once_ever: true, label: exhaust}  # CR 702.177
  riot:  # CR 702.136
    - {when: entering, do: [{effect: may, do: [*grow], otherwise: [{effect: pump, keywords: [haste], until: it_leaves}]}]}
  unleash:  # CR 702.98
    - {when: entering, do: [{effect: may, do: [*grow]}]}
    - {when: always, if: [{cards: {pick: this}, counters: +1/+1, at_least: 1}], keywords: [cannot_block]}
  extort:  # CR 702.101
    - when: cast
      subject: {of: you}
      do:
        - effect: may
          cost: {mana: "{W/B}"}
          do: [{effect: lose_life, who: {pick: opponent}, amount: 1}, {effect: gain_life, amount: {number: done}}]

actions:
  adapt:  # CR 701.46
    - {effect: check, if: [{cards: {pick: this}, counters: +1/+1, at_most: 0}], do: [*grow_by]}
  monstrosity:  # CR 701.37
    - effect: check
      if: [{cards: {pick: this}, mark: monstrous, at_most: 0}]
      do: [*grow_by, {effect: mark, to: {pick: this}, word: monstrous}]
  explore:  # CR 701.44
    - effect: for_each
      of: $to
      do:
        - effect: check
          who: {pick: each, controller: true}
          if: []
          do:
            - {effect: look, reveal: true}
            - effect: check
              if: [{cards: {zone: looked_at, types: [Land]}, at_least: 1}]
              do: [{effect: put, to: {zone: looked_at}, into: hand}]
              otherwise:
                - {effect: counters, to: {pick: each, zone: play}, kind: +1/+1, amount: 1}
                - {effect: put, to: {pick: chosen, zone: looked_at, up_to: true}, into: discard}
  connive:  # CR 701.50
    - {effect: save, as: connive, amount: $amount}
    - effect: for_each
      of: $to
      do:
        - {effect: draw, who: &conniver {pick: each, controller: true}, amount: &connive {number: saved, word: connive}}
        - {effect: put, who: *conniver, to: {pick: chosen, zone: hand, of: you, count: *connive}, into: discard}
        - {effect: counters, to: {pick: each, zone: play}, kind: +1/+1, amount: {cards: {pick: affected, not_types: [Land]}}}
  amass:  # CR 701.47
    - {effect: save, as: amass, amount: $amount}
    - effect: check
      if: [{cards: {of: you, types: [Army, Creature]}, at_most: 0}]
      do: [{effect: token, name: $word Army, types: [black, $word, Army, Creature], power: 0, toughness: 0}]
    - {effect: counters, to: {pick: chosen, of: you, types: [Army, Creature]}, kind: +1/+1, amount: {number: saved, word: amass}}
    - {effect: pump, to: {pick: affected, not_types: [$word]}, types: [$word], until: it_leaves}
  bolster:  # CR 701.39
    - effect: counters
      to: {pick: chosen, of: you, types: [Creature], max_toughness: {cards: {of: you, types: [Creature]}, stat: toughness, take: least}}
      kind: +1/+1
      amount: $amount
  endure:  # CR 701.63
    - {effect: save, as: endure, amount: $amount}
    - effect: check
      if: [{number: saved, word: endure, at_least: 1}]
      do:
        - effect: may
          who: {including: $to, controller: true}
          cost: {do: [{effect: counters, to: {including: $to, zone: play}, kind: +1/+1, amount: $amount}]}
          otherwise: [{effect: token, name: Spirit, types: [white, Spirit, Creature], power: $amount, toughness: $amount}]
