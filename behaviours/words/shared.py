"""All the words that any rule system's trees may use."""

from . import actions, afield, conditions, duties, foes, goals, traits

SHARED = traits.words | conditions.words | foes.words | duties.words | actions.words | goals.words | afield.words
