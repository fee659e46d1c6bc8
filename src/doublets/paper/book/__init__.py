"""The book: which puzzles it has, its front pages, and how they fall on pages."""
