"""What can be added to a generated scene. Each of these changes a draft in place, and any can go with any other."""

from functools import cache

from offleash.model.formats.scenario import TACTICS, TARGETS
from offleash.model.scene.approaches import APPROACHES
from offleash.model.scene.aversions import AVERSIONS

SIDE = 14
GRIPS = {"grab", "attach", "swallow", "web", "swarm", "constrict", "drag", "trample", "venom", "breath weapon"}


class Draft:
    """A scenario that is being drawn. It starts with Mara, her animal Ash, a foe Foe0, and a pack."""

    def __init__(self, dice, system, keys):
        self.dice, self.system, self.keys, self.pick = dice, system, keys, dice.choice
        self.map, self.creatures, self.things = keys["map"], keys["creatures"], keys["things"]
        self.mara, self.ash = self.creatures[:2]

    def cell(self):
        return [self.dice.randrange(side) for side in self.map["size"]]

    def patch(self, wide=3, tall=3):
        (x, y), (width, height) = self.cell(), self.map["size"]
        far = [min(x + self.dice.randrange(wide), width - 1), min(y + self.dice.randrange(tall), height - 1)]
        return {"from": [x, y], "to": far}

    def sometimes(self, chance, **keys):
        return keys if self.dice.random() < chance else {}

    def kind(self, *wanted):
        """One of these that the game has, or with none given, any animal."""
        kinds = _animals(self.system)
        return self.pick([kind for kind in wanted if kind in kinds] or list(kinds))

    def add(self, name, kind, **keys):
        self.creatures.append({"name": name, "kind": kind, "at": self.cell()} | keys)
        return self.creatures[-1]

    def line(self, who, latest=4, **keys):
        self.keys["script"].append({"round": self.dice.randint(1, latest), "who": who} | keys)

    def anyone(self):
        return self.pick([each["name"] for each in self.creatures if "count" not in each])

    def animal(self):
        kinds = _animals(self.system)
        others = [each["name"] for each in self.creatures[2:] if each["kind"] in kinds and "count" not in each]
        return self.pick(["Ash", *others])


@cache
def _animals(system):
    return {each.kind: each for each in system.bestiary if each.bestial and each.bulk < 3}


def motives(draft):
    side, kind = draft.pick(["wild", "neutral"]), draft.kind()
    motive = draft.pick(["passing", "hungry", "starving", "rabid", "young", "food", "den"])
    beast = draft.add("Beast", kind, side=side, motive=motive, **draft.sometimes(0.3, count=draft.dice.randint(2, 4)))
    if motive == "young":
        draft.add("Cub", kind, side=side, age="young")
    elif motive == "food":
        draft.things.append({"name": "kill", "at": draft.cell(), "food": "anything"})
    beast["motive"] = {"young": {"young": "Cub"}, "food": {"food": "kill"}, "den": {"den": beast["at"]}}.get(
        motive, motive
    )
    beast |= draft.sometimes(0.3, stats={"tameness": draft.pick(["wild", "used to people", "tame"])})
    draft.mara["tactic"] = draft.pick(TACTICS)
    if draft.mara["tactic"] == "walk":
        draft.mara["wants"] = {"reach": draft.cell()}
    draft.ash |= draft.sometimes(0.3, personality=[draft.pick(["bold", "greedy", "clingy"])])


def height(draft):
    areas = draft.map["areas"]
    areas += [draft.patch(5, 5) | {"height": draft.pick([5, 10, 20])} for _ in range(draft.dice.randint(0, 2))]
    areas += [draft.patch(1, 1) | {"terrain": draft.pick(["tree", "tree", "stairs", "ladder"])} for _ in range(3)]
    draft.map |= draft.sometimes(0.2, ceiling=30)
    keeper = draft.pick([{"handler": "Mara"}, {"side": "wild"}])
    draft.add("Wing", draft.kind("hawk", "owl", "raven", "bat", "giant eagle", "griffon"), **keeper)
    draft.creatures[-1] |= draft.sometimes(0.4, now={"height": 20})
    if draft.dice.random() < 0.4:
        draft.add("Claw", draft.kind("cat", "monkey", "leopard"), side=draft.pick(["wild", "neutral"]))


def holds(draft):
    kinds = _animals(draft.system).values()
    grippers = [
        each.kind for each in kinds if any(getattr(one, "name", one) in GRIPS for one in getattr(each, "abilities", ()))
    ]
    keeper = draft.pick([{"handler": "Mara"}, *[{"side": "wild", "motive": each} for each in ("starving", "rabid")]])
    jaws = draft.add("Jaws", draft.kind(*grippers or ["crocodile", "constrictor", "rat swarm"]), **keeper)
    if draft.dice.random() < 0.5:
        pool = draft.patch(6, 6)
        draft.map["areas"].append(pool | {"terrain": "water"} | draft.sometimes(0.3, depth=draft.pick([3, 20])))
        jaws |= draft.sometimes(0.6, at=pool["from"])
    if "grappled" in draft.system.conditions and draft.dice.random() < 0.2:
        draft.line(draft.anyone(), becomes="grappled", by="Jaws")


def carts(draft):
    team = {"name": "Team", "kind": draft.kind("mule", "horse", "heavy horse", "ox", "dog"), "handler": "Carter"}
    carter = {"name": "Carter", "kind": "person", "side": "party", "tactic": draft.pick(["idle", "fight", "flee"])}
    cart = {"name": "cart", "at": draft.cell(), "hitched": ["Team"]} | draft.sometimes(0.5, carries=["barrel"])
    carter |= draft.pick([{"rides": "cart"}, {"rides": "cart"}, {"at": draft.cell()}])
    draft.creatures += [
        carter | draft.sometimes(0.7, wants={"reach": draft.cell()}),
        team | draft.sometimes(0.4, count=2),
    ]
    if draft.dice.random() < 0.3:
        draft.creatures.append({"name": "Fare", "kind": "person", "side": "party", "rides": "cart"})
    draft.things.append(cart)


def riders(draft):
    side = draft.pick(["party", "foes"])
    saddled = {"stats": {"traits": ["carries a rider"]}} if draft.system.name == "beastcraft" else {}
    draft.add("Bay", draft.kind("horse", "light horse", "riding horse", "warhorse", "mule"), handler="Odo", **saddled)
    odo = {"name": "Odo", "kind": "person", "side": side} | draft.sometimes(0.4, wants={"reach": draft.cell()})
    if draft.system.mounts and draft.dice.random() < 0.7:
        odo["rides"] = "Bay"
        if "dismounts" in draft.system.script_verbs and draft.dice.random() < 0.2:
            draft.line("Odo", dismounts=True)
    else:
        odo["at"], draft.creatures[-1]["led_by"] = draft.creatures[-1].pop("at"), "Odo"
    draft.creatures.append(odo)


def fire(draft):
    draft.map["fire_spreads"] = True
    draft.map["areas"].append(draft.patch(2, 2) | {"terrain": "fire"})


def approaches(draft):
    if draft.dice.random() < 0.6:
        side, snared = draft.pick(["wild", "neutral"]), draft.sometimes(0.4, now={"conditions": ["trapped"]})
        draft.add("Stray", draft.kind(), side=side, **snared)
    for _ in range(draft.dice.randint(1, 3)):
        verb, beast = draft.pick(sorted(APPROACHES)), draft.animal()
        if verb == "offers":
            draft.mara["carries"] = ["titbit"]
            draft.line("Mara", offers="titbit", to=beast)
        else:
            draft.line("Mara", **{verb: beast})
    if "carries" in draft.mara:
        draft.things.append({"name": "titbit", "food": "anything"})


def balking(draft):
    x, last = draft.dice.randrange(3, SIDE - 4), draft.map["size"][1] - 1
    ground = draft.pick([{"terrain": each} for each in ("ford", "water", "bridge", "smoke")] + [{"light": "dark"}])
    draft.map["areas"].append({"from": [x, 0], "to": [x + 1, last]} | ground)
    start, end = [draft.dice.randrange(x), draft.cell()[1]], [SIDE - 1, draft.cell()[1]]
    draft.add("Drover", "person", side="party", at=start, wants={"reach": end}, tactic=draft.pick(["walk", "fight"]))
    mule = {"name": "Mule", "kind": draft.kind("mule", "horse", "dog", "ox"), "handler": "Drover"}
    mule |= draft.sometimes(0.6, led_by="Drover") | draft.sometimes(0.2, used_to=[draft.pick(sorted(AVERSIONS))])
    draft.creatures.append(mule)


def loyalty(draft):
    friend = draft.add("Tam", "person", side="party", tactic=draft.pick(["fight", "idle"]))["name"]
    turns = [
        {"who": draft.pick(["Mara", friend, "Foe0"]), "joins": draft.pick(["party", "foes", "neutral"])},
        {"who": draft.pick(["Mara", "Ash", friend]), "becomes": draft.pick(["charmed", "dominated"]), "by": "Hag"}
        | draft.sometimes(0.5, lasts=2),
        {"who": "Mara", "shape": draft.kind()},
        {"who": friend, "attacks": draft.pick(["Mara", "Ash"])},
        {"who": "Mara", "attacks": friend},
        {"who": friend, "tells": "Ash", "to": draft.pick(["stay", {"attack": "Mara"}])},
        {"who": "Mara", "heals": "2d4", "by": friend},
        {"who": "Mara", "becomes": "unconscious"},
    ]
    for turn in draft.dice.sample(turns, draft.dice.randint(1, 3)):
        if turn.get("by") == "Hag":
            draft.add("Hag", "person", side="foes")
        draft.line(**turn)


def scouts(draft):
    task = draft.pick([{"scout": draft.cell()}, {"scout": draft.cell()}, {"bay": "Foe0"}, {"track": "Foe0"}])
    task = task if set(task) <= set(draft.system.tasks) else {"scout": draft.cell()}
    if draft.dice.random() < 0.5:
        draft.ash["task"] = task
    else:
        draft.line("Mara", tells="Ash", to=task)


def bonds(draft):
    """Summoned animals, familiars and the like, and the spells of the games that have any."""
    system = draft.system
    if system.bonds:
        lasts = draft.sometimes(0.5, lasts=draft.dice.randint(1, 5)) if "lasts" in system.form.model_fields else {}
        bond = draft.pick([each for each in system.bonds if each != "trained"])
        draft.add("Spirit", draft.kind(), handler="Mara", bond=bond, **lasts if bond == "summoned" else {})
    if system.spells and draft.dice.random() < 0.5:
        draft.line("Mara", casts=draft.pick(list(system.spells)), to=draft.animal())


def crowd(draft):
    """More than 32 a side, which is when a creature attends only to those nearest it."""
    draft.map["size"], draft.keys["rounds"] = [30, 24], 5
    for name, side, at in (("Levy", "party", [6, 17]), ("Horde", draft.pick(["foes", "wild"]), [21, 15])):
        kind = draft.kind("wolf", "sheep", "deer", "rat", "dog", "raven") if side == "wild" else "bandit"
        draft.add(name, kind, side=side, at=at, count=draft.dice.randint(33, 36), targets=draft.pick(TARGETS))


COMMON = (motives, height, holds, carts, riders, fire, approaches, balking, loyalty, scouts, bonds)
CROWDED = 0.01
"""The share of scenes with a crowd, each of which costs as much as thirty others."""


def some_complications(dice):
    return [crowd] * (dice.random() < CROWDED) + dice.sample(COMMON, dice.randint(0, 4))
