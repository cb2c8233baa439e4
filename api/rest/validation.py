"""Routes that take decklists: validate, batch and convert."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import chain
from typing import Any

from flask import Response, request
from flask_smorest import Blueprint
from marshmallow import Schema, ValidationError, fields, validate
from werkzeug.datastructures import MultiDict

from api.rest.errors import ErrorDetailSchema, error_detail, error_language
from api.rest.files import XLSX, attachment, gives_file
from api.server.app_state import app_state
from api.server.budgets import MAX_VALUES, budget_of_request
from api.server.json_size import refuse_large_json
from api.services.documents.verdict_summary import WRITERS, row_of, write_summary
from card_data.errors import DeckwrightError, invalid
from card_data.localization import problem
from card_data.schema_errors import describe
from validator import Report, writers
from validator.batches.columns import ROLES, AmbiguousColumnsError, parse_choice
from validator.batches.limits import BatchLimits
from validator.batches.outcomes import STATUSES, Outcome, card_names
from validator.batches.submissions import Submission, lists_in
from validator.checker import Terms
from validator.repair import repair
from validator.schemas import ReportSchema
from validator.survey import Survey, survey

MAX_BATCH_LISTS = 5_000
_PLAIN_FIELDS = {"decklist", "game", "format", "date", "language"}
"""The fields of `ValidateSchema` that take any text as it is. The usual call has no others, and so skips the schema."""

blueprint = Blueprint("Decklists", __name__, description="Check and convert decklists.")


def _name_or_definition(value: object) -> None:
    if not isinstance(value, str | dict):
        raise invalid("validate_format_wrong_type")


class TermsSchema(Schema):
    game = fields.String(allow_none=True, metadata={"description": "Detected if left out.", "example": "mtg"})
    format = fields.Raw(
        allow_none=True,
        validate=_name_or_definition,
        metadata={"description": "A format's name or, in JSON, its definition. Never a path.", "example": "modern"},
    )
    date = fields.String(allow_none=True, metadata={"format": "date", "description": "Today if left out."})
    strict = fields.Boolean(metadata={"description": "A date past the last known bans makes a deck unverified."})
    all_formats = fields.Boolean(metadata={"description": "Also list the formats in which the deck is legal."})
    language = fields.String(metadata={"description": "Of the findings: en or ja.", "example": "en"})


class ValidateOptionsSchema(TermsSchema):
    fix = fields.Boolean(metadata={"description": "Add `fixed`: the list with mechanical repairs made."})


class ConvertOptionsSchema(TermsSchema):
    to = fields.String(metadata={"enum": list(writers.DIALECTS)})


class BatchOptionsSchema(TermsSchema):
    report = fields.String(validate=validate.OneOf(WRITERS), metadata={"description": "Answer with a summary file."})
    column = fields.List(
        fields.String(),
        metadata={
            "description": "Chooses a column in a spreadsheet of entries, as ROLE=TITLE. With no title, no column has "
            f"the role. The roles are {', '.join(ROLES)}.",
            "example": ["name=Your name"],
        },
    )


class _ListSchema(Schema):
    decklist = fields.String(required=True, metadata={"example": "4 Lightning Bolt\n56 Mountain"})


class ValidateSchema(ValidateOptionsSchema, _ListSchema):
    pass


class ConvertSchema(ConvertOptionsSchema, _ListSchema):
    pass


class BatchItemSchema(_ListSchema):
    file = fields.String(metadata={"description": "A label, given back in the reply."})
    player = fields.String()


class BatchSchema(BatchOptionsSchema):
    decklists = fields.List(fields.Nested(BatchItemSchema), required=True, validate=validate.Length(min=1))


class ConvertedSchema(Schema):
    text = fields.String(required=True)
    suffix = fields.String(required=True, metadata={"example": ".dek"})
    notes = fields.List(fields.String(), required=True, metadata={"description": "What was assumed or left out."})


class _SpreadsheetRowSchema(Schema):
    """What a spreadsheet of entries says of a list, besides its player's name."""

    player_id = fields.String()
    table = fields.String()
    time = fields.String(metadata={"description": "When it was sent, in ISO 8601, with a zone if the file has one."})
    deck_name = fields.String()
    columns = fields.Dict(fields.String(), fields.String(), metadata={"description": "The column taken for each role."})
    ambiguous_dates = fields.Boolean(metadata={"description": "No `time` is given, as day and month may be swapped."})
    later_answer = fields.String(metadata={"description": "The `file` of the same player's last answer."})


class BatchReportSchema(ReportSchema, _SpreadsheetRowSchema):
    pass


class UnreadableSchema(_SpreadsheetRowSchema):
    file = fields.String(required=True)
    player = fields.String()
    error = fields.Nested(ErrorDetailSchema, required=True)


class BatchResultSchema(Schema):
    summary = fields.Dict(fields.String(), fields.Integer(), required=True)
    reports = fields.List(fields.Nested(BatchReportSchema), required=True)
    unreadable = fields.List(fields.Nested(UnreadableSchema), required=True)


def _takes(body: type[Schema], options: type[Schema]) -> Any:
    """Document a route that takes JSON, or a raw file with the rest as query parameters."""
    file = {"type": "string", "format": "binary"}
    form = {"type": "object", "properties": {"file": file}}
    content = {
        "application/json": {"schema": body},
        "application/octet-stream": {"schema": file},
        "multipart/form-data": {"schema": form},
    }
    return blueprint.doc(
        requestBody={"required": True, "content": content}, parameters=[{"in": "query", "schema": options}]
    )


@cache
def _built(schema: type[Schema]) -> Schema:
    """One instance of each schema, since building it takes a third as long as a check."""
    return schema()


def _load(schema: type[Schema], data: dict[str, Any]) -> dict[str, Any]:
    is_plain = "decklist" in data and all(key in _PLAIN_FIELDS and type(value) is str for key, value in data.items())
    if is_plain and schema is ValidateSchema:
        return data
    try:
        return dict(_built(schema).load(data))
    except ValidationError as error:
        raise DeckwrightError(describe(error.messages)) from None


def _fields(sent: "MultiDict[str, str]") -> dict[str, Any]:
    """The fields of a query or a form that are not empty. Only `column` may be repeated."""
    return {key: sent.getlist(key) if key == "column" else value for key, value in sent.items() if value}


def _call(body: type[Schema], options: type[Schema]) -> tuple[dict[str, Any], list[tuple[str, bytes]]]:
    """The request's fields, and the name and bytes of each file that it sends. A JSON request sends no files."""
    query, mimetype = _fields(request.args) if request.query_string else {}, request.mimetype
    if mimetype == "multipart/form-data":
        files = [(file.filename or key, file.read()) for key, file in request.files.items(multi=True)]
        return _load(options if files else body, query | _fields(request.form)), files
    data = request.get_data()
    if mimetype == "application/x-www-form-urlencoded" and re.match(rb"(?:\w+=[^&]*&)*decklist=", data):
        return _load(body, query | _fields(request.form)), []
    # `curl -d` labels JSON as a form, so look at the body too. JSON with `cards` is a deck file and not a call.
    if (is_json := request.is_json) or (data.lstrip().startswith(b"{") and b'"decklist' in data):
        if not is_json:
            refuse_large_json(data, budget_of_request().values)
        try:
            sent = json.loads(data)
        except ValueError as error:
            raise DeckwrightError("validate_body_broken_json", reason=str(error)) from None
        if not isinstance(sent, dict):
            raise DeckwrightError("validate_body_not_object")
        if "cards" not in sent:
            if len(data) > MAX_VALUES:  # The route's larger budget is for deck files.
                refuse_large_json(data, MAX_VALUES)
            return _load(body, query | sent), []
    return _load(options, query), [("body", data)]


def terms_of(call: Mapping[str, Any]) -> Terms:
    flags = {key: call[key] for key in ("strict", "all_formats", "language") if key in call}
    return app_state().checker.terms(call.get("game"), call.get("format"), call.get("date") or None, **flags)


def _one_list(body: type[Schema], options: type[Schema]) -> tuple[dict[str, Any], Terms, Report]:
    call, files = _call(body, options)
    if len(files) > 1:
        raise DeckwrightError("validate_takes_one_file")
    terms = terms_of(call)
    return call, terms, app_state().checker.check_under(terms, files[0][1] if files else call["decklist"])


@blueprint.post("/validate")
@_takes(ValidateSchema, ValidateOptionsSchema)
@blueprint.alt_response(200, schema=ReportSchema, success=True)
def validate_list() -> dict[str, Any]:
    """Check one decklist

    An illegal deck is a 200 with its report.
    """
    call, terms, report = _one_list(ValidateSchema, ValidateOptionsSchema)
    return report.to_json() | ({"fixed": repair(app_state().checker, report, terms)} if call.get("fix") else {})


@blueprint.post("/convert")
@_takes(ConvertSchema, ConvertOptionsSchema)
@blueprint.response(200, ConvertedSchema)
def convert_list() -> writers.Converted:
    """Write a decklist in another app's dialect"""
    call, terms, report = _one_list(ConvertSchema, ConvertOptionsSchema)
    return writers.convert(report, call.get("to", "text"), terms.language)


@blueprint.post("/validate/batch")
@_takes(BatchSchema, BatchOptionsSchema)
@gives_file(blueprint, "text/csv", "text/html", XLSX, or_json=BatchResultSchema)
def validate_batch() -> Response | dict[str, Any]:
    """Check many decklists

    Takes lists in JSON, a zip file, a spreadsheet of entries, or several files. One bad list never stops the rest.
    A lone spreadsheet in which two columns fit one role equally is a 422 with the code `ambiguous_columns`.
    """
    call, files = _call(BatchSchema, BatchOptionsSchema)
    terms = terms_of(call)
    chosen, knows = parse_choice(call.get("column", ())), card_names(app_state().checker, terms)
    limits = BatchLimits(MAX_BATCH_LISTS, "batch_too_many_lists")
    unpacked = [each for name, data in files for each in limits.unpacked(name, data)]
    typed = [
        Submission(item.get("file", f"list {number}"), item["decklist"], item.get("player"))
        for number, item in enumerate(call.get("decklists", ()), 1)
    ]
    submissions = limits.listed(chain(*(lists_in(each, chosen, knows) for each in unpacked), typed))
    for error in (each.source for each in submissions if isinstance(each.source, AmbiguousColumnsError)):
        error.advise(problem("column_choose_by_parameter", example=f"{error.role}={error.titles[0]}"))
        if len(submissions) == 1:
            raise error
    outcomes = limits.check_all(app_state().checker, terms, submissions)
    if kind := call.get("report"):
        summary = write_summary([row_of(each, _survey_of(each, terms), terms.language) for each in outcomes], kind)
        return attachment(summary, f"decklists.{kind}")
    return _batch_result(outcomes)


def _survey_of(outcome: Outcome, terms: Terms) -> Survey | None:
    report = outcome.result
    return survey(app_state().checker, report, terms) if isinstance(report, Report) and report.by_default else None


def _batch_result(outcomes: Iterable[Outcome]) -> dict[str, Any]:
    totals, reports, unreadable = dict.fromkeys(STATUSES, 0), [], []
    for each in outcomes:
        totals[each.status] += 1
        if isinstance(each.result, Report):
            reports.append(each.origin | each.result.to_json())
        else:
            unreadable.append(each.origin | {"error": error_detail(each.result, error_language())})
    return {"summary": totals, "reports": reports, "unreadable": unreadable}
