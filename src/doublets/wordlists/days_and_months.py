"""The names of days and months. Word lists leave them out, but a class learns to spell them."""

from collections.abc import Container, Iterable

DAYS = {
    "monday": "the first school day of the week",
    "tuesday": "the second school day of the week",
    "wednesday": "the day in the middle of the school week",
    "thursday": "the fourth school day of the week",
    "friday": "the last school day of the week",
    "saturday": "the first day of the weekend",
    "sunday": "the second day of the weekend",
}
MONTHS = {
    "january": "the first month of the year",
    "february": "the shortest month",
    "march": "the third month of the year",
    "april": "month number four",
    "may": "month number five",
    "june": "month number six",
    "july": "month number seven",
    "august": "month number eight",
    "september": "month number nine",
    "october": "month number ten",
    "november": "month number eleven",
    "december": "the last month of the year",
}
NAMES = DAYS | MONTHS
CAPITALISED = NAMES.keys() - {"march", "may"}  # which are everyday words too


def names_among(words: Iterable[str]) -> set[str]:
    """Return the days and months among some words. MARCH and MAY count only beside another.

    >>> sorted(names_among(["may", "june", "day"])), names_among(["may", "day"])
    (['june', 'may'], set())
    """
    names = NAMES.keys() & set(words)
    return names if len(names) > 1 else names & CAPITALISED


def with_capital(word: str, names: Container[str] = ()) -> str:
    """Return a word as a child should write it, if these everyday words are meant as ``names``.

    >>> with_capital("monday"), with_capital("day")
    ('Monday', 'day')
    """
    return word.capitalize() if word in CAPITALISED or word in names else word
