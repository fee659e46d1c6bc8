"""The layouts that word lists come in. `detect` chooses one; a form turns a text into a `Reading`."""
