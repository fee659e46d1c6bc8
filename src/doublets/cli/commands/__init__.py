"""A module for each command, with ``configure(parser)`` and ``run(options)``. Its docstring is its help."""

COMMANDS = {
    "solve": "find a shortest ladder, or all of them",
    "check": "say whether a ladder is legal, and how it compares with par",
    "hint": "give a nudge from the moves played so far",
    "neighbors": "list the words one step from a word",
    "table": "list every word's distance and next step to one target",
    "words": "list the words, or report how a file was read",
    "stats": "give exact figures about the word graph",
    "graph": "export the word graph",
    "generate": "deal fair puzzles, or a calendar of them",
    "audit": "check a puzzle file against today's list",
    "sheet": "write a worksheet with an answer key",
    "chain": "make phonics chains from the spellings that a class knows",
    "play": "play in the terminal",
    "site": "export the web app as a static site",
    "serve": "show the web app on this computer",
}
