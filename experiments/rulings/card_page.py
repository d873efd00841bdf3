"""A card as one page of HTML."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from ...model.core.names import capital, listed
from ...model.core.templates import render
from ..stats.odds import percent
from .answers import in_die_order
from .tries import Try

if TYPE_CHECKING:
    from .cards import Card


def page_of(card: "Card") -> str:
    return render(
        Path(__file__).with_name("card.html"),
        card=card,
        orders=_orders(card.orders),
        events=[(event, list(cases)) for event, cases in groupby(card.cases, key=lambda case: case.event)],
        capital=capital,
        in_die_order=in_die_order,
        percent=percent,
    )


def _orders(orders: Iterable[Try]) -> list[tuple[str, str, str, str]]:
    """Each row's orders, what they need, their roll and their chance. Orders that take the same roll share a row."""
    alike: dict[tuple[str, str, str], list[str]] = {}
    for row in orders:
        roll = "; ".join(filter(None, (row.check or row.refusal, row.cost)))
        alike.setdefault((row.needs, roll, row.chance), []).extend(row.orders)
    return [(listed(names), *terms) for terms, names in alike.items()]
