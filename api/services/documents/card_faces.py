"""What the face of a playtest card says, from the card's facts."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from api.services.labels import Labels
from card_data.card import Card
from card_data.errors import DeckwrightError
from card_data.names import FACE_JOINT
from simulator.new_game import prepare
from simulator.runner import start
from simulator.seat_view import worded
from simulator.seat_wording import SeatWording
from validator import Checker
from validator.deck import Pile

_TWO_SIDED = ("transform", "modal_dfc", "battle")
_LORCANA_SYMBOLS = {"⟳": "exert", "⬡": "ink", "¤": "strength", "⛉": "willpower", "◊": "lore"}


@dataclass(frozen=True)
class Panel:
    """One name with its cost and text. A side has two if the card is split, or has an adventure."""

    name: str
    english_name: str = ""
    mana_cost: str = ""
    cost: str = ""
    colors: tuple[str, ...] = ()
    type_line: str = ""
    text: str = ""
    stats: str = ""


@dataclass(frozen=True)
class Side:
    """One side of a card. `notes` tell which side it is, and whether its text is whole."""

    panels: list[Panel]
    notes: list[str]


class CardFaces:
    def __init__(self, checker: Checker, game: str, language: str) -> None:
        self._checker, self._game, self._language, self._said = checker, game, language, Labels(language)

    def sides(self, pile: Pile) -> list[Side]:
        card, said = pile.card, self._said
        if card is None:
            return [Side([Panel(pile.name[:200])], [said("playtest_unknown")])]
        records = card.faces or [card.record]
        local = card.names.get(self._language, "").split(FACE_JOINT)
        summary, notes = self._summary(card)
        panels = [
            self._panel(card, record, "".join(local[at : at + 1]), None if at and summary is not None else summary)
            for at, record in enumerate(records)
        ]
        if card.layout in _TWO_SIDED and len(panels) == 2:
            front, back = panels
            return [
                Side([front], [said("playtest_front", name=back.name), *notes]),
                Side([back], [said("playtest_back", name=front.name), *notes]),
            ]
        return [Side(panels, notes)]

    def _summary(self, card: Card) -> tuple[str | None, list[str]]:
        """A card's translated text, or our own wording of one that has none, and the note that goes with it."""
        if self._language in card.texts and not card.faces:
            return card.texts[self._language], []
        has_text = any("text" in each for each in (card.record, *card.faces))
        is_ours = self._game == "startale" and self._language != "en" and not card.manual
        if has_text and not is_ours:
            return None, []
        if card.faces:  # The table words all faces as one, so it cannot tell which does what.
            return "", [self._said("playtest_text_missing")]
        does = self._at_the_table(card) if card.abilities else []
        if does is None and has_text:
            return None, []
        keywords = [self._said.term(word) + ("" if n is True else f" {n}") for word, n in card.keywords.items()]
        if self._game == "mtg" and does:  # Magic's lines include the keywords that the table knows.
            keywords = [word for word in keywords if card.manual and word.casefold() not in str(does).casefold()]
        text = "\n".join([*keywords, *(line[:1].upper() + line[1:] for line in does or ())])
        if card.manual or does is None:
            return text, [self._said("playtest_text_missing")]
        return text, [self._said("playtest_summary")] * (bool(text) and not is_ours)

    def _at_the_table(self, card: Card) -> list[str] | None:
        """The lines in which the table describes a card in the opening hand. None if it cannot be dealt."""
        try:
            game = start(prepare(self._checker, [f"Deck\n10 {card.name}"], game=self._game))
        except DeckwrightError:
            return None
        names = self._local_names if self._game == "startale" else None  # Its cards name the tokens that they make.
        hand = game.view(0)["players"][0]["zones"]["hand"]["cards"]
        words = SeatWording(game.setup, 0, self._language, names)
        return list(worded(hand[0].get("does", ()), words)) if hand else None

    @cached_property
    def _local_names(self) -> dict[str, str]:
        return {
            card.name: card.names.get(self._language, card.name) for card in self._checker.library.cards(self._game)
        }

    def _panel(self, card: Card, face: dict[str, Any], local_name: str, summary: str | None) -> Panel:
        term = self._said.term
        types = " ".join(map(term, [*face.get("supertypes", ()), *face.get("types", ())]))
        type_line = " — ".join(filter(None, [types, " ".join(face.get("subtypes", ()))]))
        has_mana = card.mana_cost is not None or "mana_cost" in face
        about = [] if has_mana else [term(each) for each in card.colors or ()]
        about += (
            [] if card.inkable is None else [self._said("playtest_inkable" if card.inkable else "playtest_uninkable")]
        )
        text = face.get("text", "") if summary is None else summary
        for symbol, word in _LORCANA_SYMBOLS.items():  # The fonts lack most of them.
            text = text.replace(symbol, f"[{self._said(f'playtest_{word}')}]")
        own_colors = tuple(color for color in "WUBRG" if color in face.get("mana_cost", ""))
        return Panel(
            name=local_name or face["name"],
            english_name=face["name"] if local_name else "",
            mana_cost=face.get("mana_cost", ""),
            cost="" if has_mana or card.cost is None else f"{card.cost:g}",
            colors=own_colors if card.faces and own_colors else frame_colors(card),
            type_line="\n".join(filter(None, [type_line, " · ".join(about)])),
            text=text,
            stats=self._stats(face.get("stats", {})),
        )

    def _stats(self, stats: dict[str, int | str]) -> str:
        if "power" in stats:
            return f"{stats['power']}/{stats.get('toughness', '')}"
        terms = self._said.terms
        return " · ".join(f"{terms.get(f'short_{stat}', stat)} {value}" for stat, value in stats.items())


def frame_colors(card: Card) -> tuple[str, ...]:
    """The colours of a card's frame. A land takes them from its colour identity."""
    return tuple(card.colors or (card.identity if card.has_type("Land") else None) or ())
