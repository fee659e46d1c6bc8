"""From bytes to a Lexicon: the bundled lists, and the one reader of users' lists (`reader`)."""
