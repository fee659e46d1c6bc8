"""Letters, moves and word lists: the bundled lists, views of a list, and the reader of users' lists."""
