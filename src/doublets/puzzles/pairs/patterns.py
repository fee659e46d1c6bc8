"""The patterns of the grammar. The export gives them to the Sheets page, so they suit JavaScript too."""

_NUMBER = r"\d+[a-z]?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_COUNTED = "week|day|year|term|class|room|grade|unit|lesson|part|set|list|level|chain|ladder|puzzle"

COMMENT = r"^```.*|^sep=.$|(?:^|\s)#(?![\d,;\t]).*"
NUMBERING = r"^\s*(?:[-*]\s|[•●·]|#?\d+(?:[.):]|(?=\s)))\s*"
DATE = r"(?:^|\t|, )(\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4})(?:[ T]\d\d:[\d:]+)?(?=$|[\s,:])"
REMARK = r"([^\s,;]+) +[(\[]([^()\[\]]*)[)\]]"  # cord (a thin rope)

BETWEEN_WORDS = r"[\s,;:|/>=~–—←-⇿➔-➿⟰-⟿⬀-⯿-]+"
AROUND_A_WORD = r"""^["'“‘„«*_]+|["'”’“»*_.!?…]+$"""
BETWEEN_PAIRS = r"(?:[\t,;]|\s/\s|\s\s|\s\d+[.)]\s)\s*(?:or |and |\d+[.)]\s)?"
BEFORE_A_CAPTION = r"\t|[,;:]|\s[-–—]+\s| (?=[A-Z][a-z])"
JOINING_WORD = "(?:in)?to"
BEFORE_A_START = "from|turn|change|make"
INSTRUCTION_WORD = "words?|letters?"  # as in "go from the first word to the last"

BLANKS_TO_FILL = r"(?:[^\s_:]+(?::|\s*__)[\s_]*)+"  # Name: ____ Date: ____
ABOVE_CLUES = r"(?:word|rung|answer)s?[\t,;] ?(?:clue|hint|definition|meaning)s?"

COUNTED_LABEL = rf"^(?:(?:(?:{_COUNTED}) ?(?:{_NUMBER})|(?:chain|ladder) [a-z])\b[\s:,.)–—-]*)+"
OTHER_LABEL = r"^[^:\t]*:|^[A-Z][a-z]+\t"
TITLE_WORD = (
    "ladders|words|spellings?|homework|phonics|vowels?|worksheet|puzzles|pairs|chains|answers"
    "|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
)
SOUNDED_OUT = r"[a-z]+(?:[-/][a-z]+)+"  # c-a-t, sh/i/p
SPLIT_DIGRAPH = r"[aeiou][-_]e"

# The names of columns, in small letters and without punctuation.
COLUMNS = {
    "start": r"(?:start(?:ing)?|from|source|begin|first)(?: ?word)?s?(?: ?\d+)?|word ?[1a]",
    "end": r"(?:end(?:ing)?|to|target|goal|finish|last)(?: ?word)?s?(?: ?\d+)?|second ?word|word ?b",
    "rung": r"(?:rung|step|word|middle|via)(?: ?word)? ?\d+|rung|middle(?: word)?|via|\d+",
    "answer": r"(?:word |full |whole )?(?:ladder|answer|solution|path|chain)s?(?: key)?|rungs|words",
    "caption": r"(?:\w+ )?captions?(?: \w+)?",
    "text": r"(?:title|sentence|text|prompt|description|clue|hint)s?",  # the caption, for want of one
    "date": r"(?:\w+ )?dates?|day",
    "number": r"|no|nr|number|id",
}
