"""The commands for mid-game: a ruling, and an animal's card."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from .flags import Full, Json, Overwrite, Runs, Seed, Settings, System, Workers, changes_in

Skill = Annotated[int | None, Option(metavar="N", help="The handler's Handle Animal, Beastcraft or power.")]
Level = Annotated[int | None, Option(metavar="N", help="The level of a companion's master.")]
HouseRules = Annotated[str | None, Option(metavar="FILE", help="Play by this file of house rules.")]


def _words(metavar: str, help: str) -> Any:
    return Option(metavar=metavar, help=help, show_default=False)


def ask(
    kind: Annotated[str, Argument(metavar="KIND", help="A kind, a kept or saved animal, or a name in --scene.")],
    rules: System = None,
    knows: Annotated[str | None, _words("A,B", "Its tricks, or none. By default, its kind's usual training.")] = None,
    task: Annotated[str | None, _words("TASK", "The order that it is under, such as stay or 'guard handler'.")] = None,
    order: Annotated[str | None, _words("TASK", "An order that is being given now, and may fail.")] = None,
    handler: Annotated[
        str | None, _words("STATE", "present (the default), unconscious, dead, asleep, silenced, far, absent or none.")
    ] = None,
    loyalty: Annotated[
        str | None,
        _words(
            "WHAT",
            "What divides its loyalty: friend-strikes, handler-strikes, handler-turns, handler-charmed, "
            "handler-dominated, charmed, dominated, friend-heals or stranger-heals.",
        ),
    ] = None,
    shape: Annotated[str | None, _words("KIND", "The wild shape that its handler has just taken.")] = None,
    foe: Annotated[list[str] | None, _words("KIND", "A foe. Repeat it for others, who stand by.")] = None,
    foe_is: Annotated[
        str | None,
        _words(
            "STATE",
            "hostile (the default), attacking-it, attacking-handler, fallen, fleeing, hiding, peaceful, "
            "shouting, backing-away or playing-dead.",
        ),
    ] = None,
    motive: Annotated[
        str | None, _words("MOTIVE", "passing, hungry, starving or rabid, or what it defends: young, food or den.")
    ] = None,
    distance: Annotated[float | None, _words("N", "How far off the foe is, in the game's unit.")] = None,
    hp: Annotated[int | None, _words("N", "The hit points that earlier wounds have left it.")] = None,
    hurt: Annotated[int | None, _words("N", "Damage that it takes at this moment.")] = None,
    mounted: Annotated[bool, Option("--mounted", help="Its handler is riding it.")] = False,
    tied: Annotated[bool, Option("--tied", help="It is tied up.")] = False,
    height: Annotated[float | None, _words("N", "How high it is flying, or is up a tree, in the game's unit.")] = None,
    asleep: Annotated[bool, Option("--asleep", help="It is asleep.")] = False,
    trapped: Annotated[bool, Option("--trapped", help="It is caught in a trap.")] = False,
    hitched: Annotated[bool, Option("--hitched", help="It draws a cart, which its handler drives.")] = False,
    fire: Annotated[bool, Option("--fire", help="A fire is spreading under the same roof.")] = False,
    near: Annotated[
        str | None,
        _words("TERRAIN", "What is ahead: ford, water, bridge, dark, stairs, smoke, fire or undead."),
    ] = None,
    attempt: Annotated[
        str | None,
        Option("--try", metavar="WHAT", help="What somebody tries: calm, coax, offer, scare, lead, blindfold or free."),
    ] = None,
    used_to: Annotated[str | None, _words("A,B", "What it has met before, in the words of --near.")] = None,
    habit: Annotated[str | None, _words("TRICK", "Its most practised trick.")] = None,
    personality: Annotated[str | None, _words("A,B", "Such as bold, greedy or clingy.")] = None,
    bond: Annotated[str | None, _words("BOND", "Such as trained, companion or familiar.")] = None,
    age: Annotated[str | None, _words("AGE", "adult or young.")] = None,
    tameness: Annotated[str | None, _words("WORD", "wild, used-to-people or tame.")] = None,
    skill: Skill = None,
    level: Level = None,
    scene: Annotated[str | None, _words("SCENARIO", "Take the animal, its handler and the rules from here.")] = None,
    house_rules: HouseRules = None,
    full: Full = False,
    source: Annotated[bool, Option("--print", help="Print the situation as a scenario, and nothing else.")] = False,
    save: Annotated[Path | None, Option(metavar="FILE", help="Save the situation as a scenario.")] = None,
    overwrite: Overwrite = False,
    runs: Runs = 1000,
    seed: Seed = 1,
    workers: Workers = None,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Say what an animal does next, with no scenario to write."""
    from ..experiments.rulings import asking
    from .printing.rulings import show
    from .printing.terminal import print_json

    ruling = asking.ask(
        kind, scene=scene, rules=rules, house_rules=house_rules,
        knows=knows, habit=habit, personality=personality, bond=bond, skill=skill, level=level,
        age=age, tameness=tameness, motive=motive, loyalty=loyalty, shape=shape,
        task=task, order=order, handler=handler, foe=foe, foe_is=foe_is, distance=distance,
        hp=hp, hurt=hurt, mounted=mounted, tied=tied, asleep=asleep, height=height,
        trapped=trapped, hitched=hitched, fire=fire, near=near, attempt=attempt, used_to=used_to,
        settings=changes_in(settings), runs=runs, seed=seed, workers=workers,
    )  # fmt: skip
    if save:
        ruling.save(save, overwrite)
    if as_json:
        print_json(ruling.scenario.document.data if source else ruling.as_dict())
    elif source:
        print(ruling.yaml(), end="")
    else:
        show(ruling, save, full)


def card(
    scenario: Annotated[str, Argument(metavar="SCENARIO", help="A scenario, a kept or saved animal, or a kind.")],
    animal: Annotated[str | None, Argument(metavar="[ANIMAL]", help="Its name, if there is more than one.")] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Write it to FILE.html. By default, NAME.html.")] = None,
    rules: System = None,
    skill: Skill = None,
    level: Level = None,
    house_rules: HouseRules = None,
    overwrite: Overwrite = False,
    runs: Runs = 1000,
    seed: Seed = 1,
    workers: Workers = None,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Make an animal's card: one page to print for its player."""
    from ..experiments.rulings import cards
    from ..model.core.files import check_free
    from .printing.terminal import print_json

    if out:
        check_free(out, cards.PAGES, overwrite)
    made = cards.card(
        scenario,
        animal,
        rules=rules,
        skill=skill,
        level=level,
        house_rules=house_rules,
        settings=changes_in(settings),
        runs=runs,
        seed=seed,
        workers=workers,
    )
    file = out or (None if as_json else Path(made.file_name))
    if file:
        made.save(file, overwrite)
    if as_json:
        print_json(made.as_dict())
    else:
        print(f"The card of {made.name} is in {file}. Open it in a browser, and print it.")
