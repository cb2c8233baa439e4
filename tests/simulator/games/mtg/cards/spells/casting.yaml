escape exiles others and can be used again:
  mana: UUU
  discard: [Sleep of the Dead, Opt, Shock, Duress]
  their_play: [Grizzly Bears]
  do: [Cast Sleep]
  then: {discard: [Sleep of the Dead], exile: 3}

escape needs enough other cards:
  mana: UUU
  discard: [Sleep of the Dead, Opt, Shock]
  their_play: [Grizzly Bears]
  do: []
  then: {cannot: [Cast Sleep]}

madness casts a sorcery for its cost while another resolves:
  mana: UB
  hand: [Careful Study, Alms of the Vein]
  do: [Cast Careful, Choose Alms, Cast Alms]
  then: {their_life: 17, discard: [Careful Study, Alms of the Vein, Scaled Wurm]}

madness declined ends in the graveyard:
  mana: UR
  hand: [Careful Study, Fiery Temper]
  do: [Cast Careful, Choose Fiery, 'No']
  then: {exile: [], discard: [Careful Study, Fiery Temper, Scaled Wurm]}

miracle works for the first card drawn:
  mana: UW
  hand: [Reach Through Mists]
  deck: [Terminus]
  their_play: [Grizzly Bears]
  do: [Cast Reach, 'Yes', Cast Terminus]
  then: {their_play: [], their_deck: 9}

miracle fails for the second card drawn:
  mana: UUUW
  hand: [Divination]
  deck: [Opt, Terminus]
  do: [Cast Divination]
  then: {cannot: [Cast Terminus], hand: [Opt, Terminus]}

a plotted card waits for a later turn:
  mana: RRRR
  hand: [Highway Robbery]
  do: [plot]
  then: {exile: [Highway Robbery], cannot: [Cast Highway]}

a plotted card is free on a later turn:
  mana: RR
  hand: [Highway Robbery]
  do: [plot, End turn, End turn, Cast Highway, 'No']
  then: {discard: [Highway Robbery]}

harmonize takes the tapped power off:
  mana: RRR
  discard: [Wild Ride]
  play: [Grizzly Bears]
  do: [Cast Wild Ride]
  then: {exile: [Wild Ride], sizes: {Grizzly Bears: 5/2}, cannot: [Attack]}

harmonize pays for X too:
  mana: GGGG
  discard: [Nature's Rhythm]
  play: [Grizzly Bears]
  deck: [Elvish Visionary]
  do: [Cast Nature, X = 2, Choose Elvish]
  then: {play: [Grizzly Bears, Elvish Visionary]}

retrace discards a land:
  mana: B
  discard: [Raven's Crime]
  hand: [Forest]
  their_hand: [Opt]
  do: [Cast Raven, Target Player 2]
  then: {discard: [Raven's Crime, Forest], their_hand: []}

jump-start discards and exiles:
  mana: UU
  discard: [Radical Idea]
  hand: [Opt]
  do: [Cast Radical]
  then: {exile: [Radical Idea], discard: [Opt]}

aftermath is not cast from a hand:
  mana: WWWWW
  hand: [Dusk // Dawn]
  do: []
  then: {can: [Cast Dusk], cannot: [Cast Dawn]}

aftermath is cast from a graveyard for its own half:
  mana: WWWWW
  discard: [Dusk // Dawn, Grizzly Bears]
  do: [Cast Dawn]
  then: {exile: [Dusk], hand: [Grizzly Bears]}

buyback returns the spell:
  mana: UUUUUU
  hand: [Capsize]
  their_play: [Grizzly Bears]
  do: [buyback, Target Grizzly Bears]
  then: {hand: [Capsize], their_hand: [Grizzly Bears]}

replicate copies once for each payment:
  mana: RRRRRR
  hand: [Pyromatics]
  do: [replicate, '{1}{R} and', Target Player 2, Change no]
  then: {their_life: 17}

demonstrate gives both players a copy:
  mana: RRRRR
  hand: [Creative Technique]
  do: [Cast Creative, 'Yes', Cast Scaled, Cast Scaled, Cast Scaled]
  then: {play: [Scaled Wurm, Scaled Wurm], their_play: [Scaled Wurm]}

entwine chooses every mode:
  mana: RRRRRR
  hand: [Barbed Lightning]
  their_play: [Grizzly Bears]
  do: [entwine, Target Player 2]
  then: {their_life: 17, their_play: []}

a spliced card adds its text and stays in hand:
  mana: RRR
  hand: [Lava Spike, Glacial Ray]
  do: [splice, Target Player 2, Target Player 2]
  then: {their_life: 15, hand: [Glacial Ray]}

a ritual splices onto its twin:
  mana: RRRR
  hand: [Desperate Ritual, Desperate Ritual, Shivan Dragon]
  do: [splice, Cast Shivan]
  then: {play: [Shivan Dragon], hand: [Desperate Ritual]}

a card does not splice onto itself:
  mana: RRRR
  hand: [Desperate Ritual]
  do: []
  then: {cannot: [splice]}

cipher casts a copy on combat damage:
  mana: UU
  hand: [Hidden Strings]
  play: [Grizzly Bears]
  their_play: [Memnite]
  do: [Cast Hidden, Target Memnite, Target Island, tap target permanent, untap target permanent other than target permanent, it goes into exile instead, Attack with all, Cast Hidden]
  then: {exile: [Hidden Strings, Hidden Strings], their_life: 18}

learn fetches a Lesson:
  mana: RRR
  hand: [Igneous Inspiration]
  sideboard: [Boomerang Basics, Opt]
  do: [Cast Igneous, Target Player 2, reveal]
  then: {hand: [Boomerang Basics]}

learn may rummage:
  mana: UUU
  hand: [Divide by Zero, Opt]
  their_play: [Grizzly Bears, Memnite]
  do: [Cast Divide, discard]
  then: {hand: [Scaled Wurm], their_hand: [Grizzly Bears]}

a gift comes before the spell:
  mana: U
  hand: [Into the Flood Maw]
  their_play: [Sol Ring]
  do: [gift]
  then: {their_play: [Fish], their_hand: [Sol Ring]}

without the gift Flood Maw needs a creature:
  mana: U
  hand: [Into the Flood Maw]
  their_play: [Sol Ring]
  do: []
  then: {cannot: [Flood Maw (]}

Parting Gust without a gift returns the creature larger:
  mana: WW
  hand: [Parting Gust]
  play: [Grizzly Bears]
  do: [Gust (, End turn]
  then: {sizes: {Grizzly Bears: 3/3}, their_play: []}

Parting Gust with a gift exiles for good:
  mana: WW
  hand: [Parting Gust]
  their_play: [Grizzly Bears]
  do: [gift, End turn]
  then: {their_play: [Fish]}

Sazacap's Brew has a second target with its gift:
  mana: RR
  hand: [Sazacap's Brew, Opt]
  play: [Grizzly Bears]
  do: [gift, Target Player 1]
  then: {hand: 2, sizes: {Grizzly Bears: 4/2}, their_play: [Fish]}

bargained Torch the Tower deals three and exiles:
  mana: R
  hand: [Torch the Tower]
  play: [Memnite]
  their_play: [Centaur Courser]
  do: [bargain, Target Centaur, None]
  then: {their_exile: [Centaur Courser], play: []}

blight is paid with a counter:
  mana: B
  hand: [Requiting Hex]
  play: [Centaur Courser]
  their_play: [Grizzly Bears]
  do: [blight]
  then: {life: 22, sizes: {Centaur Courser: 2/2}, their_play: []}

blight needs a creature:
  mana: B
  hand: [Requiting Hex]
  their_play: [Grizzly Bears]
  do: []
  then: {cannot: [blight]}

evidence needs enough mana value:
  mana: G
  hand: [Analyze the Pollen]
  discard: [Shivan Dragon, Opt]
  do: []
  then: {cannot: [evidence]}

evidence widens Analyze the Pollen:
  mana: G
  hand: [Analyze the Pollen]
  discard: [Shivan Dragon, Grizzly Bears]
  deck: [Memnite]
  do: [evidence, Choose Shivan, Choose Memnite]
  then: {hand: [Memnite], exile: 2}

evidence makes Extract a Confession take the strongest:
  mana: BB
  hand: [Extract a Confession]
  discard: [Shivan Dragon]
  their_play: [Grizzly Bears, Centaur Courser]
  do: [evidence]
  then: {their_play: [Grizzly Bears]}

Deadly Cover-Up replaces only cards from the hand:
  mana: BBBBB
  hand: [Deadly Cover-Up]
  discard: [Shivan Dragon]
  their_discard: [Opt]
  their_hand: [Opt]
  their_deck: [Opt]
  do: [evidence, All]
  then: {their_exile: [Opt, Opt, Opt], their_hand: [Scaled Wurm]}

beholding a Dragon raises the price:
  mana: RRRR
  hand: [Shock]
  their_mana: UU
  their_hand: [Dispelling Exhale, Shivan Dragon]
  do: [Cast Shock, Target Player 2, behold]
  then: {their_life: 20, their_hand: [Shivan Dragon]}

Flash of Insight exiles X blue cards for its flashback:
  mana: UU
  discard: [Flash of Insight, Opt, Opt, Shock]
  deck: [Grizzly Bears, Memnite]
  do: [Cast Flash, X = 2, Choose Memnite]
  then: {hand: [Memnite], discard: [Shock]}

Once Upon a Time is free only as the first spell:
  hand: [Once Upon a Time, Memnite]
  do: [Cast Memnite]
  then: {cannot: [Cast Once]}

Once Upon a Time is free at first:
  hand: [Once Upon a Time]
  deck: [Grizzly Bears]
  do: [Cast Once, 'Yes', Choose Grizzly Bears]
  then: {hand: [Grizzly Bears]}

Land Grant is free with no land in hand:
  hand: [Land Grant, Land Grant]
  deck: [Forest]
  do: [Cast Land Grant, Choose Forest]
  then: {hand: [Forest, Land Grant], cannot: [Cast Land Grant]}

March of Otherworldly Light costs two less a card:
  mana: W
  hand: [March of Otherworldly Light, Savannah Lions]
  their_play: [Grizzly Bears]
  do: [Cast March]
  then: {their_exile: [Grizzly Bears], exile: [Savannah Lions]}

March of Wretched Sorrow drains for X:
  mana: BB
  hand: [March of Wretched Sorrow, Duress]
  their_play: [Centaur Courser]
  do: [Cast March, X = 3]
  then: {life: 23, their_play: []}

Nourishing Shoal takes X from the card:
  hand: [Nourishing Shoal, Centaur Courser]
  do: [Cast Nourishing]
  then: {life: 23}

Disrupting Shoal counters at exactly X:
  mana: R
  hand: [Shock]
  their_hand: [Disrupting Shoal, Opt]
  do: [Cast Shock, Target Player 2, Cast Disrupting]
  then: {their_life: 20}

Disrupting Shoal misses at another X:
  mana: R
  hand: [Shock]
  their_hand: [Disrupting Shoal, Divination]
  do: [Cast Shock, Target Player 2, Cast Disrupting]
  then: {their_life: 18}

Spinning Darkness exiles the top black cards:
  hand: [Spinning Darkness]
  discard: [Dark Ritual, Duress, Duress, Opt, Duress]
  their_play: [Grizzly Bears]
  do: [Cast Spinning]
  then: {discard: [Dark Ritual, Opt, Spinning Darkness], life: 23}

Archive Trap is free after a search:
  mana: G
  hand: [Lay of the Land]
  filler: 20
  their_hand: [Archive Trap]
  their_stops: [their_end]
  do: [Cast Lay, End turn, Cast Archive]
  then: {deck: 7}

This Town costs less for a permanent of yours:
  mana: UU
  hand: [This Town Ain't Big Enough]
  play: [Memnite]
  their_play: [Grizzly Bears]
  do: [Cast This, Target Memnite, Target Grizzly Bears]
  then: {hand: [Memnite], their_hand: [Grizzly Bears]}

Ride's End is cheap only at a tapped permanent:
  mana: WW
  hand: [Ride's End]
  their_play: [Grizzly Bears, {name: Memnite, exerted: true}]
  do: [Cast Ride]
  then: {their_exile: [Memnite]}

Mystical Dispute is cheap at a blue spell:
  mana: U
  hand: [Reach Through Mists]
  their_mana: U
  their_hand: [Mystical Dispute]
  do: [Cast Reach, Cast Mystical]
  then: {hand: []}

Deem Inferior costs less for draws and its owner picks the place:
  mana: UUUU
  hand: [Reach Through Mists, Deem Inferior]
  their_play: [Grizzly Bears]
  do: [Cast Reach, Cast Deem, beneath]
  then: {their_top: [Scaled Wurm, Grizzly Bears]}

granted flashback pays X and exiles:
  mana: RRRR
  hand: [Flashback]
  discard: [Blaze]
  do: [Cast Flashback, Cast Blaze, X = 2, Target Player 2]
  then: {their_life: 18}

granted flashback cannot pay a missing mana cost:
  mana: RRRR
  hand: [Recoup]
  discard: [Ancestral Vision]
  do: [Cast Recoup]
  then: {cannot: [Cast Ancestral]}

Past in Flames reaches only the cards there now:
  mana: RRRRRRR
  hand: [Past in Flames, Shock]
  discard: [Lava Spike]
  do: [Cast Past, Cast Shock, Target Player 2, Cast Lava, Target Player 2]
  then: {exile: [Lava Spike], cannot: [Cast Shock]}

Wish lets one card be played:
  mana: RRR
  hand: [Wish]
  sideboard: [Memnite, Forest]
  do: [Cast Wish, Cast Memnite]
  then: {play: [Memnite], cannot: [Play Forest]}

Borne Upon a Wind gives an instant's timing:
  mana: R
  hand: [Shock]
  their_mana: UU
  their_hand: [Borne Upon a Wind, Memnite]
  do: [Cast Shock, Target Player 2, Cast Borne, Cast Memnite]
  then: {their_play: [Memnite], active: 0}

a foretold card waits for a later turn:
  mana: UUUU
  hand: [Behold the Multiverse]
  do: [foretell]
  then: {exile: 1, cannot: [Cast Behold]}

a foretold card is cast for its foretell cost:
  mana: UU
  hand: [Behold the Multiverse]
  do: [foretell, End turn, End turn, Cast Behold, None]
  then: {hand: 3, exile: []}

casualty copies the spell:
  mana: RRR
  hand: [Shock]
  their_mana: UU
  their_play: [Grizzly Bears]
  their_hand: [Make Disappear]
  do: [Cast Shock, Target Player 2, casualty, Change no, 'Yes']
  then: {their_life: 20, their_play: []}

cleave drops the limit of Path of Peril:
  mana: WWWBBB
  hand: [Path of Peril]
  their_play: [Scaled Wurm]
  do: [cleave]
  then: {their_play: []}

Beseech the Mirror casts a small spell when bargained:
  mana: BBBB
  hand: [Beseech the Mirror]
  play: [Memnite]
  deck: [Grizzly Bears]
  do: [bargain, Choose Grizzly Bears, Cast Grizzly Bears]
  then: {play: [Grizzly Bears], hand: []}

Beseech the Mirror puts a large spell in hand:
  mana: BBBB
  hand: [Beseech the Mirror]
  play: [Memnite]
  do: [bargain]
  then: {hand: [Scaled Wurm]}

Invigorate gives the opponent life:
  mana: G
  hand: [Invigorate]
  play: [Grizzly Bears]
  do: [Cast Invigorate]
  then: {their_life: 23, sizes: {Grizzly Bears: 6/6}}

Feed the Cycle forages:
  mana: BB
  hand: [Feed the Cycle]
  discard: [Opt, Opt, Opt]
  their_play: [Grizzly Bears]
  do: [Cast Feed]
  then: {exile: 3, their_play: []}

Baleful Mastery is cheap for a card:
  mana: BB
  hand: [Baleful Mastery]
  their_play: [Grizzly Bears]
  do: [Cast Baleful]
  then: {their_hand: 1, their_exile: [Grizzly Bears]}

Pyrrhic Strike has both modes with blight:
  mana: WWW
  hand: [Pyrrhic Strike]
  play: [Grizzly Bears]
  their_play: [Scaled Wurm, Sol Ring]
  do: [extra cost]
  then: {their_play: [], play: []}

Conflagrate takes X from the discards:
  mana: RR
  discard: [Conflagrate]
  hand: [Opt, Opt]
  do: [Cast Conflagrate, X = 2, Target Player 2, Done]
  then: {their_life: 18, hand: []}

Spirit Water Revival draws seven with waterbending:
  mana: UUUUUUUU
  play: [Memnite]
  hand: [Spirit Water Revival]
  discard: [Opt]
  do: [extra cost, Pay automatically]
  then: {hand: 7, discard: []}

Burning Curiosity exiles three with blight:
  mana: RRR
  hand: [Burning Curiosity]
  play: [Grizzly Bears]
  do: [blight]
  then: {exile: 3}

The Last Ronin's Technique sneaks in attackers:
  mana: WW
  hand: [The Last Ronin's Technique]
  play: [Memnite]
  do: [Attack with all, Cast The Last]
  then: {their_life: 17, hand: [Memnite]}

March of Swirling Mist phases out X:
  mana: U
  hand: [March of Swirling Mist, Opt]
  their_play: [Grizzly Bears]
  do: [Cast March, X = 1, Target Grizzly Bears]
  then: {their_play: [], exile: [Opt]}

March of Reckless Joy allows two cards:
  mana: RRRR
  hand: [March of Reckless Joy]
  deck: [Memnite, Memnite, Memnite]
  do: [Cast March, X = 3, Cast Memnite, Cast Memnite]
  then: {exile: [Memnite], cannot: [Cast Memnite]}

Long River's Pull counters anything for a gift:
  mana: R
  hand: [Shock]
  their_mana: UU
  their_hand: [Long River's Pull]
  do: [Cast Shock, Target Player 2, gift]
  then: {their_life: 20, hand: 1}

Kaervek's Torch taxes what targets it:
  mana: RR
  hand: [Kaervek's Torch, Memnite]
  their_mana: UUUU
  their_hand: [Counterspell, Counterspell]
  do: [Cast Kaervek, X = 1, Target Player 2, Cast Counterspell, Cast Memnite]
  then: {their_life: 20, their_hand: [Counterspell], play: [Memnite]}
