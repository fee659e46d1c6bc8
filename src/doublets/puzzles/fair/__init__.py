"""Finding every fair pair of words, and dealing puzzles from them."""
