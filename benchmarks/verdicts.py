"""Score the checker on real decklists whose verdicts are known: python benchmarks/verdicts.py"""

import sys

from corpus import checker_with_pool, decks

from card_data.names import front_face
from validator import Report


def is_legal(deck: dict, report: Report) -> bool:
    return report.verdict == "legal" and report.counts == deck["counts"]


def is_not_illegal(deck: dict, report: Report) -> bool:
    return report.verdict != "illegal"


def breaks_named_rule(deck: dict, report: Report) -> bool:
    card = front_face(deck.get("card") or "")
    return any(f.rule == deck["rule"] and (not card or card in map(front_face, f.cards)) for f in report.violations)


EXPECTED = {
    "tournament": is_legal,
    "commander": is_legal,
    "illegal": breaks_named_rule,
    "unknown-cards": is_not_illegal,
}


def main() -> int:
    checker, wrong = checker_with_pool(), 0
    for name, expected in EXPECTED.items():
        lists, right = decks(name), 0
        for number, deck in enumerate(lists, 1):
            report = checker.check(deck["decklist"], game=deck["game"], format=deck["format"], date=deck["date"])
            if expected(deck, report):
                right += 1
            else:
                found = " ".join(each.message for each in report.violations + report.unverified)
                print(f"  {name} {number}, {deck['format']} on {deck['date']}: {report.verdict}. {found}")
        print(f"{name:14} {right:5} of {len(lists)} right")
        wrong += len(lists) - right
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
