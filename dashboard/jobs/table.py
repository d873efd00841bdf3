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
    keepsakes,
    library,
    planning,
    replays,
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
    "export": keepsakes.export,
}
