"""The format of a creature's `now`."""

from ..forms import Form, Modifier, Words


class NowForm(Form):
    """A creature's state as the scene opens. A rule system may add to it."""

    hp: Modifier | None = None
    conditions: Words = ()
    asleep: bool = False
