"""What to tell a teacher whose lesson cannot be met. Every piece of advice has been tried."""

from collections.abc import Sequence
from dataclasses import replace

from doublets.notices import Notice
from doublets.phonics.lesson import Lesson
from doublets.phonics.spellings import NAMES, TICKS
from doublets.phonics.walks import sure_walks


def shortage_notice(lesson: Lesson) -> Notice:
    number, steps = lesson.number, lesson.steps
    if lesson.practice:
        cause = Notice("too_few_to_practice", practice=lesson.practice, number=number, steps=steps)
    else:
        cause = Notice("too_few_spellings", number=number, steps=steps)
    return Notice("with_advice", cause=cause, advice=_advice(lesson))


def helpful_spellings(lesson: Lesson) -> list[str]:
    """Return the first spelling in teaching order that is enough; else a few that are together; else none."""
    untaught = [name for name in TICKS if not lesson.taught.parts.issuperset(NAMES[name])]

    def enough(more: Sequence[str]) -> bool:
        return _can_be_met(lesson.with_spellings(*more))

    for spelling in untaught:
        if enough([spelling]):
            return [spelling]
    beginnings = (untaught[:count] for count in (4, 8, 16, 32, len(untaught)))
    needed = next(filter(enough, beginnings), [])
    for spelling in reversed(needed):
        if enough(rest := [other for other in needed if other != spelling]):
            needed = rest
    return needed


def _advice(lesson: Lesson) -> Notice:
    match helpful_spellings(lesson):
        case [spelling]:
            return Notice("add_spelling", spelling=spelling)
        case [spelling, *others]:
            return Notice("add_spellings", spelling=spelling, others=others)
    works, fails = 0, lesson.steps
    while works + 1 < fails:
        steps = (works + fails) // 2
        works, fails = (steps, fails) if _can_be_met(replace(lesson, steps=steps)) else (works, steps)
    return Notice("ask_for_shorter", steps=works) if works else Notice("ask_for_other_chains")


def _can_be_met(lesson: Lesson) -> bool:
    return len(sure_walks(lesson)) == lesson.number
