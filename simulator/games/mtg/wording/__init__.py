"""Magic's abilities as plain sentences of our own, made from their nodes and the templates in messages/*/wording*.yaml.

To word a new effect, add `NAME: "{actor} <verb> {to} {amount}"` to `card_effects` in both languages; a field is a key.
To word a new key, add `NAME KEY: "{it} and more"` below it, or `NAME KEY=VALUE`; `{it}` is what the lines above made.
To word a new value, add `KEY VALUE` to `card_words`. A new keyword needs only its Japanese name, in `terms`.

`templates` says how lines are matched, and `writer` how they are filled in.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from card_data.abilities.mtg.abilities import Ability, Cost, Effect, Mode
from card_data.abilities.mtg.continuous import Pump
from card_data.abilities.mtg.selectors import Things
from card_data.localization import Phrase
from simulator.games.mtg.wording import amounts, clauses, lines, nouns  # noqa: F401  (They register their nodes.)
from simulator.games.mtg.wording.clauses import symbols as symbols
from simulator.games.mtg.wording.writer import Writer


def ability(ability: Ability) -> Phrase:
    """A whole line of a card."""
    return _phrase(lines.line, ability)


def effects(effects: Sequence[Effect], targets: Sequence[Things] = ()) -> Phrase:
    """A clause with no capital or full stop."""
    return _phrase(clauses.prompt, tuple(effects), tuple(targets))


def static(effect: Effect) -> Phrase:
    """The effect of a static ability as a clause, which names no duration."""
    return _phrase(clauses.static, effect)


def body(mode: Mode) -> Phrase:
    """What a mode or an ability does, as a clause."""
    return _phrase(lines.clause, mode)


def things(things: Things, *, target: bool = False) -> Phrase:
    return _phrase(Writer.clause, things, "target" if target else "")


def cost(cost: Cost) -> Phrase:
    return _phrase(Writer.clause, cost, "symbols")


def changes(pump: Pump) -> Phrase:
    """What a card gets, such as "+2/+2 and flying"."""
    return _phrase(Writer.clause, pump, "brief")


def word(word: str) -> Phrase:
    """A keyword, type, colour, kind of counter or label. One that has no term stays as it is written."""
    return _phrase(Writer.word, word)


def is_same(one: Phrase, other: Phrase) -> bool:
    """Whether two phrases of this module read alike."""
    return bool(one.values["text"]["en"] == other.values["text"]["en"])


@dataclass(frozen=True)
class _Text:
    """Text that is made only when a template asks for it, as `{text[en]}`, so that a game nobody reads pays nothing."""

    write: Callable[..., str]
    arguments: tuple[object, ...]

    def __getitem__(self, language: str) -> str:
        return _written(self, language)


@lru_cache(8192)
def _written(text: _Text, language: str) -> str:
    """Every reply words every card in sight again."""
    return text.write(Writer(language), *text.arguments)


def _phrase(write: Callable[..., str], *arguments: object) -> Phrase:
    return Phrase("card_text", "written", {"text": _Text(write, arguments)})
