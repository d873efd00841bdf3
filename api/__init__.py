"""Offleash: what does the animal do when nobody is commanding it?

>>> import offleash
>>> offleash.forecast("druid-down").animals["Ash"].headline
>>> print(offleash.run("druid-down", run=7).story())
>>> offleash.sweep("druid-down", {"Raider.count": "1..4"}).frame()
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .experiments.advice.racing import advise
    from .experiments.advice.verdicts import Advice
    from .experiments.downtime.prospects import Prospect, downtime
    from .experiments.forecasting.forecasts import Forecast, forecast
    from .experiments.gallery import examples
    from .experiments.house.animals import Animal, animal
    from .experiments.house.outlines import Tree, tree
    from .experiments.importing import import_creatures
    from .experiments.odds import Odds
    from .experiments.runs import Run, run
    from .experiments.scenarios import Scenario, load
    from .experiments.studies.comparisons import Comparison, compare
    from .experiments.studies.errors import Stopped
    from .experiments.studies.results import Results, read_results
    from .experiments.studies.sensitivities import Sensitivity, sensitivity
    from .experiments.studies.sweeps import sweep
    from .experiments.table.asking import ask
    from .experiments.table.cards import Card, card
    from .experiments.table.rulings import Ruling
    from .model.errors import InputError

__all__ = [
    "Advice",
    "Animal",
    "Card",
    "Comparison",
    "Forecast",
    "InputError",
    "Odds",
    "Prospect",
    "Results",
    "Ruling",
    "Run",
    "Scenario",
    "Sensitivity",
    "Stopped",
    "Tree",
    "advise",
    "animal",
    "ask",
    "card",
    "compare",
    "downtime",
    "examples",
    "forecast",
    "import_creatures",
    "load",
    "read_results",
    "run",
    "sensitivity",
    "sweep",
    "tree",
]

_HOMES = {
    "Advice": "experiments.advice.verdicts",
    "Animal": "experiments.house.animals",
    "Card": "experiments.table.cards",
    "Comparison": "experiments.studies.comparisons",
    "Forecast": "experiments.forecasting.forecasts",
    "InputError": "model.errors",
    "Odds": "experiments.odds",
    "Prospect": "experiments.downtime.prospects",
    "Results": "experiments.studies.results",
    "Ruling": "experiments.table.rulings",
    "Run": "experiments.runs",
    "Scenario": "experiments.scenarios",
    "Sensitivity": "experiments.studies.sensitivities",
    "Stopped": "experiments.studies.errors",
    "advise": "experiments.advice.racing",
    "Tree": "experiments.house.outlines",
    "animal": "experiments.house.animals",
    "ask": "experiments.table.asking",
    "card": "experiments.table.cards",
    "compare": "experiments.studies.comparisons",
    "downtime": "experiments.downtime.prospects",
    "examples": "experiments.gallery",
    "forecast": "experiments.forecasting.forecasts",
    "import_creatures": "experiments.importing",
    "load": "experiments.scenarios",
    "read_results": "experiments.studies.results",
    "run": "experiments.runs",
    "sensitivity": "experiments.studies.sensitivities",
    "sweep": "experiments.studies.sweeps",
    "tree": "experiments.house.outlines",
}


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Mesa takes most of a second to import, which `offleash --help` should not pay."""
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_HOMES[name]}", __name__), name)
