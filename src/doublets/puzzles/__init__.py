"""Fair puzzles: dealing them, keeping them in files and calendars, and playing them."""
