"""Exact figures about a whole word graph."""
