"""The names of days and months. Word lists leave them out, but a class learns to spell them."""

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


def with_capital(word: str) -> str:
    """Return a word as a child should write it.

    >>> with_capital("monday"), with_capital("day")
    ('Monday', 'day')
    """
    return word.capitalize() if word in CAPITALISED else word
