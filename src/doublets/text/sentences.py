"""The sentence for each code of a `Notice`. `wording` explains the braces.

Programs may rely on a code and its fields, so those stay; the words may change.
"""

_WORDS = {
    "not_letters": "{word:quoted} is not a word: a word has letters and nothing else",
    "no_word_given": (
        "{option:{name}} takes words between commas, and {value:quoted} is not a word: "
        "a word has letters and nothing else"
    ),
    "word_too_long": "{word:quoted} is too long: the limit on word length is {limit} letters",
    "not_in_list": "{word:quoted} is not in {list}",
    "in_no_list": "{word:quoted} is not in {list}, nor in any other English one",
    "in_other_list": (
        "{word:quoted} is not in {list} (the bundled list '{other}' has it: {option:list={other}})"
    ),
    "cannot_be_avoided": "{word:quoted} cannot be avoided: the ladder has to include it",
    "accepted_and_avoided": "{word:quoted} cannot be both accepted and avoided",
    "played_and_avoided": "{word:quoted} is both played and avoided; leave it out of the moves played",
    "unknown_move": "{name:quoted} is not a move; the moves are {moves}",
    "no_moves": "no move is named; the moves are {moves}",
    "no_start": "a hint needs a start word",
    "too_few_words": "a ladder to check needs at least two words",
    "near_spellings": "Did you mean {words}?",
    "try_accept": "If your game takes it, give {option:accept={words:joined}}.",
    "needs_frequencies": (
        "{option:{name}} needs to know how common the words are, and {list} has no counts; "
        "give {option:frequencies}"
    ),
    "no_young_words": "{list} has none of the words of {option:level=young}, which are English",
    "top_among_equals": (
        "the last of the top {number} is one of {count} words that count as equally common; "
        "the shorter ones stay, "
        "and finer {option:frequencies} would rank them"
    ),
    "alphabet_needs_change": "{option:cost=alphabet} is for ends of one length, with change as the only move",
    "try_any_ends": "With {option:any_ends=on}, a ladder may begin or end outside the list.",
}

_CHECKS = {
    "repeated_word": "{word:short} repeats the word before it",
    "no_changing": "{before:short} to {after:short} changes a letter, and the moves are {moves}",
    "no_adding": "{before:short} to {after:short} adds a letter, and the moves are {moves}",
    "no_removing": "{before:short} to {after:short} removes a letter, and the moves are {moves}",
    "no_rearranging": "{before:short} to {after:short} rearranges the letters, and the moves are {moves}",
    "several_letters": "{before:short} to {after:short} changes {letters:letter} at once",
    "several_moves": "{before:short} to {after:short} is more than one move",
    "wrong_start": "the ladder begins with {word:quoted}, not with {start}",
    "wrong_end": "the ladder ends with {word:quoted}, not with {end}",
    "no_answer": "the answer has no words",
    "too_many_problems": "with so many problems, the words from step {step} on were not checked",
    "tasks_of_other_list": "the tasks were set on {made_from:quoted}, and {list} has other words",
    "answer_too_long": "the answer is too long: the limit is {limit} characters",
    "half_a_task": "a task has two ends: give both {option:start} and {option:end}",
    "illegal_step": "step {step} is not legal: {reason}",
    "game_no_word": "Not a word: {word:quoted}.",
    "game_unknown_word": "Not a word: {word:quoted} is not in {list}.",
    "game_illegal_move": "Not a move: {reason}.",
    "game_over": "The game is over.",
    "game_nothing_to_undo": "There is no move to undo.",
    "game_no_answer": "{word:quoted} answers no open clue.",
    "game_unplayable": "{puzzle} cannot be played: {reason}",
    "game_unlisted_rung": "its rung {word:quoted} is not in {list}; give the Setter that dealt it",
    "game_damaged": "the saved game is damaged, or no longer fits its words: {cause}",
    "game_from_later_version": "the saved game has a later format than {format}: upgrade doublets",
    "game_needs_setter": "the saved game was played on a setter's own choice of words: give that Setter",
    "game_needs_option": "the saved game was played with the option {name}: give a Setter that has it",
    "game_on_other_words": "the saved game was played on other words than {list}: give its own Setter",
    "no_clue_for_hint": "There is no clue for the next word; try {option:reveal=position}.",
}

_NO_LADDER = {
    "no_ladder": "no ladder from {start} to {end}: {reason}",
    "lengths_differ": "they differ in length, and these moves keep a word's length",
    "one_way_moves": (
        "with these moves in {list}{avoided:unless}, {start} reaches {start_island:island}, "
        "and {end} is reached from {end_island:island}"
    ),
    "both_alone": "neither word has a neighbour in {list}{avoided:unless}",
    "one_alone": (
        "{alone} has no neighbour in {list}{avoided:unless}; {other} lies on an island of {island:island}"
    ),
    "different_islands": (
        "they lie on different islands in {list}{avoided:unless}, {start} on one of {start_island:island} "
        "and {end} on one of {end_island:island}"
    ),
    "way_by_list": "With {option:list={list}} there is a ladder of {steps:step}.",
    "way_by_moves": "With {option:moves={moves:joined}} there is a ladder of {steps:step}.",
    "way_by_avoid": "Without {option:avoid} there is a ladder of {steps:step}.",
    "way_by_closest": "The closest that {start} comes to {end} is {closest}, in {steps:step}.",
}

# Only a site's doublets.js says these.
_MODULE = {
    "unknown_option": "{call} does not take the option {name:quoted}; it takes {options}",
    "bad_argument": "{name} must be {wanted}, not {value:short}",
    "not_a_choice": "{name} is one of {choices}, not {value:quoted}",
    "not_a_school_site": "this site was exported without {option:school=on}, so it cannot hide those words",
    "too_many_ladders": "there are {count} shortest ladders; give a {option:limit} of at most {most}",
}

_GRAPHS = {
    "no_words_of_length": "{list} has no words of that length",
    "resizing_needs_lengths": (
        "add and remove link no words of one length; give a range such as {option:length=3-5}, or no length"
    ),
    "resizing_both_ways": "add and remove undo each other, so the graph has an edge for either",
}

_DEALING = {
    "words_ignored": "{source}: ignored {count:word} not in {list}, such as {example}",
    "nothing_blocked": "{source} has no words, so none is blocked",
    "target_of_other_length": (
        "{target:quoted} has another length; give {option:moves=change,add,remove} to reach it"
    ),
    "too_few_puzzles": "the list has {available:fair puzzle} of that kind, not the {needed} asked for",
    "too_few_unused_puzzles": (
        "the list has {available:unused fair puzzle} of that kind, not the {needed} asked for"
    ),
    "too_few_related": "the collection has {available:related pair} of that kind, not the {needed} asked for",
    "too_few_unused_related": (
        "the collection has {available:unused related pair} of that kind, not the {needed} asked for"
    ),
    "no_related_pairs": (
        "none of the related pairs has a ladder in {list}; they are English, or German, French or Spanish "
        "once you name the language, as by {option:lang=de}"
    ),
    "no_jumbled_calendar": "only English words have a daily jumbled ladder, unless you give {option:puzzles}",
    "english_words": (
        "the words are English, and only the text around them is in '{lang}'; "
        "for words in that language, use {option:list={lang}}"
    ),
    "untranslated": "{source} lacks {count:message} of today, such as {example}; those are in English",
    "bad_messages": "{source} is no gettext file of a known language: {cause}",
    "bad_placeholder": "{source}: the message {key} differs from the English in having {placeholder} or not",
    "all_skipped": "every one of the puzzles is in a file of {option:skip}",
    "nothing_to_skip": '{place} is no valid JSON with "start" and "end", which {option:skip} needs',
    "null_clues": "there is no clue for {count:rung}",
    "clues_repeated": "{count:clue} had to be used again, as some words have too few",
    "plain_clues_kept": "the file's clues are plain; {option:clue_style=crossword} replaces all but yours",
    "no_crossword_clues": "the crossword clues are for English words, which {list} does not have",
    "book_only": "{option:{name}} is for {option:layout={layout}}",
    "too_wide_for_large_print": "{puzzle} does not fit this paper in large print",
    "too_large_for_card": "left out, since a card of {size} mm cannot hold them legibly: {puzzles}",
    "too_few_fit": (
        "found {count:puzzle} of the {needed} needed that a card of {size} mm holds legibly; "
        "give a larger {option:size}, or ask for shorter ladders or fewer cards"
    ),
    "too_thin_for_press": (
        "a printed book needs {pages} pages, and {count:puzzle} cannot fill them; it needs {needed} puzzles"
    ),
    "too_thick_for_press": "a book on {paper} paper may have {limit} pages, and this one has {pages}",
    "press_needs_pdf": "a printer needs a PDF; give a name that ends in .pdf",
    "missing_glyphs": (
        "no font on this computer has {characters}, so the PDF would show empty boxes; "
        "install a font that has them, such as one of the Noto family, or leave them out"
    ),
    "needs_weasyprint": (
        "a PDF needs WeasyPrint {oldest} or newer, of the pdf extra: {cure}\n"
        "Or write an .html file, and print that from a browser."
    ),
    "needs_pango": (
        "WeasyPrint is installed, but cannot load the system library Pango, which a PDF needs: {cure}\n"
        "Or write an .html file, and print that from a browser."
    ),
    "page_count": "the book has {count:page}",
    "declare_model_text": "a printer may ask which text a model wrote: {texts}",
    "ask_for_other_jumbled": "Ask for fewer, or leave out {option:theme} or {option:difficulty}.",
    "jumbled_needs": (
        "Jumbled ladders on your own list need definitions in it, as lines like 'word: meaning', "
        "and pairs of its words, given with {option:pairs}."
    ),
    "jumbled_in_game": "{puzzle} is jumbled, so it has no next step to tell: use reply('hint')",
    "jumbled_in_lesson": (
        "{option:jumbled=on} puzzles, such as {puzzle}, do not go with {option:layout=lesson}"
    ),
    "not_jumbled": "{puzzle} is left out: {cause}",
    "no_jumble": (
        "no seven words of four to six letters join its ends in just one order, "
        "with a clue for each rung and no rung in the caption"
    ),
    "not_one_order": "its words are not seven that can be sorted in just one way",
    "rungs_lost": "the list no longer offers {words:and}",
    "clue_lacking": "a rung has no clue that can be shown, or the ends have no riddle or caption",
    "ask_for_other_related": (
        "Ask for fewer, or for {option:related=on} with no {option:theme}, {option:to} or {option:steps}."
    ),
    "no_such_puzzle": "the list has no fair puzzle of that kind",
    "ask_for_wider": "Ask for a wider range of {option:steps} or {option:length}.",
    "ask_for_fewer": "Ask for fewer, or for a wider range of {option:steps} or {option:length}.",
    "more_end_words": (
        "A pair is fair only if no rarer word gives it a shortcut; more {option:end_words} would help."
    ),
    "try_end_words": (
        "A short English list works better as {option:end_words}: the rungs are then bundled words."
    ),
    "option_conflict": "{option:{name}} does not go with {option:{other}}",
    "option_idle": "{option:{name}} has no effect on puzzles of this kind",
    "option_needs": "{option:{name}} goes with {option:{other}}",
    "daily_is_fixed": (
        "the daily puzzle is the same for everyone, so {option:{name}} does not apply; "
        "only its target ({option:to}) and moves can be chosen, or {option:related=on}"
    ),
    "no_usual_target": "{list} lacks {target}; choose a target with {option:to}",
    "before_calendar": "the calendar begins on {first}; until then, this puzzle stands in",
    "other_target": "{list} lacks {usual}, so the target is {target}; {option:to} picks another",
    "target_blocked": "{usual} is blocked, so the target is {target}; {option:to} picks another",
    "target_not_for_school": "{option:school=on} blocks {target:quoted}; choose another target",
    "no_school_labels": (
        "{option:school=on} knows English words, and German, French or Spanish ones once it is told the "
        "language, as by {option:frequencies=de}. For {list}, name the words that pupils must not see in a "
        "file for {option:block}, or take them out"
    ),
    "end_words_hidden": "{source}: {option:school=on} hides {count:word} of it, such as {example}",
    "captions_hidden": "left out {count:caption} with a hidden word, as for {example}",
    "days_replaced": (
        "{count} of the {total:day} of the {game} calendar got another puzzle, such as that of {example}"
    ),
    "calendar_anew": "the target, the moves or {option:puzzles} changed, so the daily calendar starts anew",
    "calendar_unread": "a calendar of the earlier export cannot be read, so it starts anew",
    "calendar_not_begun": "the calendar begins on {first}; until then the site has no daily ladder",
    "no_daily_game": (
        "no fair puzzle ends in {target}, so the site has no daily game; {option:to} picks another target"
    ),
    "pair_too_hard": (
        "{place}: left out, since young readers may not know {words}; write a whole ladder to keep it"
    ),
    "rare_rungs": "{place}: the shortest answer needs {words}; write a whole ladder to use another",
    "dates_replaced": "{count:pair} got another day in place of the date given, such as {example}",
    "fewer_given": "took the {given:puzzle} given, not the {asked} asked for",
    "pairs_repeated": "left out {count:pair} that came before, such as {place}",
    "puzzles_repeated": "left out {count:puzzle} whose pair came before, such as {example}",
    "answers_overlap": (
        "{count:answer} had to share three words in a row with an earlier one, such as {example}"
    ),
    "end_words_unused": "no ladder on this sheet begins or ends with {words}",
    "try_leaps": "{cause}; if you mean that, give {option:leaps=on}",
    "too_far_to_leap": "{cause}, and even a leap must keep a third of the letters",
    "leaps_in_game": "{puzzle} has a step of several letters, which suits a worksheet but no game",
    "class_too_large": "{source} is too long for a class list: the limit is {limit} words",
    "walk_too_long": "the limit with {option:through} is {limit} steps",
    "no_class_ladder": "no ladder passes through a word of {source}; {option:pairs} takes your own",
    "class_words_done": "every word of {source} is on a ladder already",
    "class_words_unknown": "not used, since {list} lacks them: {words}; {option:accept} adds words",
    "class_no_words": "{source}: {count} not used, since a word of a ladder has only letters: {examples}",
    "class_words_hidden": "not used, since {option:school=on} or {option:block} hides them: {words}",
    "class_words_alone": "not used, since no easy word is one step away: {words}",
    "class_words_crowded": "not used, since too few easy words are left near them for a ladder: {words}",
    "class_words_spare": "left for more ladders: {words}",
    "class_words_unclued": "we have only the letters as a clue for {words}; a line 'word: clue' gives yours",
    "too_many_lessons": "the limit is {limit} lessons on a sheet; {option:number} takes fewer",
    "no_practice_ladder": "no such ladder has a word with what {option:practice} names",
    "not_practising": "{count:ladder} without a word for {option:practice}, such as {example}",
    "not_practised": "no ladder has a word with {practice}, so it may need a sheet of its own",
    "fewer_class_ladders": "the words make only {made:ladder}, not {asked}",
    "nothing_to_fill": "left out, since there is no word to fill in between the ends: {puzzles}",
    "texts_shortened": "cut {count:text} short to fit the page, such as {example:quoted}",
    "book_paper": "{option:paper={paper}} goes with {option:layout={layout}}",
    "extend_with_what": (
        "{source} holds your own pairs; add more with {option:pairs}, or say what to deal, "
        "as with {option:related=on} or {option:length}"
    ),
    "no_clues": "no rung has a clue, so the sheet has none; a list may give them as word: definition",
    "missing_clues": "no clue for {count:rung}; in an .html sheet you can type your own",
}

_CHAINS = {
    "unknown_spelling": "passed over {spelling:quoted}, which is no known spelling, blend or word family",
    "nearest_spelling": "the nearest is {nearest}",
    "more_unknown_spellings": "passed over {count} more",
    "no_chain_words": "passed over {names}: chains need words of one syllable that lead on to others",
    "unknown_example": (
        "{example:quoted} does not tell which sound of {spelling} is meant; write one of {choices}"
    ),
    "no_spellings": (
        "name the spellings that have been taught, as in {option:spellings=s,a,t,p,i,n} "
        "or {option:stage=phase-3}"
    ),
    "chains_too_long": "{source} has more than {limit:character}, which is the limit for chains",
    "no_chain": "{source}: took {text:quoted} for a heading; a chain is two or more words, across or down",
    "not_one_sound": "{before:short} to {after:short} changes more than one sound",
    "chain_unsplit": "these words cannot be split into spellings, so each gets a line to write on: {words}",
    "not_decodable": "the class cannot decode these words yet: {words}",
    "only_decodable": "Only words that the class can decode count, the ends too, so more spellings may help.",
    "phonics_needs_english": "{option:{name}} is for English words, and {list} is not English",
    "no_chain_move": "a step of a chain changes, adds or removes a sound, so {move} is not one of its moves",
    "chain_limit": "{option:{name}} can be at most {limit} for chains",
    "too_few_spellings": "these spellings make too few words for {number:chain} of {steps:step}",
    "too_few_to_practice": (
        "these spellings make too few words with {practice} for {number:chain} of {steps:step}"
    ),
    "add_spelling": "adding {spelling} would be enough",
    "add_spellings": "adding {spelling} would help, and with {others} as well there would be enough",
    "ask_for_shorter": "no further spelling is enough, but {option:steps={steps}} works",
    "ask_for_other_chains": "no further spelling is enough, so ask for fewer chains or of another kind",
}

_PUZZLE_FILES = {
    "name_the_list": (
        "the puzzles were made from {made_from:quoted}; "
        "name today's list with {option:words} or {option:list}"
    ),
    "list_changed": "{list} has changed since the puzzles were made",
    "other_list": "the puzzles were made from {made_from:quoted}, and {list} has other words",
    "words_not_given": "the puzzles were made with {option:{name}} {source:quoted}, which is not given now",
    "other_words_given": "the puzzles were made with {option:{name}} {source:quoted}, not {given:quoted}",
    "words_needed": (
        "the puzzles were made with {option:{name}} {source:quoted}; "
        "give it again, so that the new ones obey it. "
        'To do without it, take the key "{name}" out of the file'
    ),
    "days_out_of_order": (
        "{source}: {date} stands after {after}; the days are taken in the order of their dates"
    ),
    "days_missing": "{source} has no puzzle for {date}; a day without one gets a substitute",
    "days_between": "{source} has a puzzle every {every:day}; each day between gets a substitute",
    "day_taken_twice": "{source} has two puzzles for {date}, {puzzles:and}; give one of them another date",
    "already_dated": "the calendar already runs to {last}; leave {option:from_date} out to go on from there",
    "puzzles_mended": "{count:puzzle} got today's par and ladder, such as {example}; see {option:audit}",
    "puzzles_substituted": (
        "{count:puzzle} gave way to a fair substitute, such as {example}; see {option:audit}"
    ),
    "too_few_substitutes": "{puzzle} is no longer fair, and the list has too few substitutes",
    "ends_gone": "{words:and} left the list",
    "ladder_gone": "par was {was}, and now there is no ladder",
    "par_changed": "par was {was} and is now {now}",
    "everyday_par_changed": "the everyday par was {was} and is now {now}",
    "everyday_par_gone": "the everyday par was {was}, and now every ladder needs a rarer word",
    "ends_blocked": "{words:and} may no longer be used",
    "ends_unfit": "no longer fair: a puzzle may not begin or end with {words}",
    "rungs_unfit": "no longer fair: no ladder of {par:step} has only puzzle words",
    "uniqueness_changed": "had {was:shortest ladder} and now has {now}",
    "ladder_needs": "its stored ladder needs {words:and}; use {ladder:spaced}",
    "ladder_wrong": "its stored ladder is not a shortest ladder; use {ladder:spaced}",
    "date_shared": "{other} has the same date",
}

_FILES = {
    "is_input": "{path} is an input, and is left as it is; choose another name",
    "is_read_only": "{path} is read-only, and is left as it is",
    "is_calendar": "{path} is a calendar already; add to it with {option:extend}, or delete it first",
    "is_not_ours": (
        "{path} is not as doublets wrote it, and is left as it is; choose another name, or delete it first"
    ),
    "own_file_kept": "{path} is your own, and stays, so the site lacks the one that doublets would write",
    "earlier_kept": "the earlier {path} is kept as {copy}",
    "edits_kept": "you had edited {count:file} of the site, such as {example}; your copies are in {folder}",
    "edits_unknown": (
        "the earlier export is too old to tell whether you edited it; "
        "its pages, styles and scripts are kept in {folder}"
    ),
    "record_damaged": "the record of your games was damaged; it is kept as {path}, and a new one begins",
    "not_recorded": "this game is not recorded: {cause}",
}

_READING = {
    "read_as_western": (
        "{source} is not UTF-8; read as cp1252 (Latin-1). If that is wrong, give {option:encoding}, "
        "such as cp1250 for Central European text"
    ),
    "read_as_legacy": "{source} is not UTF-8; read as {encoding}. If that is wrong, give {option:encoding}",
    "needs_chardet": (
        "{source} is not UTF-8 text. Save it as that, or name its encoding with {option:encoding}, "
        "or install chardet to detect it: {cure}"
    ),
    "wrong_encoding": (
        "{source} is not valid {encoding} near line {line}; name its encoding with {option:encoding}"
    ),
    "no_such_encoding": (
        "{encoding:quoted} is not an encoding; {option:encoding} takes names like utf-8 and cp1251"
    ),
    "damaged_line": (
        "{source} is UTF-8 but for line {line}, which is damaged or in another encoding; "
        "mend that line, or name the encoding with {option:encoding}"
    ),
    "is_spreadsheet": "{source} is a spreadsheet, where a text file is needed",
    "sheet_read": "{source} has several sheets; read only {sheet:quoted}. For another, make it the first",
    "needs_reader": "{source} is a {kind}. Save it as text or CSV, or install {package} to read it: {cure}",
    "has_password": "{source} has a password: save a copy without one",
    "damaged_file": "{source} is damaged, or has a password: open it in its program, and save a plain copy",
    "office_too_large": (
        "{source} is too large: the limits are {megabytes} MiB of text and {cells} cells, empty or not. "
        "Copy just the words to a new file"
    ),
    "is_document": "{source} is {kind}, not a text file: save the words as plain text (.txt) or .docx",
    "is_archive": (
        "{source} is an archive, not a text file: "
        "unpack it and give the text file inside (gzip is read as it is)"
    ),
    "is_binary": (
        "{source} is a binary file, not text: save the words as plain text (.txt) or CSV. "
        "If it is text, name its encoding with {option:encoding}"
    ),
    "no_words": "{source} has no words",
    "no_words_only": "{source} has no words, only {found:and}; {advice}",
    "which_field": "its records have several fields of words: {fields}",
    "with_advice": "{cause}; {advice}",
    "only_stems": (
        "{source}: a Hunspell dictionary lists stems, so inflected forms such as plurals are missing"
    ),
    "names_left_out": "{source}: left out {count:capitalised name}, such as {example}; {advice}",
    "entries_left_out": "{source}: left out {count} of {total} entries, such as {example:quoted}; {advice}",
    "words_left_out": "{source}: left out {count:word}, such as {example:quoted}; {advice}",
    "taken_for_words": "{source}: read all of {text:quoted} as words; {advice}",
    "taken_for_clue": "{source}: read {text:quoted} as a clue; {advice}",
    "also_blocked": (
        "{source}: to be safe, also blocked {count:word} such as {example:quoted}; put notes after a #"
    ),
    "no_shape": (
        "{source}: left out line {line}, {text:quoted}, as a heading or a note; a puzzle is two words, "
        "a ladder, either with a caption after a colon, or a sentence with its two ends in capitals"
    ),
    "more_without_shape": "{source}: likewise left out {count:line} more, from line {first} on",
    "no_pair": (
        "{source}: took line {line}, {text:quoted}, for a heading; if it is a pair, write it like the others"
    ),
    "cells_left_out": (
        "{source}: left out {examples}; put a # before a note, or name columns as in start,end,caption"
    ),
    "column_left_out": "{source}: left out {count:cell} of the column {column:quoted}, such as {examples}",
    "dates_left_out": (
        "{place}: left out {count:date} that could not be read for sure, such as {example:quoted}; "
        "write dates as YYYY-MM-DD"
    ),
    "answer_left_out": "{place}: left out the answer {answer:quoted}, and found another: {cause}",
    "not_json": "{source} is not a puzzle file: it is not JSON ({cause})",
    "pairs_not_puzzles": (
        "{source} is not a puzzle file: it is not JSON, but a spreadsheet or a list of pairs. "
        "To make a puzzle file of it, give it to generate as {option:pairs}, and save that as .json"
    ),
    "try_no_header": "if that is no heading, give {option:header=no}",
    "try_header": "if that is a heading, give {option:header=yes}",
    "try_comment": "if that is a heading, put a # before it",
    "try_words": "to read every word, give {option:form=words}",
    "try_all_words": "to read every word, give {option:form=words} and {option:header=no}",
    "try_lines": "for phrases give {option:form=lines}, and for meanings {option:form=definitions}",
    "try_definitions": "if each line is a word and its meaning, give {option:form=definitions}",
    "try_column": "{option:column} picks one column, and {option:form=words} reads all",
    "try_keys": "{option:column} picks one array, and {option:form=keys} reads their names instead",
    "try_one_array": "if that array is no part of the list, take it out",
    "try_field": "name one with {option:column}",
    "try_form": "{option:form} and {option:column} say where they are",
    "try_names": "{option:names=keep} uses them",
    "try_lower_case": "write those that you want in lower case",
    "try_letters": "a word has letters and nothing else",
    "try_own_lines": "if those are words, write just one word on each line",
    "try_one_a_line": "to be sure, write just one word on each line",
}

SENTENCES = _WORDS | _CHECKS | _NO_LADDER | _MODULE | _GRAPHS | _DEALING | _CHAINS
SENTENCES |= _PUZZLE_FILES | _FILES | _READING
