"""Which order, or which new trick, does most for a goal."""
