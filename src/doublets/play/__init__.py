"""The two games, their text, and the record of results."""
