"""The instruction for a step that changes an ending. `sheet/ending-tasks.js` is the twin."""

from doublets.text.catalogue import say
from doublets.wordlists.endings import Form, ending_step
from doublets.wordlists.moves import first_difference


def ending_task(before: str, word: str) -> str | None:
    """Return the spelling rule that leads from one word to the next, if the step is one of endings.

    >>> ending_task("hop", "hopping"), ending_task("cried", "cry")
    ('double the p and add -ing', 'take off -ed and change i back to y')
    """
    step = ending_step(before, word)
    if step is None:
        return None
    undone, made = step
    if undone and made and undone.base == made.base:
        return say("sheet.ending_swap", old=undone.ending, new=made.ending)
    tasks = [_rule(action, form) for action, form in (("off", undone), ("on", made)) if form]
    return say("sheet.ending_both", first=tasks[0], second=tasks[1]) if len(tasks) > 1 else tasks[0]


def _rule(action: str, form: Form) -> str:
    """Return how to put a form's ending "on" its stem, or take it "off"."""
    at = first_difference(form.stem, form.base)
    old, new = form.stem[at:], form.base[at:]
    change = {(False, False): "plain", (False, True): "double", (True, False): "drop", (True, True): "change"}
    return say(f"sheet.ending_{action}_{change[bool(old), bool(new)]}", ending=form.ending, old=old, new=new)
