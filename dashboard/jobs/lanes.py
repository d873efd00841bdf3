"""The job of each lane."""

from collections.abc import Callable

from . import (
    Json,
    Tell,
    advising,
    bringing,
    comparing,
    documents,
    following,
    housing,
    keepsakes,
    kennelling,
    library,
    planning,
    replays,
    rulings,
    staging,
    sweeping,
)

JOBS: dict[str, Callable[[Json, Tell], None]] = {
    "open": documents.open_scene,
    "save": documents.write_scene,
    "write": documents.write_scene,
    "port": documents.port_scene,
    "library": library.describe_system,
    "gallery": library.show_gallery,
    "scene": staging.stage_and_forecast,
    "replay": replays.replay,
    "moment": following.take_moment,
    "advise": advising.advise,
    "compare": comparing.compare,
    "downtime": planning.forecast_plan,
    "plans": planning.show_plans,
    "sweep": sweeping.sweep_scene,
    "map": bringing.bring_map,
    "creatures": bringing.bring_creatures,
    "kennel": kennelling.see_to_animal,
    "house": housing.read_house_rules,
    "house file": housing.read_house_rules,
    "house tree": housing.draw_tree,
    "unused": housing.find_unused,
    "ask": rulings.rule,
    "card": rulings.make_card,
    "export": keepsakes.export,
}
