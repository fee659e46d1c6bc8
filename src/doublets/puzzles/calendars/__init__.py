"""Puzzles by the day: dates, the bundled calendars, and keeping published days."""
