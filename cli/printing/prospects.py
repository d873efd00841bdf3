"""Print the forecast of a downtime plan."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from ...experiments.downtime.prospects import Prospect
from ...model.schema.catalogue import HOUSE
from .terminal import cited, grid, heading, indented, noted

_MOST_MOMENTS = 60


def in_full(result: Prospect, typical: bool) -> Iterator[RenderableType]:
    plan, span = result.plan, result.span
    yield Text.assemble((plan.title, "bold"), (f"  {plan.rules}, {result.runs:,} attempts, seed {result.seed}", "dim"))
    yield Text(f"\n{result.headline}\n")
    rows = [("Success", str(result.success)), ("It leaves", str(result.leaves))]
    if weeks := result.weeks:
        rows.append(("Time", f"{span(weeks.mean)} on average, and usually {span(weeks.p10)} to {span(weeks.p90)}"))
    if (cost := result.cost) and cost.mean:
        rows.append(("Cost", f"{cost.mean:.1f} {result.money} on average, and usually {cost.usual}"))
    yield indented(grid(rows))
    if result.setbacks:
        yield heading("What goes wrong")
        yield indented(grid((str(each.odds), each.why) for each in result.setbacks))
    rules, moments = plan.catalogue.rules, result.timeline
    kind = "success" if result.weeks else "failure"
    shown = moments[:_MOST_MOMENTS] if typical else moments
    yield heading(f"A typical {kind}: attempt {result.run}" if typical else f"Attempt {result.run}")
    yield indented(grid((when, what, cited(rule, rules[rule].origin) if rule else "") for when, what, rule in shown))
    if len(shown) < len(moments):
        yield indented(f"For the other {len(moments) - len(shown)} steps, add --run {result.run}.")
    if result.assumptions:
        yield heading("It rests on these assumptions")
        ours = " (our stand-in for figures that the source lacks)"
        yield indented(
            grid(
                (rule.id, rule.about + ours * rule.stand_in + " (a house rule)" * (rule.origin == HOUSE))
                for rule in result.assumptions
            )
        )
    yield from noted(plan.notes)
