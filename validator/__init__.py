"""What a deck is and whether it is legal: decklist readers and writers, formats, rules and the report."""

from card_data import DeckwrightError
from validator.checker import Checker
from validator.findings import Finding
from validator.report import Report

__all__ = ["Checker", "DeckwrightError", "Finding", "Report"]
