"""What a saved moment keeps under d20: actions in hand, rage, surprise, spells, and a bond that has ended."""

from math import inf
from typing import Annotated, Any

from pydantic import Field

from ...core.references import NAME
from ...schema.forms import Count, Form, Modifier, Name, Round, one_of
from ...snapshots.kinds import PLAIN, ROUND, WHO, many, record
from ...snapshots.now import APART, MomentForm
from ...snapshots.saved import Saved
from ...snapshots.snapshotter import Snapshotter
from ..d20_family.snapshots import FamilyNow, ridden
from . import spells
from .items import with_stats_and_items
from .spellbook import SPELLS


class D20Now(FamilyNow):
    flat_footed: Annotated[bool, APART] = False
    exposed: Annotated[bool, APART] = False
    cowering: Annotated[bool, APART] = False
    opportunity: Annotated[bool, Saved("reaction")] = True
    stung: Annotated[bool, Saved(matters=lambda me: me.rages)] = False
    raging: Annotated[bool, APART] = False
    missiles: Annotated[
        Count | None,
        Saved(kind=PLAIN._replace(write=int), usual=lambda me: me.quiver, matters=lambda me: me.quiver < inf),
    ] = None
    actions: Annotated[Modifier, Saved(matters=ridden)] = 0
    bond_ended: Annotated[bool, APART] = False


class SpellForm(Form):
    spell: Annotated[str, one_of(SPELLS, "a spell that is simulated")]
    upon: Annotated[Name, NAME]
    by: Annotated[Name, NAME]
    until: Count
    amount: Count = 0
    shared: bool = False


_SPELL = record(
    spells.SpellEffect,
    spell=("name", PLAIN),
    upon=("bearer", WHO),
    by=("caster", WHO),
    until=("until", PLAIN),
    amount=("amount", PLAIN),
    shared=("shared", PLAIN),
)


class D20Moment(MomentForm):
    surprise: Annotated[Round | None, Saved(kind=ROUND, matters=lambda fight: fight.surprise == fight.round)] = None
    spells: Annotated[list[SpellForm], Saved("effects", many(_SPELL, list))] = Field(default=[])


class D20Snapshotter(Snapshotter):
    form = D20Moment

    def save(self, me: Any) -> dict[str, Any]:
        return {
            "bond_ended": (me.spec.form.bond in ("companion", "familiar") and me.tie.get("kind") == "handler") or None
        }

    def hold_on(self, beast: Any) -> tuple[str, int]:
        return ("handler", 1) if beast.spec.form.now.bond_ended else super().hold_on(beast)

    def restore(self, me: Any) -> None:
        form = me.spec.form
        if form.now.bond_ended:
            me.take_profile(with_stats_and_items(me.spec.species, form))

    def restore_scene(self, encounter: Any) -> None:
        for me in encounter.creatures:
            me.shoots = me.missiles > 0 and bool(me.ranged)
        for effect in list(encounter.effects):
            spells.update_figures(effect.bearer)
            if effect.name == "charm animal":  # as older files have it
                encounter.effects.remove(effect)
                effect.bearer.conditions.add("charmed", effect.caster, effect.until)

    def settle(self, me: Any) -> None:
        me.dying_rules.healed(me)
        if me.hp < me.most_hp and not me.spec.saved:
            me.stung = True
        if not me.gone and (me.hp <= me.dying_rules.dead_at(me) or (me.up and me.hp <= 0 and (me.hp or not me.living))):
            me.dying_rules.settle(me)
