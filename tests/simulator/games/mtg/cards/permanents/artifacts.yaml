The One Ring — protects for a round:
  hand: [IT]
  mana: CCCC
  their: {play: [Hill Giant], hand: [Lava Spike], mana: R}
  steps: [Cast IT, End turn, Cast Lava Spike, Attack with all, {life: 20, their: {life: 17}}, End turn, End turn, Attack with all, {life: 17}]
Cori-Steel Cutter — triggers on the second spell only:
  play: [IT]
  hand: [Darksteel Relic, Darksteel Relic, Darksteel Relic]
  steps: [Cast, {play: 2}, Cast, "Yes", {size: {Monk: 2/2}}, Cast, {play: 5, size: {Monk: 3/3}}]
Vexing Bauble — counters free spells:
  play: [IT]
  hand: [Memnite, Llanowar Elves]
  mana: G
  steps: [Cast Memnite, Cast Llanowar Elves, {discard: [Memnite], play: 2}]
Void Mirror — counters spells paid without colour:
  play: [IT]
  hand: [Bonesplitter]
  mana: C
  steps: [Cast, {discard: [Bonesplitter]}]
Chrome Mox — makes the imprinted colour:
  hand: [IT, Grizzly Bears, Llanowar Elves, Dark Ritual]
  steps: [Cast IT, Choose Grizzly Bears, {can: [Cast Llanowar Elves], cannot: [Cast Dark]}]
Monument to Endurance — offers each mode once a turn:
  play: [IT, Putrid Imp]
  hand: [Opt, Opt]
  steps: [Use Putrid, loses 3 life, {their: {life: 17}}, Use Putrid, {can: [Treasure], cannot: [loses 3 life]}]
Mana Crypt — hurts on a lost flip:
  play: [IT]
  steps: [End turn, End turn, End turn, End turn, End turn, End turn, {life: 14}]
Trinisphere — raises costs while untapped:
  play: [IT]
  hand: [Memnite]
  mana: CC
  steps: [{cannot: [Cast]}]
Parhelion II — brings attacking Angels:
  play: [IT, Craw Wurm]
  steps: [Use IT, Attack with all, {their: {life: 7}}]
Mox Diamond — needs a land:
  hand: [IT, IT, Swamp]
  play: [Disciple of the Vault]
  steps: [Cast IT, "Yes", {play: 2}, Cast IT, {discard: [Swamp, IT], can: [End turn]}]
Mana Vault — hurts while tapped:
  play: [{name: IT, exerted: true}]
  steps: [End turn, End turn, {life: 19}]
Lembas — is shuffled back:
  play: [IT]
  mana: CC
  steps: [Use IT, {life: 23, discard: 0, deck: 9}]
Pithing Needle — stops the named card:
  hand: [IT]
  play: [Mind Stone]
  mana: CCCC
  steps: [Cast IT, Mind Stone, {cannot: [Use Mind Stone]}]
Disruptor Flute — taxes the named spell:
  hand: [IT, Memnite]
  mana: CCCC
  steps: [Cast IT, Memnite, {cannot: [Cast Memnite]}]
Coveted Jewel — goes to an unblocked attacker's player once:
  play: [{name: IT, exerted: true}]
  their: {play: [Grizzly Bears, Hill Giant]}
  steps: [End turn, Attack with all, {play: 0, tapped: {IT: false}, their: {hand: 4, play: 3}}]
Cursed Scroll — hits if the named card shows:
  play: [IT]
  hand: [Scaled Wurm]
  mana: CCC
  their: {play: [Grizzly Bears]}
  steps: [Use IT, Target Grizzly Bears, Scaled Wurm, {their: {play: 0}}]
Candelabra of Tawnos — untaps X lands:
  play: [IT, {name: Swamp, exerted: true}]
  mana: C
  steps: [Use IT, X = 1, Target Swamp, {tapped: {Swamp: false}}]
Time Vault — untaps for a skipped turn:
  play: [{name: IT, exerted: true}]
  steps: [End turn, End turn, untap this card, {active: they, tapped: {IT: false}}, End turn, Use IT, "No", End turn, "No", {active: you}]
Mystic Forge — casts artifacts from the top:
  play: [IT]
  deck: [Memnite, Llanowar Elves]
  mana: G
  steps: [Cast Memnite, {sees: [Llanowar Elves], cannot: [Cast]}]
Tablet of Discovery — plays the milled card:
  hand: [IT]
  deck: [Swamp]
  mana: RRR
  steps: [Cast IT, Play Swamp, {play: [IT, Swamp]}]
Crucible of Worlds — plays one land a turn:
  play: [IT]
  discard: [Swamp, Island, Memnite]
  steps: [Play Swamp, {cannot: [Play, Cast]}]
Esika's Chariot — copies a token:
  hand: [IT]
  mana: GGGG
  steps: [Cast IT, End turn, End turn, {play: 3}, Use IT, Choose Cat, Attack with all, Target Cat, {play: 4}]
Sewer-veillance Cam — taps as it enters:
  hand: [IT]
  mana: U
  their: {play: [Grizzly Bears]}
  steps: [Cast IT, "Yes", ap, {tapped: {Grizzly Bears: true}}]
Phyrexian Furnace — exiles the oldest card:
  play: [IT]
  discard: [Opt, Swamp]
  steps: [Use IT, Target Player 1, {exile: [Opt]}]
Amulet of Vigor — untaps:
  play: [IT]
  hand: [Treetop Village]
  steps: [Play, {tapped: {Treetop Village: false}}]
Urza's Bauble — draws in the next upkeep:
  play: [IT]
  their: {hand: [Opt]}
  steps: [Use IT, Target, {hand: 0}, End turn, {hand: 1}]
Campfire — shuffles the graveyard back:
  play: [IT]
  discard: [Opt]
  command: ["Isamaru, Hound of Konda"]
  mana: CC
  steps: ["{2}", "No", {hand: ["Isamaru, Hound of Konda"], deck: 9, exile: [IT]}]
Blade of the Bloodchief — gives a Vampire two counters:
  play: [IT, Vampire Noble, Mogg Fanatic]
  mana: C
  steps: [Use IT, Target Vampire Noble, {play: 3}, Use Mogg, Target, {size: {Vampire Noble: 5/4}}]
Shadowspear — strips hexproof and indestructible:
  play: [IT]
  mana: C
  their: {play: [Gladecover Scout, Darksteel Relic]}
  steps: [Use IT, {lacks: {Gladecover Scout: [hexproof], Darksteel Relic: [indestructible]}}]
Black Vise — counts cards above four:
  hand: [IT]
  mana: C
  their: {hand: [Scaled Wurm, Scaled Wurm, Scaled Wurm, Scaled Wurm, Scaled Wurm, Scaled Wurm]}
  steps: [Cast IT, End turn, End turn, {life: 20, their: {life: 18}}]
The Rack — keeps its player under a new controller:
  hand: [IT, Donate]
  mana: UUUU
  steps: [Cast IT, Cast Donate, Target Player 2, Target IT, End turn, End turn, {life: 20, their: {life: 17}}]
Goblin Charbelcher — doubles for a Mountain:
  play: [IT]
  deck: [Opt, Opt, Mountain]
  mana: CCC
  steps: [Use IT, Target Player 2, In this order, {top: [Scaled Wurm], their: {life: 16}}]
Ancient Cornucopia — gains life once a turn:
  play: [IT]
  hand: [Watchwolf, Llanowar Elves]
  mana: WGG
  steps: [Cast Watchwolf, "Yes", Cast Llanowar Elves, {life: 22, can: [End turn]}]
Tsabo's Web — holds lands with other abilities:
  play: [IT]
  their: {play: [{name: Treetop Village, exerted: true}, {name: Swamp, exerted: true}]}
  steps: [End turn, {tapped: {Treetop Village: true, Swamp: false}}]
Agatha's Soul Cauldron — lends abilities in any colour:
  play: [IT, Grizzly Bears]
  discard: [Shivan Dragon]
  mana: G
  steps: [Use IT, Use Grizzly Bears, {size: {Grizzly Bears: 4/3}}]
Inventor's Axe — gives energy to equip with:
  hand: [IT]
  play: [Grizzly Bears]
  mana: R
  steps: [Cast IT, {energy: 2, size: {Grizzly Bears: 4/2}}, Use IT, {energy: 0}]
Mox Amber — makes its legends' colours:
  play: [IT, "Isamaru, Hound of Konda", Grizzly Bears]
  hand: [Savannah Lions, Llanowar Elves]
  steps: [{can: [Cast Savannah], cannot: [Cast Llanowar Elves]}]
Pinnacle Starcage — turns its cards into Robots:
  hand: [IT]
  mana: WWWWWWWWWWW
  their: {play: [Grizzly Bears, Memnite, Hill Giant]}
  steps: [Cast IT, Use IT, {play: [Robot, Robot], their: {play: [Hill Giant], discard: 2}}]
Bolas's Citadel — pays life for the top card:
  play: [IT]
  deck: [Hill Giant, Swamp]
  steps: [Cast Hill Giant, Play Swamp, {life: 16, play: 3}]
Wishclaw Talisman — changes hands:
  hand: [IT]
  mana: BBB
  steps: [Cast IT, Use IT, {hand: 1, their: {play: [IT]}}]
Bonder's Ornament — draws for each holder once:
  play: [IT, IT]
  mana: CCCC
  steps: [Use IT, {hand: 1, their: {hand: 0}}]
Defense Grid — taxes the other player's turn:
  play: [IT]
  hand: [Opt]
  mana: U
  their: {hand: [Lightning Bolt], mana: RRR}
  steps: [{can: [Cast Opt]}, End turn, {active: they, now: true, can: [Cast Lightning Bolt]}]
Pre-War Formalwear — dresses what it returns:
  hand: [IT]
  discard: [Grizzly Bears]
  mana: WWW
  steps: [Cast IT, {size: {Grizzly Bears: 4/4}}]
Ensnaring Bridge — counts its controller's hand:
  play: [Memnite, Grizzly Bears, Glorious Anthem]
  their: {play: [IT], hand: [Scaled Wurm, Scaled Wurm]}
  steps: [{can: [Attack with Memnite], cannot: [Attack with Grizzly Bears]}]
Isochron Scepter — casts a copy:
  hand: [IT, Lightning Bolt]
  mana: CCCC
  steps: [Cast IT, Choose Lightning Bolt, Use IT, Cast Lightning Bolt, Target Player 2, {exile: [Lightning Bolt], discard: 0, their: {life: 17}}]
Altar of Dementia — mills by last power:
  play: [IT, Grizzly Bears, Glorious Anthem]
  steps: [Use IT, Target Player 2, {their: {discard: 3}}]
Grafdigger's Cage — stops returns and flashback:
  play: [IT]
  hand: [Zombify]
  discard: [Grizzly Bears, Think Twice]
  mana: BBBBUUU
  steps: [{cannot: [Cast Think]}, Cast Zombify, {play: [IT]}]
Colossus Hammer — grounds its bearer:
  play: [IT, Serra Angel]
  mana: CCCCCCCC
  steps: [Use IT, {size: {Serra Angel: 14/14}, lacks: {Serra Angel: [flying]}}]
Mishra's Research Desk — plays one of two:
  play: [IT]
  deck: [Swamp, Memnite]
  mana: C
  steps: [Use IT, Choose Swamp, End turn, End turn, {can: [Play Swamp], cannot: [Cast Memnite]}]
Witch's Oven — bakes two for a big creature:
  play: [IT, Serra Angel]
  steps: [Use IT, {play: [IT, Food, Food]}]
Grindstone — repeats while colours match:
  play: [IT]
  mana: CCC
  their: {deck: [Opt, Divination, Grizzly Bears, Opt]}
  steps: [Use IT, Target Player 2, {their: {discard: 4}}]
Heaped Harvest — searches when sacrificed:
  play: [IT]
  deck: [Swamp]
  mana: CC
  steps: [Use IT, "Yes", Choose Swamp, {play: [Swamp], life: 23}]
The Mightstone and Weakstone — pays for no nonartifact spell:
  play: [IT]
  hand: [Mind Stone, Grizzly Bears]
  mana: G
  steps: [{can: [Cast Mind Stone], cannot: [Cast Grizzly Bears]}]
Relic of Sauron — mixes colours:
  play: [IT]
  hand: [Terminate]
  their: {play: [Grizzly Bears]}
  steps: [Cast Terminate, {their: {play: 0}}]
Winter Orb — lets one land untap:
  play: [IT, IT]
  their: {play: [{name: Swamp, exerted: true}, {name: Island, exerted: true}, {name: Grizzly Bears, exerted: true}]}
  steps: [End turn, Choose Island, {tapped: {Swamp: true, Island: false, Grizzly Bears: false}}]
Bloodthorn Flail — equips for a card:
  play: [IT, Grizzly Bears]
  hand: [Opt]
  steps: [Use IT, {size: {Grizzly Bears: 4/3}, discard: [Opt]}]
Interdimensional Web Watch — pays only from exile:
  hand: [IT, Llanowar Elves]
  deck: [Watchwolf]
  mana: CCCC
  steps: [Cast IT, {can: [Cast Watchwolf], cannot: [Cast Llanowar Elves]}]
Hunter's Blowgun — changes with the turn:
  play: [IT, Grizzly Bears]
  mana: CC
  steps: [Use IT, {has: {Grizzly Bears: [deathtouch]}, lacks: {Grizzly Bears: [reach]}}, End turn, {has: {Grizzly Bears: [reach]}, lacks: {Grizzly Bears: [deathtouch]}}]
Lantern of Insight — shows both tops to both:
  play: [IT]
  deck: [Opt]
  steps: [{sees: [Opt, Scaled Wurm], their: {sees: [Opt, Scaled Wurm]}}]
The Soul Stone — raises once harnessed:
  play: [IT, Memnite]
  discard: [Grizzly Bears]
  mana: BBBBBBB
  steps: [End turn, End turn, {discard: 1}, Use IT, End turn, End turn, {play: [IT, Grizzly Bears]}]
Bender's Waterskin — untaps in the other turn:
  play: [{name: IT, exerted: true}]
  steps: [End turn, {tapped: {IT: false}}]
The Great Henge — costs less by the greatest power:
  play: [Scaled Wurm, Grizzly Bears]
  hand: [IT]
  mana: GG
  steps: [Cast IT, {hand: 0}]
Torpor Orb — silences creatures only:
  play: [IT]
  hand: [Elvish Visionary, Radiant Fountain]
  mana: GG
  steps: [Cast Elvish, Play, {hand: 0, life: 22}]
Carrot Cake — makes a Rabbit when eaten:
  play: [IT]
  mana: CC
  steps: [Use IT, None, {play: [Rabbit]}]
Fluctuator — makes cycling free:
  play: [IT]
  hand: [Drifting Meadow]
  steps: [Use Drifting, {hand: [Scaled Wurm]}]
Greatsword of Tyr — grows its bearer and taps a blocker:
  play: [IT, Grizzly Bears]
  mana: W
  their: {play: [Hill Giant]}
  steps: [Use IT, Attack with all, Target Hill Giant, {their: {life: 17}}]
Firdoch Core — becomes a creature:
  play: [IT]
  mana: CCCC
  steps: [Use IT, {size: {IT: 4/4}, has: {IT: [Creature, Goblin]}}]
Ghost Vacuum — returns creatures as small Spirits:
  play: [IT]
  mana: CCCCCC
  their: {discard: [Hill Giant]}
  steps: [Use IT, End turn, End turn, "{6}", {play: [Hill Giant], size: {Hill Giant: 1/1}, has: {Hill Giant: [flying, Spirit, Giant]}}]
Pyxis of Pandemonium — releases both players' permanents:
  play: [IT]
  deck: [Opt]
  mana: CCCCCCC
  steps: [Use IT, {hidden: 1}, End turn, End turn, "{7}", {hidden: 0, exile: [Opt], their: {play: [Scaled Wurm]}}]
Smokestack — takes one permanent for each counter:
  play: [{name: IT, counters: {soot: 2}}]
  their: {play: [Swamp, Swamp]}
  steps: [End turn, {their: {play: 0}}]
Staff of the Storyteller — counts batches of creature tokens:
  play: [IT]
  hand: [Raise the Alarm]
  mana: WW
  steps: [Cast, {counters: {IT: {story: 1}}}]
The Irencrag — becomes an Equipment:
  play: [IT]
  hand: ["Isamaru, Hound of Konda"]
  mana: WWWW
  steps: [Cast, "Yes", Use, {size: {"Isamaru, Hound of Konda": 5/5}}]
Inscribed Tablet — draws if it finds no land:
  play: [IT]
  mana: C
  steps: [Use IT, {hand: [Scaled Wurm]}]
Collector's Cage — needs three different powers:
  hand: [IT]
  play: [Grizzly Bears, Grizzly Bears, Llanowar Elves]
  mana: WWW
  steps: [Cast IT, Use IT, Target Grizzly Bears, Cast Scaled Wurm, {play: 5}]
Scroll Rack — swaps cards with the top:
  play: [IT]
  hand: [Opt, Swamp]
  mana: C
  steps: [Use IT, All, Choose Swamp, {hand: [Scaled Wurm, Scaled Wurm], top: [Swamp, Opt]}]
Navigator's Compass — adds a land type:
  play: [IT, Swamp]
  steps: [Use IT, Island, {has: {Swamp: [Swamp, Island]}}]
Cryptic Coat — dresses a cloaked card:
  hand: [IT]
  mana: UUU
  steps: [Cast IT, End turn, End turn, Attack with all, {their: {life: 17}}]
Sorcerous Spyglass — names a card that it saw:
  hand: [IT]
  mana: CC
  their: {hand: [Evolving Wilds]}
  steps: [Cast IT, Evolving Wilds, End turn, Play Evolving, {cannot: [Use Evolving]}]
Clown Car — rolls X dice:
  hand: [IT]
  mana: CCCC
  steps: [Cast IT, X = 4, {play: 3, counters: {IT: {+1/+1: 2}}}]
The Skullspore Nexus — adds up the dead:
  play: [IT, Grizzly Bears, Hill Giant]
  hand: [Day of Judgment]
  mana: WWWW
  steps: [Cast Day, {size: {Fungus Dinosaur: 5/5}}]
Loreseeker's Stone — costs more for each card held:
  play: [IT]
  hand: [Swamp]
  mana: CCC
  steps: [{cannot: [Use IT]}, Play, Use IT, {hand: 3}]
Heirloom Blade — finds the dead creature's kin:
  play: [IT, Mogg Fanatic]
  deck: [Grizzly Bears, Goblin Piker]
  mana: C
  steps: [Use IT, {play: 2}, Use Mogg, Target, "Yes", {hand: [Goblin Piker]}]
Bargaining Table — costs the opposing hand:
  play: [IT]
  mana: C
  their: {hand: [Scaled Wurm, Scaled Wurm]}
  steps: [{cannot: [Use IT]}]
