"""Behaviour trees to look at, and house rules with no scene."""
