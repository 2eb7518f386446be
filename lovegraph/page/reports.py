"""A report as the data from which the referee's page draws it: a card for each line."""

from collections.abc import Mapping
from typing import Any

from lovegraph.text.report import Command, Line, Part, Report

FEWEST_SHOWN, MOST_SENT = 4, 200


def for_the_page(report: Report, labels: Mapping[str, str]) -> dict[str, Any]:
    """`labels` has, for each verb, what its button says unless the command has its own words."""
    parts = [_part(each, labels) for each in report.parts if each.items]
    return {"title": report.title + report.aside, "parts": parts}


def _part(part: Part, labels: Mapping[str, str]) -> dict[str, Any]:
    return {
        "heading": part.heading,
        "columns": list(part.columns),
        "cards": [_card(line, labels) for line in part.items[:MOST_SENT]],
        "shown": max(part.screenful, FEWEST_SHOWN) if part.screenful else 0,
        "count": part.count,
    }


def _card(line: Line, labels: Mapping[str, str]) -> dict[str, Any]:
    # A later command depends on how the first goes.
    offer = next((each for each in line.commands if each.only != "terminal"), Command(()))
    return {
        "lead": line.lead,
        "text": str(line.text),
        "whole": line.whole if line.cut else "",
        "detail": "\n".join(line.details),
        "who": [*dict.fromkeys(line.who)],
        "hook": line.hook,
        "command": list(offer.words),
        "options": dict(offer.options),
        "label": (offer.label or labels[offer.words[0]]) if offer.words else "",
        "suppose": line.suppose,
        "bars": [dict(vars(bar)) for bar in line.bars],
        "cells": list(line.cells),
    }
