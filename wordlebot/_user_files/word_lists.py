"""Reads a user's word list, in any supported format, and builds a vocabulary from it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import repeat
from math import isclose
from pathlib import Path
from types import MappingProxyType

from wordlebot._game.letters import Spelling, is_word, tiles
from wordlebot._game.vocabulary import LENGTHS, MAX_WORDS, USUAL_LENGTH, Vocabulary
from wordlebot._messages import Warn, pluralize, quote
from wordlebot._user_files import hunspell, languages, tables, weights
from wordlebot._user_files.formats import check_size, parse_sheet, read_file
from wordlebot._user_files.headers import have_one_length, is_table, split_header, top_rows
from wordlebot._user_files.source_code import is_source_code
from wordlebot._user_files.tables import (
    NO_CHOICE,
    BadFile,
    BadLine,
    Column,
    ColumnChoice,
    NumberedRow,
    Sheet,
)
from wordlebot._user_files.text import decode, read_bytes
from wordlebot._user_files.weights import is_number

_ENOUGH_FOR_ORDER = 5  # fewer words than this may be in alphabetical order by chance
# If at least this fraction of a list's words have the same length, that is the default word length.
_ONE_LENGTH_SHARE = 0.95

_WORD_HEADING_PATTERNS = ("|".join(tables.MAIN_WORD_HEADINGS), "|".join(tables.OTHER_WORD_HEADINGS))
_SEPARATORS_TO_SPACES = str.maketrans(dict.fromkeys(",;|:\"'", " "))
_PART_OF_SPEECH = re.compile(r"(?i)(pro)?noun|(ad)?verb|adj(ective)?|adv|prep(osition)?|[nv]")
_TOO_MANY_WORDS = "is over the limit of {:,} words of one length"
_ONLY_STEMS = (
    "a Hunspell dictionary has stems only, and no plurals or verb forms; "
    "for those, name the language, as in --words es"
)


@dataclass(frozen=True)
class _Entries:
    """The entries of a file, before it is known which are playable words."""

    texts: list[str]
    numbers: list[float] | None = None  # a weight or a frequency for each text
    has_frequencies: bool = False
    may_have_names: bool = True
    # This is true if the first text is alone on its line, and so could be the list's heading.
    may_have_heading: bool = False


def read_vocabulary(
    path: Path,
    length: int | None,
    spelling: Spelling,
    warn: Warn,
    columns: ColumnChoice = NO_CHOICE,
) -> Vocabulary:
    """Read the words of one length from a file in any format, and warn of what is left out."""
    with tables.name_file_in_messages(path, warn) as warn:
        entries = _read_entries(path, length, columns, warn)
        texts = _require_words(entries.texts)
        spelling = languages.with_language_rules(spelling, texts)
        try:
            words, length = _keep_one_length(texts, length, spelling)
        except BadFile:
            if spelling.jamo or spelling.first_edition or not languages.is_korean(texts):
                raise
            spelling = replace(spelling, jamo=True)
            words, length = _keep_one_length(texts, length, spelling)
            warn("took each jamo for a tile, as no word has enough syllables to play")
        names = languages.find_proper_names(list(words)) if entries.may_have_names else set()
        kept = {text: word for text, word in words.items() if text not in names}
        weight_of = _weigh_words(entries, kept)

    if (
        (first := entries.texts[0]) in kept
        and entries.may_have_heading
        and _is_heading(entries.texts)
    ):
        weight_of[kept[first]] = 0
        warn(f"took {quote(first)} for a heading; if it may be the answer, say --word-column all")
    if reasons := ", ".join(_describe_skipped(entries.texts, words, names)):
        warn(f"kept {pluralize(len(weight_of), 'word')}; skipped {reasons}")

    guesses = tuple(sorted(weight_of, key=weight_of.__getitem__, reverse=True))
    answers = MappingProxyType({word: weight_of[word] for word in guesses if weight_of[word]})
    return Vocabulary(path.name, answers, guesses, length=length, spelling=spelling)


def salvage_vocabulary(
    path: Path, length: int, spelling: Spelling, known: tuple[str, ...], warn: Warn
) -> Vocabulary:
    """Extract every word of the given length from a file that `read_vocabulary` refuses.

    An earlier release of wordlebot may have accepted the file, and games saved with it must still
    open. If the file has no words of that length, the vocabulary is just `known`, the words that
    occur in the saved game.
    """
    # Dropping zero bytes makes English text readable even if it is UTF-16 with no byte-order mark.
    text = decode(read_bytes(path), errors="replace").replace("\0", "")
    is_code = is_source_code(text, path.suffix)
    quoted = re.findall(r"""["']([^\s"']+)["']""", text) if is_code else []
    texts = list(filter(is_word, quoted or re.split(r"[\s!-@\[-`{-~]+", text)))
    spelling = languages.with_language_rules(spelling, texts)
    spelled = dict.fromkeys(map(spelling.read, texts))
    if words := tuple(word for word in spelled if len(tiles(word)) == length):
        warn(f"{path} is not plainly a list, so the saved game takes all its {len(words):,} words")
    else:
        warn(f"{path} cannot be read, so the saved game has only its own words; save it as UTF-8")
        words = tuple(dict.fromkeys(known))
    equal = MappingProxyType(dict.fromkeys(words, 1.0))
    return Vocabulary(path.name, equal, words, length=length, spelling=spelling)


def _is_heading(texts: list[str]) -> bool:
    """Tell whether a list's first word, such as "entry", is a heading and not one of the words.

    The word is not a heading if it appears again later, or if the whole list, including that word,
    is in alphabetical order.
    """
    first, *others = map(str.lower, texts)
    if first not in tables.WORD_HEADINGS or not others or first in others:
        return False
    return first > others[0] or len(others) < _ENOUGH_FOR_ORDER or others != sorted(others)


def _require_words(texts: list[str]) -> list[str]:
    """Return the texts that are just letters. Raise if there are none."""
    if words := list(filter(is_word, texts)):
        return words
    if tables.at_least_half(map(is_number, texts)):
        raise BadFile(f"holds numbers such as {quote(texts[0])}, but a word must be letters only")
    example = f": {quote(texts[0])} is not just letters" if texts else ""
    raise BadFile(f"has no words{example}")


def _keep_one_length(
    texts: list[str], length: int | None, spelling: Spelling
) -> tuple[dict[str, str], int]:
    """Keep the texts of the wanted length, and return them together with that length.

    Each kept text is mapped to its normalised spelling, such as "CRANE" to "crane". If `length` is
    None, it is inferred from the texts.
    """
    # Normalising all the texts in one call is much quicker than making a call for each.
    words = spelling.read("\n".join(texts)).split("\n")
    sizes = [len(tiles(word)) for word in words]
    lengths = Counter(sizes)
    length = length or _guess_length(lengths)
    if not lengths[length]:
        hints = [f"; try --length {n}" for n, _ in lengths.most_common() if n in LENGTHS]
        hint = hints[0] if hints else f", nor any of {LENGTHS[0]} to {LENGTHS[-1]}"
        raise BadFile(f"has no words of {length} letters{hint}")
    spelled = zip(texts, words, sizes, strict=True)
    return {text: word for text, word, size in spelled if size == length}, length


def _guess_length(lengths: Counter[int]) -> int:
    [(length, count)] = lengths.most_common(1)
    is_evident = count >= _ONE_LENGTH_SHARE * lengths.total() and length in LENGTHS
    return length if is_evident else USUAL_LENGTH


def _weigh_words(entries: _Entries, words: dict[str, str]) -> dict[str, float]:
    """Return each word's weight, which is its relative chance of being the answer.

    A word that is listed more than once gets the largest of its weights.
    """
    largest: dict[str, float] = {}
    for text, number in zip(entries.texts, entries.numbers or repeat(1.0), strict=False):
        if text in words and number > largest.get(words[text], -1):
            largest[words[text]] = number
    if len(largest) > MAX_WORDS:
        raise BadFile(_TOO_MANY_WORDS.format(MAX_WORDS))
    return weights.temper_frequencies(largest) if entries.has_frequencies else largest


def _describe_skipped(texts: list[str], words: dict[str, str], names: set[str]) -> Iterator[str]:
    """For each reason why entries were left out, yield a phrase with a count and an example."""
    skipped = defaultdict(list)
    seen = set()
    for text in texts:
        if text not in words:
            skipped["of another length" if is_word(text) else "not just letters"].append(text)
        elif text in names:
            skipped["capitalised like a name"].append(text)
        elif words[text] in seen:
            skipped["listed again"].append(text)
        else:
            seen.add(words[text])
    for reason, entries in skipped.items():
        yield f"{len(entries):,} {reason} ({quote(entries[0], 16)})"


# Reading the entries of a Hunspell dictionary, a plain list or a table


def _read_entries(path: Path, length: int | None, columns: ColumnChoice, warn: Warn) -> _Entries:
    if affixes := hunspell.read_affix_file(path):
        warn(_ONLY_STEMS)
        return _Entries(hunspell.read_words(path, affixes, warn), may_have_names=False)
    is_wanted = partial(_has_words, None if columns.words else length)
    text, columns = read_file(path, tables.MOST_LINES, columns, is_wanted, warn)
    check_size(text, tables.MOST_LINES)
    _check_rough_word_count(text, length)
    if hunspell.is_dictionary(path, text):
        warn("has no .aff file beside it, so some stems may not be words")
        warn(_ONLY_STEMS)
        return _Entries([stem for stem, _ in hunspell.parse_entries(text)])

    sheet, columns = parse_sheet(text, path.suffix, columns, is_wanted, warn)
    header, rows = split_header(sheet, columns, warn)
    is_chosen = columns.words or columns.weights not in (None, "none")
    if columns.words != "all":
        top = top_rows(rows)
        if header or is_chosen or is_table(top, sheet.is_space_separated):
            return _read_table(header, rows, columns, warn)
        if len(top) > 1 and all(len(cells) == len(top[0]) > 1 for cells in top):
            warn("took every cell for a word; --word-column chooses one column")
    stands_alone = bool(rows) and sum(map(bool, rows[0][1])) == 1 and not columns.words
    texts = [cell for _, cells in rows for cell in cells if cell]
    return _Entries(texts, may_have_heading=stands_alone)


def _check_rough_word_count(text: str, length: int | None) -> None:
    """Refuse a file with far too many words, using a rough count that is quicker than parsing.

    The count covers every column, so the limit is twice `MAX_WORDS`, to allow for a second column
    such as translations.
    """
    if len(text) < 2 * MAX_WORDS * LENGTHS[0]:
        return
    words = set(filter(str.isalpha, text.lower().translate(_SEPARATORS_TO_SPACES).split()))
    lengths = Counter(map(len, words))
    if lengths and lengths[length or _guess_length(lengths)] > 2 * MAX_WORDS:
        raise BadFile(_TOO_MANY_WORDS.format(MAX_WORDS))


def _has_words(length: int | None, sheet: Sheet) -> bool:
    """Tell whether a sheet has a word of the given length, or any word if `length` is None."""
    rows = (cells for _, cells in sheet.rows) if length else top_rows(sheet.rows)
    return any(is_word(c) and length in (None, len(tiles(c))) for cells in rows for c in cells)


def _read_table(
    header: list[str], rows: list[NumberedRow], columns: ColumnChoice, warn: Warn
) -> _Entries:
    table = tables.split_into_columns(header, _drop_total_row(rows, warn))
    words = _find_word_column(table, columns.words)
    others = [column for column in table if column is not words and column.values]
    if columns.weights is None:
        numbers = weights.find_weight_column([c for c in others if c.title or not header])
    elif columns.weights.lower() == "none":
        numbers = None
    else:
        numbers = tables.find_chosen_column(table, columns.weights, "--weight-column")
    if header and (numbers or words.number > 1):
        _check_row_widths(rows, len(header))

    is_evident = numbers is None or weights.has_weight_heading(numbers)
    if not is_evident or any(column is not numbers for column in others):
        taken = _describe_columns(words, numbers)
        warn(f"took {taken}; --word-column and --weight-column choose others")
    texts = words.cells
    if numbers is None:
        return _Entries(texts)
    return _Entries(texts, weights.read_weights(numbers, warn), weights.holds_frequencies(numbers))


def _describe_columns(words: Column, numbers: Column | None) -> str:
    taken = f"the words from column {words.label}"
    if not words.title:
        # Show the first word, so that the user can notice a heading that was mistaken for a word.
        taken += f" (first {quote(words.cells[0])})"
    if numbers is None:
        return f"{taken}, with no weights"
    kind = "frequencies" if weights.holds_frequencies(numbers) else "weights"
    return f"{taken} and {kind} from column {numbers.label}"


def _check_row_widths(rows: list[NumberedRow], width: int) -> None:
    """Raise an error for a row with too many cells, as when a number such as 0,5 is not quoted."""
    for line, cells in rows:
        if any(cells[width:]):
            raise BadLine(line, f"this row has {len(cells)} cells, but the table has {width}")


def _drop_total_row(rows: list[NumberedRow], warn: Warn) -> list[NumberedRow]:
    """Drop the table's last row if it is a row of totals.

    The label "total" is not enough, since TOTAL is also a playable word. The row must also hold the
    sum of the numbers above it.
    """
    if len(rows) < 3 or not {"total", "totals", "sum"} & set(map(str.lower, rows[-1][1])):
        return rows
    for column in tables.split_into_columns([], rows):
        if all(map(is_number, column.values)) and column.cells[-1]:
            *above, last = (number or 0 for number in weights.parse_numbers(column))
            if isclose(sum(above), last, rel_tol=1e-3):  # a spreadsheet rounds what it shows
                warn(f"took line {rows[-1][0]} for a total")
                return rows[:-1]
    return rows


def _find_word_column(table: list[Column], choice: str | None) -> Column:
    if choice:
        return tables.find_chosen_column(table, choice, "--word-column")
    some_words = [column for column in table if any(map(is_word, column.values))] or table[:1]
    candidates = [c for c in some_words if c.is_mostly(is_word, tables.SAMPLE_ROWS)] or some_words
    exact = [column for column in some_words if column.heading in tables.WORD_HEADINGS]
    if headed := tables.find_by_heading(exact or candidates, _WORD_HEADING_PATTERNS):
        return tables.require_one_column(headed, "words", "--word-column")
    # No heading identifies the words. A glossary puts its terms first, so take the first column of
    # varied words. If the next column could equally be the word list, the user must choose.
    candidates = [c for c in candidates if not c.is_mostly(_PART_OF_SPEECH.fullmatch)] or candidates
    first, *others = tables.drop_repetitive_columns(candidates) or candidates
    rivals = [c for c in others if c.number == first.number + 1 and _could_replace(first, c)]
    return tables.require_one_column([first, *rivals], "words", "--word-column, or say all")


def _could_replace(first: Column, second: Column) -> bool:
    """Tell whether the second column is as likely as the first to be the word list.

    Return True if nearly all the words in both columns have the same length, or if only the first
    column has mixed lengths.
    """
    ours, theirs = first.values[: tables.SAMPLE_ROWS], second.values[: tables.SAMPLE_ROWS]
    if have_one_length(ours + theirs):
        return True
    return have_one_length(theirs) and not have_one_length(ours)
