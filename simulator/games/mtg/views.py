"""The JSON that shows Magic's cards, its stack and its players' extras to one seat."""

from collections.abc import Iterator
from typing import Any

from card_data.abilities.mtg.words import KEYWORDS, PROTECTION, WARD
from card_data.magic_types import PERMANENT_TYPES
from simulator.game import Move
from simulator.games.mtg import combat, wording
from simulator.games.mtg.actions import conceivable
from simulator.games.mtg.announcement import COMMANDER_TAX, ChooseTargets
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN, Traits, face_down
from simulator.games.mtg.choice_views import choice
from simulator.games.mtg.deck_tokens import deck_tokens
from simulator.games.mtg.faces import can_transform
from simulator.games.mtg.layers import RULE_WORDS
from simulator.games.mtg.objects import COMMAND, PHASED_OUT, SPELL, STACK, Item
from simulator.games.mtg.payment import ChooseHelpers
from simulator.games.mtg.picks import Pick, name_of
from simulator.games.mtg.priority import Priority
from simulator.games.mtg.stack import announced, target_names
from simulator.games.mtg.state_based_actions import knows_toughness
from simulator.phrases import Phrase, label
from simulator.zones import PLAY

_NO_BADGE = ("flash", "convoke", "delve", "improvise", "uncounterable", "starts_in_play", "storm", "split second")
_MOST_ITEMS = 100  # Of the stack, from the top.


def table(board: Board, seat: int) -> dict[str, Any]:
    decision, optional = board.decision, []
    if isinstance(decision, Priority | Pick | ChooseHelpers) and decision.seat == seat:
        optional = [
            {"move": {"seat": seat, **move}, "label": decision.describe(board, move)}
            for move in decision.unlisted(board)
        ]
    return {
        "step": board.step,
        "stack": [_item(board, each) for each in board.stack[-_MOST_ITEMS:]],
        "optional_moves": optional,
        "tokens": [
            {"token": title, "text": wording.effects([each])} for title, each in deck_tokens(board, seat).items()
        ],
        **choice(board, seat),
    }


def player(board: Board, seat: int) -> dict[str, Any]:
    taken = [damage for (victim, _), damage in board.commander_damage.items() if victim == seat]
    counters = {
        kind: n for (holder, kind), n in board.scores.items() if holder == seat and n and kind not in board.totals
    }
    mana = wording.symbols("".join(each.kind for each in board.pools[seat]))
    return {"mana": mana, "commander_damage": max(taken, default=0), "counters": counters}


def _item(board: Board, item: Item) -> dict[str, Any]:
    is_spell, targets = item.kind == SPELL, target_names(board, item)
    effects = announced(board, item) if is_spell else [wording.body(each.mode) for each in item.parts]
    text = label("stack", card=item.name, effects=effects) if effects else label("spell", card=item.name)
    text = label("aimed", item=text, targets=targets) if targets else text
    return {"seat": item.cause.seat, "card": item.cause.card, "spell": is_spell, "text": text}


def card(board: Board, seat: int, number: int) -> dict[str, Any]:
    is_laid = board.zone_of(number) in (PLAY, STACK)
    sides = [board.characteristics(number)] if is_laid else board.faces[number].each
    status, facts = board.status(number), board.cards[number]
    is_hidden = status.face == FACE_DOWN
    if is_hidden and not is_laid:  # It is phased out.
        sides = [face_down(status.cast.labels)]
    is_copy = is_laid and not is_hidden and sides[0].name not in (face.name for face in board.faces[number].each)
    return {
        "name": sides[0].name if is_copy else facts.name,
        "manual": sides[0].manual if is_laid else any(each.manual for each in sides),
        "face": 0 if is_hidden else status.face,
        "does": [line for side in sides for line in _lines(side, headed=len(sides) > 1)],
        "badges": list(_badges(board, number)),
        "why_not": _known_why_not(board, seat, number),
    }


def _lines(side: Traits, *, headed: bool) -> list[Phrase]:
    lines: list[Phrase] = []
    for each in side.abilities.written:
        line, is_rule = wording.ability(each), each.keywords and RULE_WORDS.issuperset(each.keywords)
        if each.when != "unread_mana" and not (is_rule and any(wording.is_same(line, other) for other in lines)):
            lines.append(line)
    return [label("spell", card=side.name), *lines] if headed and lines else lines


def permanent(board: Board, number: int) -> dict[str, Any]:
    traits, status = board.characteristics(number), board.pieces[number]
    stats = {"loyalty": status.counters.get("loyalty", 0)} if "Planeswalker" in traits.words else {}
    if "Battle" in traits.words:
        stats["defense"] = status.counters.get("defense", 0)
    if "Creature" in traits.words and knows_toughness(board, number):
        stats |= {"power": traits.power, "toughness": traits.toughness}
    return {
        "types": sorted(traits.words & PERMANENT_TYPES),
        "stats": stats,
        "drying": board.is_sick(number),
        "attaches": not traits.words.isdisjoint(("Aura", "Equipment")),
        "turns_over": can_transform(board, number),
        "attached_to": status.attached_to.thing if status.attached_to and status.attached_to.is_card else None,
        "attacking": status.attacking is not None,
        "blocking": status.blocking and status.blocking.thing,
    }


def _badges(board: Board, number: int) -> Iterator[Phrase]:
    status = board.status(number)
    yield from (
        label("mark" if n == 1 else "count", word=wording.word(word), count=n)
        for word, n in status.marks.items()
        if "_" not in word
    )
    aiming = (each.name for each in board.stack[-_MOST_ITEMS:] if board.refs[number] in each.targets)
    yield from (label("targeted", card=name) for name in dict.fromkeys(aiming))
    if board.zone_of(number) == COMMAND and board.commanders.get(number):
        yield label("tax", amount=COMMANDER_TAX * board.commanders[number])
    if status.face == FACE_DOWN:
        yield label("mark", word=wording.word("face_down"))
    if board.zone_of(number) == PHASED_OUT:
        yield label("mark", word=wording.word(PHASED_OUT))
    if board.zone_of(number) == COMMAND and (level := board.marks.get((board.holder(number), board.name(number)))):
        yield label("number", number=level)
    if number not in board.pieces:
        yield from (label("count", word=wording.word(kind), count=count) for kind, count in status.counters.items())
        return
    if target := status.attacking:
        yield label("attacking_walker", card=board.name(target.thing)) if board.in_play(target) else label("attacking")
    for code, other in (("blocking", status.blocking), ("attached", status.attached_to)):
        if other and board.is_there(other):
            yield label(code, card=name_of(board, other))
    if board.is_sick(number):
        yield label("sick")
    words = sorted(word for word in board.words(number) if word in KEYWORDS or word.startswith((PROTECTION, WARD)))
    shown = [*(word for word in words if word not in _NO_BADGE), *filter(None, [status.named])]
    yield from (label("mark", word=wording.word(word)) for word in shown)
    yield from [label("regenerates")] * min(status.shields, 1)


def _known_why_not(board: Board, seat: int, number: int) -> list[Phrase]:
    """Alike cards outside the battlefield have the same reasons."""
    if number in board.pieces or number in board.aside or board.lasting or not isinstance(board.decision, Priority):
        return _why_not(board, seat, number)
    if (key := ("why_not", seat, board.actor, board.step, board.faces[number], board.places[number])) not in board.memo:
        board.memo[key] = _why_not(board, seat, number)
    return list(board.memo[key])


def _why_not(board: Board, seat: int, number: int) -> list[Phrase]:
    """For each kind of thing that the card does and cannot do now, the first rule against it."""
    decision = board.decision
    if decision is None or decision.seat != seat:
        return []
    is_own_creature = board.places[number] == (seat, PLAY) and "Creature" in board.words(number)
    attack: list[Move] = [{"type": "attack", "card": number}] * (is_own_creature and not board.status(number).attacking)
    if isinstance(decision, combat.DeclareBlockers):
        reasons = (
            (combat.cannot_block(board, number, each) for each in combat.unlike_attackers(board))
            if is_own_creature
            else iter(())
        )
        first = next(reasons, None)
        return [first] if first and all(reasons) else []
    by_kind: dict[str, Phrase | None] = {}
    for action in (
        conceivable(board, seat, number) if isinstance(decision, Priority) and board.holder(number) == seat else ()
    ):
        reason = action.why_not(board)
        by_kind[action.move["type"]] = reason and by_kind.get(action.move["type"], reason)
    moves = [{"type": "target", "card": number}] if isinstance(decision, ChooseTargets) else attack
    others = (
        decision.why_not(board, move)
        for move in moves
        if isinstance(decision, Priority | ChooseTargets | combat.DeclareAttackers)
    )
    return [reason for reason in (*by_kind.values(), *others) if reason]
