"""The base of the typed nodes that Magic's abilities are made of, and their compiler from YAML.

A node's fields are its YAML keys, less any trailing underscore. Their type hints say how each value is read.
"""

import dataclasses
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Self,
    TypeVar,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from marshmallow import ValidationError, fields, validate
from marshmallow.exceptions import SCHEMA

from card_data.abilities import MAX_ITEMS, number, one_of
from card_data.errors import invalid
from card_data.fields import Words as _WordsField

N = TypeVar("N", bound="Node")

Words = Annotated[tuple[str, ...], _WordsField()]
"""A list of words, for which one word alone may stand."""
Natural = Annotated[int, number()]

_Reader = Callable[[Any], tuple[Any, Any]]
"""Takes a YAML value. Gives it as a node holds it, and as it is stored, with its numbers and flags no longer text."""

_LEAVES: dict[Any, fields.Field[Any]] = {
    int: number(-1000),
    bool: fields.Boolean(),
    str: fields.String(validate=validate.Length(1, 200)),
}


@dataclass_transform(frozen_default=True, kw_only_default=True, eq_default=False)
class Node:
    """A frozen dataclass that compares by identity, so that nodes are quick keys for caches."""

    def __init_subclass__(cls) -> None:
        dataclasses.dataclass(cls, frozen=True, kw_only=True, eq=False, repr=False)

    def __repr__(self) -> str:
        return self._written

    @cached_property
    def _written(self) -> str:
        """The engine compares nodes by this, so it is worked out once."""
        given = {each.name: value for each in _fields(self) if (value := getattr(self, each.name)) != each.default}
        return f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in given.items())})"

    @classmethod
    def kind_of(cls, data: Mapping[str, Any]) -> type[Self]:
        """The class that reads `data`. The base of a family picks one of its subclasses."""
        return cls

    @classmethod
    def implied(cls, data: Mapping[str, Any]) -> Mapping[str, Any]:
        """Further YAML that `data` stands for, such as a keyword's definition. It is compiled but never stored."""
        return {}

    @cached_property
    def parts(self) -> tuple["Node", ...]:
        """This node and every node within it."""
        values = (getattr(self, each.name) for each in _fields(self))
        inner = (each for value in values for each in (value if isinstance(value, tuple) else (value,)))
        return (self, *(part for each in inner if isinstance(each, Node) for part in each.parts))

    def find(self, kind: type[N]) -> Iterator[N]:
        return (each for each in self.parts if isinstance(each, kind))


def compiled(kind: type[N], data: Any) -> N:
    """The node for some YAML. A `ValidationError` names the place of the first fault, such as an unknown key."""
    node: N = read_node(kind, data)[0]
    return node


def keys_of(kind: Any) -> list[str]:
    return list(_readers(kind))


def read_node(base: type[Node], data: Any) -> tuple[Any, dict[str, Any]]:
    if not isinstance(data, Mapping):
        raise invalid("field_wrong_type", what="input type")
    kind: Any = base.kind_of(data)
    values, stored = {}, {}
    readers = _readers(kind)
    for key, value in data.items():
        if key not in readers:
            raise ValidationError({key: invalid("field_unknown").messages})
        values[readers[key][0]], stored[key] = _read_at(key, readers[key][1], value)
    for key, value in kind.implied(stored).items():
        values[readers[key][0]] = _read_at(key, readers[key][1], value)[0]
    for name in _required(kind):
        if name not in values:
            raise ValidationError({name.removesuffix("_"): invalid("field_missing").messages})
    return kind(**values), stored


def _read_at(key: str | int, read: _Reader, value: Any) -> tuple[Any, Any]:
    try:
        return read(value)
    except ValidationError as error:
        raise ValidationError(
            {key: error.messages if error.field_name == SCHEMA else {error.field_name: error.messages}}
        ) from None


def _fields(node: Any) -> tuple[dataclasses.Field[Any], ...]:
    return dataclasses.fields(node)


@cache
def _required(kind: Any) -> list[str]:
    return [each.name for each in dataclasses.fields(kind) if each.default is dataclasses.MISSING]


@cache
def _readers(kind: Any) -> dict[str, tuple[str, _Reader]]:
    hints = get_type_hints(kind, localns=vars(sys.modules[kind.__module__]), include_extras=True)
    return {each.name.removesuffix("_"): (each.name, _reader(hints[each.name])) for each in dataclasses.fields(kind)}


def _reader(hint: Any) -> _Reader:
    origin, members = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        given = [each for each in members if each is not type(None)]
        nested, plain = _reader(given[-1]), _reader(given[0])  # A union names its node last.
        return lambda value: (nested if isinstance(value, Mapping) else plain)(value)
    if origin is tuple:
        return _list_reader(_reader(members[0]))
    if isinstance(hint, type) and issubclass(hint, Node):
        return lambda value: read_node(hint, value)
    return _leaf_reader(members[1] if origin is Annotated else one_of(*members) if origin is Literal else _LEAVES[hint])


def _leaf_reader(field: fields.Field[Any]) -> _Reader:
    def read(value: Any) -> tuple[Any, Any]:
        stored = field.deserialize(value)
        return tuple(stored) if isinstance(stored, list) else stored, stored

    return read


def _list_reader(read_item: _Reader) -> _Reader:
    def read(values: Any) -> tuple[Any, Any]:
        if not isinstance(values, list):
            raise invalid("field_not_a", kind="list")
        if len(values) > MAX_ITEMS:
            raise invalid("field_too_long", max=MAX_ITEMS)
        pairs = [_read_at(place, read_item, value) for place, value in enumerate(values)]
        return tuple(node for node, _ in pairs), [stored for _, stored in pairs]

    return read
