"""The schema of a YAML card database. docs/card-data.md describes each field."""

from functools import cache
from typing import Any

from marshmallow import Schema, fields, validate, validates_schema

from card_data.abilities import MAX_ITEMS, ability_schema
from card_data.card import ROLES
from card_data.errors import invalid, refusing
from card_data.fields import Day, Scalar, Words, count, format_version, identifier
from card_data.filters import FilterSchema

COMPANION_TESTS = ("each", "distinct_names", "shared_type", "no_repeated_symbol", "larger_deck")


def _name(**options: Any) -> fields.String:
    return fields.String(
        validate=validate.Regexp(r"\S[^\n]{0,299}\Z", error=refusing("expected_one_line_name")), **options
    )


def _filters() -> fields.List[Any]:
    return fields.List(fields.Nested(FilterSchema))


def _scalars() -> fields.Dict:
    return fields.Dict(fields.String(), Scalar())


class _Upper(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return super()._deserialize(value, attr, data, **kwargs).upper()


class _Lower(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return super()._deserialize(value, attr, data, **kwargs).lower()


class _Cost(fields.Float):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> float:
        cost = super()._deserialize(value, attr, data, **kwargs)
        return int(cost) if cost.is_integer() else cost


def _copies(value: bool | int | str) -> None:
    if value != "any" and (type(value) is not int or value < 1):
        raise invalid("expected_copies")


def _web_address(value: str) -> None:
    if not value.startswith(("https://", "http://")):
        raise invalid("expected_web_address")


def _no_vocabulary(_: object) -> None:
    raise invalid("no_ability_vocabulary")


class SetSchema(Schema):
    code = _Upper(required=True)
    name = _name()
    kind = fields.String()
    released = Day()
    legal_from = Day()
    uncertain_from = Day()
    rotates = fields.Dict(fields.String(), Day())


class PrintingSchema(Schema):
    set = _Upper(required=True)
    number = fields.String()
    rarity = _Lower()
    legal_from = Day()
    media = Words()
    tournament = fields.Boolean()
    image = fields.String(validate=_web_address)
    price = fields.Float()
    price_eur = fields.Float()
    price_tix = fields.Float()
    artist = fields.String()
    art = fields.String()
    border = _Lower()
    marks = Words()
    mtgo_id = fields.Integer()


class StatementSchema(Schema):
    since = Day(required=True)
    until = Day(required=True)
    legal = Words()
    not_legal = Words()
    banned = Words()
    restricted = Words()
    game_changer = fields.Boolean()


class StaySchema(Schema):
    since = Day(required=True)
    surely_since = Day()
    until = Day()


class _Stays(fields.Field[Any]):
    """When a card is in a card pool: the day from which it is there for good, or a list of stays."""

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return StaySchema(many=True).load(value) if isinstance(value, list) else Day().deserialize(value)


class CompanionSchema(Schema):
    test = fields.String(required=True, validate=validate.OneOf(COMPANION_TESTS))
    among = fields.Nested(FilterSchema)
    must_be = _filters()
    extra_cards = count()


class DeckRulesSchema(Schema):
    copies = Scalar(validate=_copies)
    commander = fields.Boolean()
    partner_groups = Words()
    partner_with = _filters()
    chooses_color = fields.Boolean()
    any_color = _filters()
    extra_color = _filters()
    no_maximum_size = fields.Boolean()
    companion = fields.Nested(CompanionSchema)
    also_types = Words()
    every_creature_type = fields.Boolean()
    not_a_card = fields.String()
    casual_only = fields.String()
    unmodelled = fields.String(validate=validate.OneOf(["deck", "commander", "companion"]))


class ComboSchema(Schema):
    id = fields.String()
    card = _name(required=True)
    kind = fields.String(required=True, validate=validate.OneOf(["early", "late", "minor"]))
    results = Words()
    commanders = Words()


class FaceSchema(Schema):
    name = _name(required=True)
    supertypes = Words()
    types = Words()
    subtypes = Words()
    mana_cost = fields.String()
    stats = _scalars()
    text = fields.String()
    abilities = fields.Raw(validate=_no_vocabulary)
    manual = fields.Boolean()
    needs_snow = fields.Boolean()  # Only the facts in a saved game have it: the {S} of its cost takes snow mana.


class CardSchema(FaceSchema):
    version = _name()
    layout = fields.String()
    cost = _Cost(validate=validate.Range(min=0))
    colors = Words()
    identity = Words()
    inkable = fields.Boolean()
    keywords = _scalars()
    activated_ability = fields.Boolean()
    produces = Words()
    fetches = Words()
    produced_mana = Words()
    roles = fields.List(fields.String(validate=validate.OneOf(ROLES)))
    traits = Words()
    story = fields.String()
    edhrec_rank = count()
    combos = fields.List(fields.Nested(ComboSchema))
    texts = fields.Dict(fields.String(), fields.String())
    faces = fields.List(fields.Nested(FaceSchema))
    aliases = Words()
    names = fields.Dict(fields.String(), _name())
    deck_rules = fields.Nested(DeckRulesSchema)
    pools = fields.Dict(fields.String(), _Stays())
    tournament = fields.Boolean()
    times_printed = count()
    text_digest = fields.String()
    printings = fields.List(fields.Nested(PrintingSchema))
    legalities = fields.List(fields.Nested(StatementSchema))

    @validates_schema
    def _name_ends_with_version(self, card: dict[str, Any], **_: Any) -> None:
        if "version" in card and not card["name"].endswith(f" - {card['version']}"):
            raise invalid("give_full_name", "name", name=card["name"], version=card["version"])


@cache
def card_schema(game: str, vocabulary: type[Schema] | None = None) -> type[Schema]:
    """`CardSchema`, with `abilities` in the game's own vocabulary, or in the older one that is given."""
    ability = vocabulary or ability_schema(game)
    if ability is None:
        return CardSchema
    abilities = {"abilities": fields.List(fields.Nested(ability), validate=validate.Length(max=MAX_ITEMS))}
    faces = fields.List(fields.Nested(FaceSchema.from_dict(dict(abilities))))
    return CardSchema.from_dict({**abilities, "faces": faces})


class PrereleaseSchema(Schema):
    days = fields.Integer(required=True, validate=validate.Range(0, 365))
    since = Day(required=True)
    kinds = Words(required=True)


class HeaderSchema(Schema):
    """A database without its cards, which are checked one at a time."""

    format_version = format_version()
    game = identifier(required=True)
    title = _name()
    source = _name()
    as_of = Day()
    starter = fields.Boolean()
    printings = fields.String(validate=validate.OneOf(["partial", "complete"]))
    complete_pools = Words()
    prerelease = fields.Nested(PrereleaseSchema)
    sets = fields.List(fields.Nested(SetSchema))
