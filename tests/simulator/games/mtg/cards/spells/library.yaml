Flow State takes two with both kinds in the graveyard:
  mana: UU
  hand: [Flow State]
  discard: [Opt, Duress]
  deck: [Grizzly Bears, Memnite, Shock]
  do: [Cast Flow, Choose Grizzly Bears, Choose Shock]
  then: {hand: [Grizzly Bears, Shock], top: [Scaled Wurm]}

Flow State does not count itself:
  mana: UU
  hand: [Flow State]
  discard: [Opt]
  deck: [Grizzly Bears]
  do: [Cast Flow, Choose Grizzly Bears]
  then: {hand: [Grizzly Bears]}

Accumulate Wisdom takes all with three Lessons:
  mana: UU
  hand: [Accumulate Wisdom]
  discard: [Boomerang Basics, Boomerang Basics, Boomerang Basics]
  do: [Cast Accumulate]
  then: {hand: 3}

Winding Way takes the chosen type:
  mana: GG
  hand: [Winding Way]
  deck: [Forest, Grizzly Bears, Opt, Forest]
  do: [Cast Winding, land]
  then: {hand: [Forest, Forest], discard: [Grizzly Bears, Opt, Winding Way]}

Lead the Stampede takes only the revealed:
  mana: GGG
  hand: [Lead the Stampede]
  deck: [Grizzly Bears, Opt]
  do: [Cast Lead, 'Yes', Choose Grizzly Bears, Done, In this order]
  then: {hand: [Grizzly Bears]}

Intuition lets the opponent choose:
  mana: UUU
  hand: [Intuition]
  deck: [Grizzly Bears, Opt, Shock]
  do: [Cast Intuition, Choose Grizzly Bears, Choose Opt, Choose Shock, Choose Opt]
  then: {hand: [Opt], discard: [Grizzly Bears, Shock, Intuition]}

Gifts Ungiven buries both of two cards:
  mana: UUUU
  hand: [Gifts Ungiven]
  deck: [Grizzly Bears, Opt, Opt]
  do: [Cast Gifts, Choose Grizzly Bears, Choose Opt, Done]
  then: {hand: [], discard: [Grizzly Bears, Opt, Gifts Ungiven]}

Doomsday leaves five cards in order:
  mana: BBB
  life: 7
  hand: [Doomsday]
  deck: [Grizzly Bears, Opt, Shock, Memnite]
  discard: [Duress, Forest]
  do: [Cast Doomsday, Choose Grizzly Bears, Choose Opt, Choose Shock, Choose Memnite, Choose Duress, Choose Duress, Choose Opt, In this order]
  then: {top: [Duress, Opt], deck: 5, life: 3, discard: [Doomsday]}

Fact or Fiction gives the chosen pile:
  mana: UUUU
  hand: [Fact or Fiction]
  deck: [Grizzly Bears, Opt, Shock]
  do: [Cast Fact, Choose Opt, Choose Shock, Done, pile of Opt]
  then: {hand: [Opt, Shock], discard: 4}

Summoner's Pact unpaid loses:
  hand: [Summoner's Pact]
  deck: [Grizzly Bears]
  do: [Cast Summoner, Choose Grizzly Bears, End turn, End turn]
  then: {winner: 1}

Cache Grab makes Food for a Squirrel:
  mana: GG
  hand: [Cache Grab]
  deck: [Squirrel Sovereign]
  do: [Cast Cache, Choose Squirrel]
  then: {hand: [Squirrel Sovereign], play: [Food]}

Burning Wish finds a sorcery and is exiled:
  mana: RR
  hand: [Burning Wish]
  sideboard: [Duress, Opt]
  do: [Cast Burning, Choose Duress]
  then: {hand: [Duress], exile: [Burning Wish]}

Cunning Wish offers only instants:
  mana: UUU
  hand: [Cunning Wish]
  sideboard: [Duress, Opt]
  do: [Cast Cunning]
  then: {can: [Opt, None], cannot: [Duress]}

Living Wish finds a land:
  mana: GG
  hand: [Living Wish]
  sideboard: [Forest]
  do: [Cast Living, Choose Forest]
  then: {hand: [Forest], exile: [Living Wish]}

Glimpse the Impossible makes Spawn of what is left:
  mana: RRR
  hand: [Glimpse the Impossible]
  deck: [Memnite]
  do: [Cast Glimpse, Cast Memnite, End turn]
  then: {play: [Memnite, Eldrazi Spawn, Eldrazi Spawn], exile: []}

Archdruid's Charm puts a land onto the battlefield:
  mana: GGG
  hand: [Archdruid's Charm]
  deck: [Dryad Arbor]
  do: [Cast Archdruid, Choose Dryad]
  then: {play: [Dryad Arbor], hand: []}

Valakut Awakening draws one more:
  mana: RRR
  hand: [Valakut Awakening, Opt, Shock]
  do: [Cast Valakut, In this order]
  then: {hand: [Scaled Wurm, Scaled Wurm, Scaled Wurm]}

Eldritch Evolution goes up by two:
  mana: GGG
  hand: [Eldritch Evolution]
  play: [Memnite]
  deck: [Grizzly Bears, Centaur Courser]
  do: [Cast Eldritch]
  then: {can: [Choose Grizzly Bears], cannot: [Centaur]}

Sea Gate Restoration lifts the hand limit:
  mana: UUUUUUU
  hand: [Sea Gate Restoration, Duress, Duress, Duress, Duress]
  do: [Cast Sea, End turn]
  then: {hand: 9, active: 1}

Gamble may discard what it found:
  mana: R
  hand: [Gamble]
  deck: [Opt]
  do: [Cast Gamble, Choose Opt]
  then: {discard: [Opt, Gamble]}

Transmute Artifact pays the difference:
  mana: UUU
  hand: [Transmute Artifact]
  play: [Memnite]
  deck: [Sol Ring]
  do: [Cast Transmute, Choose Sol, 'Yes']
  then: {play: [Sol Ring]}

Transmute Artifact buries what is not paid for:
  mana: UU
  hand: [Transmute Artifact]
  play: [Memnite]
  deck: [Sol Ring]
  do: [Cast Transmute, Choose Sol]
  then: {discard: [Memnite, Sol Ring, Transmute Artifact]}

Waterlogged Teachings finds a card with flash:
  mana: UUUU
  hand: [Waterlogged Teachings]
  deck: [Ambush Viper, Opt, Grizzly Bears]
  do: [Cast Waterlogged]
  then: {can: [Ambush, Opt], cannot: [Grizzly Bears]}

Mystical Teachings has flashback:
  mana: BBBBBB
  discard: [Mystical Teachings]
  deck: [Ambush Viper]
  do: [Cast Mystical, Choose Ambush]
  then: {hand: [Ambush Viper]}

Michelangelo's Technique keeps to six mana:
  mana: GGGGG
  hand: [Michelangelo's Technique]
  deck: [Grizzly Bears, Shivan Dragon, Centaur Courser]
  do: [Cast Michel, Choose Grizzly Bears]
  then: {can: [Centaur], cannot: [Shivan]}

Emergent Ultimatum casts the two that are left:
  mana: BBGGGUU
  hand: [Emergent Ultimatum]
  deck: [Grizzly Bears, Shivan Dragon]
  do: [Cast Emergent, Choose Grizzly Bears, Choose Shivan, Choose Scaled, Choose Shivan, Cast Grizzly Bears, Cast Scaled]
  then: {play: [Grizzly Bears, Scaled Wurm], exile: [Emergent Ultimatum]}

Breakthrough keeps X cards:
  mana: UU
  hand: [Breakthrough]
  deck: [Opt]
  do: [Cast Breakthrough, X = 1, Choose Opt]
  then: {hand: [Opt]}

Tainted Indulgence keeps both with five mana values:
  mana: UB
  hand: [Tainted Indulgence]
  discard: [Forest, Opt, Grizzly Bears, Divination, Shivan Dragon]
  do: [Cast Tainted]
  then: {hand: 2}

Improvisation Capstone comes back each turn:
  mana: RRRRRRR
  hand: [Improvisation Capstone]
  deck: [Grizzly Bears, Centaur Courser]
  do: [Cast Improv, Cast Grizzly Bears, Cast Centaur, End turn, End turn, Cast Improv, Cast Scaled, End turn, End turn, Cast Improv, 'No']
  then: {play: [Grizzly Bears, Centaur Courser, Scaled Wurm], exile: [Improvisation Capstone, Scaled Wurm], cannot: [Cast Improv]}

Tasha's Hideous Laughter stops at twenty:
  mana: UUU
  hand: [Tasha's Hideous Laughter]
  their_deck: [Forest, Grizzly Bears, Grizzly Bears]
  do: [Cast Tasha]
  then: {their_exile: 5}

Ad Nauseam repeats at will:
  mana: BBBBB
  hand: [Ad Nauseam]
  deck: [Grizzly Bears, Opt]
  do: [Cast Ad, 'Yes', 'No']
  then: {hand: [Grizzly Bears, Opt], life: 17}

Visions of Beyond looks at one graveyard:
  mana: U
  hand: [Visions of Beyond]
  discard: [Opt]
  their_discard: [Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt, Opt]
  do: [Cast Visions]
  then: {hand: 1}

Quiet Speculation finds flashback:
  mana: UU
  hand: [Quiet Speculation]
  deck: [Deep Analysis, Opt]
  do: [Cast Quiet, Target Player 1, Choose Deep]
  then: {discard: [Deep Analysis, Quiet Speculation]}

Peer into the Abyss rounds up:
  mana: BBBBBBB
  hand: [Peer into the Abyss]
  their_deck: [Opt]
  their_life: 7
  do: [Cast Peer, Target Player 2]
  then: {their_hand: 5, their_life: 3}

Lim-Dûl's Vault digs for life:
  mana: UB
  hand: [Lim-Dûl's Vault]
  deck: [Opt, Opt, Opt, Opt, Opt, Shock]
  do: [Cast Lim, 'Yes', 'No', Choose Shock]
  then: {top: [Shock, Scaled Wurm, Scaled Wurm, Scaled Wurm, Scaled Wurm], life: 19}

Jeska's Will has one mode without a commander:
  mana: RRR
  hand: [Jeska's Will, Grizzly Bears, Goblin Piker]
  their_hand: [Opt, Opt]
  do: [Cast Jeska, add, Cast Goblin]
  then: {play: [Goblin Piker], exile: []}

Browbeat draws only if nobody takes the damage:
  mana: RRR
  hand: [Browbeat]
  do: [Cast Browbeat, Target Player 1, 'No', 'Yes']
  then: {their_life: 15, hand: []}

Memory's Journey returns the chosen cards:
  mana: UU
  hand: [Memory's Journey]
  discard: [Opt, Shock]
  do: [Cast Memory, Target Player 1, Target Opt, Done]
  then: {deck: 9, discard: [Shock, Memory's Journey]}

Esper Origins comes back transformed:
  mana: GGGG
  discard: [Esper Origins]
  do: [Cast Esper, None]
  then: {play: ['Summon: Esper Maduin'], hand: [Scaled Wurm], life: 22}

Turntimber Symbiosis grows a small creature:
  mana: GGGGGGG
  hand: [Turntimber Symbiosis]
  deck: [Grizzly Bears]
  do: [Cast Turntimber, Choose Grizzly Bears]
  then: {sizes: {Grizzly Bears: 5/5}}

Plunge into Darkness digs for life:
  mana: BB
  hand: [Plunge into Darkness]
  deck: [Opt, Shock]
  do: [Cast Plunge, 'you may pay X life; if you do, look at the top X cards of your library, choose a card among the cards seen and put it into your hand and exile the rest of the cards seen', X = 2, Choose Shock]
  then: {life: 18, hand: [Shock], exile: [Opt]}

Spoils of the Vault costs a life for each other card:
  mana: B
  hand: [Spoils of the Vault]
  deck: [Opt, Opt, Shock]
  do: [Cast Spoils, Shock]
  then: {life: 18, hand: [Shock]}

Break Out gives a small creature haste:
  mana: RG
  hand: [Break Out]
  deck: [Grizzly Bears]
  do: [Cast Break, Choose Grizzly Bears, 'Yes']
  then: {can: [Attack with Grizzly Bears]}

Tithe finds two when behind:
  mana: W
  hand: [Tithe]
  deck: [Plains, Plains]
  their_mana: GG
  do: [Cast Tithe, All]
  then: {hand: [Plains, Plains]}

Glittering Wish offers multicoloured cards:
  mana: GW
  hand: [Glittering Wish]
  sideboard: [Watchwolf, Opt]
  do: [Cast Glittering]
  then: {can: [Watchwolf], cannot: [Opt]}

Death Wish costs half the life:
  mana: BBB
  hand: [Death Wish]
  sideboard: [Opt]
  do: [Cast Death, Choose Opt]
  then: {hand: [Opt], life: 10}

Mastermind's Acquisition reaches the sideboard:
  mana: BBBB
  hand: [Mastermind's Acquisition]
  sideboard: [Opt]
  do: [Cast Mastermind, put a card in your sideboard into your hand]
  then: {hand: [Opt]}

Follow the Lumarets takes two after a gain of life:
  mana: GGW
  hand: [Follow the Lumarets, Chaplain's Blessing]
  deck: [Grizzly Bears, Forest]
  do: [Cast Chaplain, Cast Follow, Choose Grizzly Bears, Choose Forest]
  then: {hand: [Grizzly Bears, Forest]}

Abundant Harvest finds a nonland:
  mana: G
  hand: [Abundant Harvest]
  deck: [Forest, Opt]
  do: [Cast Abundant, reveal cards from the top of your library until a nonland card turns up]
  then: {hand: [Opt], top: [Scaled Wurm]}

Rhystic Tutor searches if nobody pays:
  mana: BBB
  hand: [Rhystic Tutor]
  deck: [Opt]
  their_mana: GG
  do: [Cast Rhystic, 'No', Choose Opt]
  then: {hand: [Opt]}

Finale of Devastation reaches the graveyard:
  mana: GGGG
  hand: [Finale of Devastation]
  discard: [Grizzly Bears]
  do: [Cast Finale, X = 2, 'search for a creature card with mana value X or less in your library or in your graveyard, put it onto the battlefield, then shuffle', Choose Grizzly Bears]
  then: {play: [Grizzly Bears]}

Scheming Symmetry lets both search:
  mana: B
  hand: [Scheming Symmetry]
  deck: [Grizzly Bears, Opt]
  their_deck: [Grizzly Bears, Shock]
  do: [Cast Scheming, Choose Opt, Choose Shock]
  then: {top: [Opt], their_top: [Shock]}

Decorum Dissertation comes back:
  mana: BBBBB
  hand: [Decorum Dissertation]
  do: [Cast Decorum, Target Player 1, End turn, End turn, Cast Decorum, Target Player 1]
  then: {life: 16}
