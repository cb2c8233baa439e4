"""Magic: The Gathering, in version 2 of its rules. `version1` is the frozen engine of older games.

From the bottom up:

- `characteristics`, `objects` and `events` are values, and `state` holds a game of them. `pinning` gives its cards.
- `queries` answers the vocabulary's selectors, `layers` applies continuous effects, and `board` caches both.
- `resolution` runs effects, whose handlers are in `effects/`. They propose events, which pass through `replacement`
  to `outcomes` and `zone_changes`, and then to `triggers`.
- `actions` are what a player may do, and `legal_actions` lists them, with the shortcuts of `offers`. `permissions` and
  `casting` say how, `announcement` and `targets` ask the choices, and `costs`, `payment` and `mana_payment` pay.
  `stack` resolves the result.
- `opening`, `turns`, `priority`, `state_based_actions`, `combat` and `combat_damage` are the course of a game.
- `views` and `wording/` show it, `by_hand` has the free table moves, and `bot/` plays it.
"""

from card_data.magic_types import PERMANENT_TYPES
from simulator.engine import Engine
from simulator.games.mtg import bot, version1
from simulator.games.mtg.game import Magic
from simulator.games.mtg.pinning import pin
from simulator.games.mtg.state import STOPS
from simulator.games.mtg.version1 import Settings
from simulator.games.mtg.version1 import is_manual as is_manual
from simulator.position import Positions

ENGINE = Engine(
    "Magic: The Gathering",
    Magic,
    rules_version=2,
    settings=Settings,
    bot=bot.choose,
    goldfish=bot.decline,
    plan=bot.plan,
    sure_win=bot.sure_win,
    pin=pin,
    positions=Positions(("deck", "hand", "play", "discard", "exile", "command", "sideboard"), PERMANENT_TYPES, STOPS),
    older=(version1.ENGINE,),
)
