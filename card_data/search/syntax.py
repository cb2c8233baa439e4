"""Parse a query into a tree. Terms side by side all hold; `or`, `-` and brackets combine them."""

from __future__ import annotations

import re
from dataclasses import dataclass

from card_data.errors import DeckwrightError

MAX_QUERY = 500
_MAX_DEPTH = 20
_TOKEN = re.compile(
    r"""\s*(?:(?P<mark>[()]|-(?=[^\s)]))
    |(?P<term>(?:(?P<field>[A-Za-z_]+)(?P<operator>[<>!]=|[:=<>])|(?P<exact>!))?
       (?:"(?P<quoted>[^"]*)(?P<closed>"?)|(?P<bare>[^\s()"]*))))""",
    re.VERBOSE,
)


class QueryError(DeckwrightError):
    """`position` counts characters from 0."""

    code = "bad_query"

    def __init__(self, problem: str, position: int, length: int = 1) -> None:
        super().__init__(f"At character {position + 1} of the query: {problem}")
        self.position, self.length = position, max(length, 1)


@dataclass(frozen=True)
class Term:
    """`field` is empty for a word of a name, and `!` for a whole name."""

    field: str
    operator: str
    value: str
    position: int
    length: int

    def error(self, problem: str) -> QueryError:
        return QueryError(problem, self.position, self.length)


@dataclass(frozen=True)
class Combined:
    how: str
    parts: tuple[Node, ...]


Node = Term | Combined


def parse(query: str) -> Node:
    if len(query) > MAX_QUERY:
        raise QueryError(f"a query is at most {MAX_QUERY} characters long.", MAX_QUERY)
    tokens = _tokens(query)[::-1]
    tree = _either(tokens, 0) if tokens else Combined("and", ())
    if tokens:
        raise tokens[-1].error("this bracket was never opened.")
    return tree


def _tokens(query: str) -> list[Term]:
    query, tokens = re.sub("[“”]", '"', query), []
    for found in _TOKEN.finditer(query):
        if text := found["mark"] or found["term"]:
            start = found.end() - len(text)
            if found["quoted"] is not None and not found["closed"]:
                raise QueryError("this quotation mark is never closed.", found.start("quoted") - 1)
            if found["mark"] or text.lower() in ("or", "and"):
                tokens.append(Term(text.lower(), "mark", "", start, len(text)))
            else:
                field, value = (found["field"] or found["exact"] or "").lower(), found["quoted"] or found["bare"] or ""
                tokens.append(Term(field, found["operator"] or ":", value, start, len(text)))
    return tokens


def _is(tokens: list[Term], *marks: str) -> bool:
    return bool(tokens) and tokens[-1].operator == "mark" and tokens[-1].field in marks


def _either(tokens: list[Term], depth: int) -> Node:
    parts = [_each(tokens, depth)]
    while _is(tokens, "or"):
        mark = tokens.pop()
        if not tokens or _is(tokens, ")"):
            raise mark.error("`or` needs something after it.")
        parts.append(_each(tokens, depth))
    return parts[0] if len(parts) == 1 else Combined("or", tuple(parts))


def _each(tokens: list[Term], depth: int) -> Node:
    parts = []
    while tokens and not _is(tokens, "or", ")"):
        if _is(tokens, "and"):
            tokens.pop()
        else:
            parts.append(_one(tokens, depth))
    if not parts and _is(tokens, "or"):
        raise tokens[-1].error("`or` needs something before it.")
    return Combined("and", tuple(parts))


def _one(tokens: list[Term], depth: int) -> Node:
    token = tokens.pop()
    if token.operator != "mark":
        return token
    if depth > _MAX_DEPTH:
        raise token.error("the brackets are nested too deeply.")
    if token.field == "-" and tokens:
        return Combined("not", (_one(tokens, depth + 1),))
    if token.field != "(":
        raise token.error(f"`{token.field}` cannot stand here.")
    inner = _either(tokens, depth + 1)
    if not _is(tokens, ")"):
        raise token.error("this bracket is never closed.")
    tokens.pop()
    return inner
