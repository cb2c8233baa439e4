"""A report's JSON is written by hand for speed, and must stay what its schema describes."""

import json

import pytest

from validator.report import _REMARKS
from validator.schemas import ReportSchema


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("decklist", "format"),
    [
        pytest.param("Name: Burn\n2 Shock\n56 Mountain\n2 Shock\nMaybeboard\n1 Opt", None, id="legal"),
        pytest.param("5 Shock\n4 Lightning Blot\n1 Qqq\n1 qqq\nSB: 1 Black Lotus\n???", "modern", id="edits"),
        pytest.param("Commander\n1 Golos, Tireless Pilgrim\n\n1 The One Ring", "commander", id="remarks"),
    ],
)
def test_the_json_is_the_dump_of_the_schema(check, decklist, format, language):
    report = check(decklist, format=format, language=language, all_formats=True)

    dumped = ReportSchema().dump(report) | report.remarks

    assert json.dumps(report.to_json()) == json.dumps({k: dumped[k] for k in ReportSchema().fields if k in dumped})


def test_no_field_of_the_schema_is_forgotten(check):
    added_by_callers = {"file", "player", "fixed"}

    assert {*check("60 Island").to_json(), *_REMARKS, *added_by_callers} == set(ReportSchema().fields)
