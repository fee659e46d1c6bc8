"""The card: which puzzles fit a slot, and what is printed in it."""
