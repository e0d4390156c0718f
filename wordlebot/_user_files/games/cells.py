"""Reads the cells of a table of games: guesses, colours, results and whether hard mode was on."""

import re
from dataclasses import dataclass, field

from wordlebot._game.clues import read_colours
from wordlebot._game.letters import is_word, tiles
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import WordlebotError, quote

_SQUARES = re.compile("[⬛⬜🟨🟦🟩🟧]")
_SEPARATORS = re.compile(r"""[\s,;|/>→\[\]{}'"():=\ufe0f]+""")
_TYPED_CLUE = re.compile(r"[gybwx012._-]+", re.IGNORECASE)
_COLOUR_NAMES = {"absent|miss|grey|gray|black": "b", "present|yellow": "y", "correct|green": "g"}
_NOTHING = re.compile(r"[\W_]*|#?n/?a|null|<\w+>", re.IGNORECASE)

_SCORE = re.compile(r"(?i)(?<![\w/])(\d\d?|x) ?/ ?\d\d?(?![\w/])(\*?)")
# This matches figures such as "Skill 92", which people copy from the NYT's statistics or its
# WordleBot analysis. A number is required, since SKILL alone may be a guess.
_MARKS = re.compile(
    r"(?i)\b(?:skill|luck)\W{0,3}(?:\d\d? ?/ ?99|\d\d)\b"
    r"|\b(?:(?:current|max) )?streak\W{0,3}\d+"
    r"|(?<![\d,])\d[\d,]{0,6} ?(?:WL|words? (?:left|remaining))\b"
)
_NAMED_ANSWER = re.compile(r"(?i)\b(?:answer|solution)(?: was| is)?[\s:=]+(\w+)")
_WON = "w|win|wins|won|winner|victory|solved|success|pass|passed|✓|✔|✅"
_LOST = "l|x|lose|loss|lost|fail|failed|failure|defeat|unsolved|miss|missed|dnf|gave up|✗|✘|❌"
_UNFINISHED = "in ?progress|playing|started|unfinished|incomplete|abandoned|not played|skipped"
_NO_RESULT = "complete|completed|finished|done|played"
_YES, _NO = "1|true|yes|y|on|✓|✔|✅", "0|false|no|n|off|✗|✘|❌"
_HARD, _NORMAL = r"hard( ?mode)?|h|x|\*", "(normal|easy|regular|standard|default|daily)( ?mode)?"


@dataclass
class Notes:
    """Collects the facts about one game as the cells of its row are read.

    The `add_` methods raise `WordlebotError` if they cannot understand a cell's text.
    """

    vocabulary: Vocabulary
    guesses: list[str] = field(default_factory=list)
    colours: str = ""  # the colours of all the tiles, row after row
    answer: str | None = None
    won: bool | None = None
    score: int | None = None
    hard: bool | None = None

    @property
    def clues(self) -> list[str]:
        length = self.vocabulary.length
        return [self.colours[at : at + length] for at in range(0, len(self.colours), length)]

    @property
    def last_word(self) -> str:
        """The word that is most likely the game's answer, or "" if the game has no words."""
        return self.answer or "".join(self.guesses[-1:])

    def add_rows(self, text: str) -> None:
        """Read a cell of guesses, along with any colours, score or result written among them."""
        text = _MARKS.sub(" ", text)
        if _NOTHING.fullmatch(text) and not _SQUARES.search(text):
            return
        self.colours += read_colours("".join(_SQUARES.findall(text)))
        for score in _SCORE.finditer(text):
            self.add_result(score[0])
        for answer in _NAMED_ANSWER.findall(text):
            self.add_answer(answer)
        rest = _NAMED_ANSWER.sub(" ", _SCORE.sub(" ", _SQUARES.sub(" ", text)))
        parts = split_cell(rest)
        for place, part in enumerate(parts, 1):
            self._add_part(part, is_first=place == 1, is_last=place == len(parts))

    def add_clues(self, text: str) -> None:
        for score in _SCORE.finditer(_MARKS.sub(" ", text)):
            self.add_result(score[0])
        self.colours += read_clue_cell(text, self.vocabulary.length)

    def add_answer(self, text: str) -> None:
        if not _NOTHING.fullmatch(text):
            self.answer = self._read_word(text.strip(" *.!"))

    def add_result(self, text: str) -> None:
        """Read a result such as "won", "X", "4" or "4/6*"."""
        if _matches(_UNFINISHED, text):
            raise WordlebotError("it is not finished")
        if score := _SCORE.fullmatch(text):
            self.hard = True if score[2] else self.hard
            text = score[1]
        if number := re.fullmatch(r"(?i)(?:(?:won|solved) in )?(-?\d\d?)(?:[.,]0+)?(\*?)", text):
            self.hard = True if number[2] else self.hard
            self._add_score(int(number[1]))
        elif _matches(f"{_WON}|{_LOST}", text):
            self._set_won(_matches(_WON, text))
        elif not (_NOTHING.fullmatch(text) or _matches(_NO_RESULT, text)):
            raise WordlebotError(f"{quote(text)} is not a result; write won or lost")

    def add_tick(self, text: str, *, means_won: bool) -> None:
        """Read a yes or a no, from a column that is headed "won" or "lost"."""
        if _matches(f"{_YES}|{_NO}", text):
            self._set_won(_matches(_YES, text) == means_won)
        elif text.lower() == "x":
            raise WordlebotError('"x" may be a tick or a loss; write yes or no')
        else:
            self.add_result(text)

    def add_count(self, text: str) -> None:
        """Read a cell that gives the number of guesses made.

        A count equal to the turn limit (usually six) is ignored if the guesses themselves are
        known, since both a win and a loss can take that many.
        """
        if text != str(self.vocabulary.max_turns) or not self.guesses:
            self.add_result(text)

    def add_mode(self, text: str) -> None:
        if _matches(f"{_YES}|{_HARD}", text):
            self.hard = True
        elif _NOTHING.fullmatch(text) or _matches(f"{_NO}|{_NORMAL}", text):
            self.hard = bool(self.hard)
        else:
            raise WordlebotError(f"{quote(text)} is not a mode; write hard or normal")

    def _add_part(self, part: str, *, is_first: bool, is_last: bool) -> None:
        vocabulary = self.vocabulary
        is_clue = len(part) == vocabulary.length and _TYPED_CLUE.fullmatch(part)
        # Text such as "-----" is an all-grey clue only if it follows a guess in the same cell. At
        # the start of a cell, it marks a turn that was not played.
        follows_word = len(self.clues) < len(self.guesses) and (part.isalnum() or not is_first)
        if is_clue and follows_word and part.lower() not in vocabulary:
            self.colours += read_colours(part)
        elif has_length(word := part.strip("*!?."), vocabulary):
            self.guesses.append(vocabulary.spelling.read(word))
        elif _matches(f"{_WON}|{_LOST}", part) or (is_last and re.fullmatch(r"\d\d?", part)):
            self.add_count(part)
        elif _matches("hard", part):
            self.hard = True
        elif len(pieces := re.split(r"[-.+]+", part)) > 1:
            for piece in pieces:
                self._add_part(piece, is_first=False, is_last=False)
        elif not (_NOTHING.fullmatch(part) or re.fullmatch(r"\d\d?", part)):
            # Placeholders and turn numbers, like the 1 of "1. crane", are skipped. Anything else is
            # a bad word, for which `_read_word` raises an error.
            self._read_word(part)

    def _add_score(self, score: int) -> None:
        turns = self.vocabulary.max_turns
        if not self.guesses and not 0 <= score <= turns + 1:
            raise WordlebotError(f"{score} is not a score; write 1 to {turns}, or X for a loss")
        if self.won is False and score == turns:
            return
        self._set_won(1 <= score <= turns)  # people write a loss as 7 or as 0
        self.score = score if self.won else None

    def _set_won(self, won: bool) -> None:
        if self.won not in (None, won):
            raise WordlebotError("it is given as both won and lost")
        self.won = won

    def _read_word(self, text: str) -> str:
        if not has_length(text, self.vocabulary):
            raise WordlebotError(f"{quote(text)} is not a word of {self.vocabulary.length} letters")
        return self.vocabulary.spelling.read(text)


def split_cell(text: str) -> list[str]:
    return [part for part in _SEPARATORS.split(text) if part]


def has_length(text: str, vocabulary: Vocabulary) -> bool:
    """Tell whether a text is one word of the game's length. It need not be in the word list."""
    return is_word(text) and len(tiles(vocabulary.spelling.read(text))) == vocabulary.length


def count_words(text: str, vocabulary: Vocabulary) -> int:
    """Count the words in a cell that have the right length to be guesses."""
    parts = re.split(r"[-.+*!?]+|\s", " ".join(split_cell(_SQUARES.sub(" ", text))))
    return sum(has_length(part, vocabulary) for part in parts)


def without_remark(line: str, above: str, vocabulary: Vocabulary) -> str:
    """Strip the player's remarks from one line of a diary of games.

    `above` is the text already read for this game. If that text has guesses written beside rows of
    coloured squares, a line with no squares is taken as a remark. A phrase that names the answer,
    such as "answer was crane", is kept.
    """
    line = _MARKS.sub(" ", line)
    squares = "".join(_SQUARES.findall(line))
    if len(squares) == vocabulary.length:
        words = re.findall(r"[^\W\d_]+", _NAMED_ANSWER.sub(" ", line))
        if words and has_length(words[0], vocabulary):
            return f"{squares}={words[0]} {_find_named_answer(line)}"
    has_worded_rows = re.search(f"{_SQUARES.pattern}=", above)
    return _find_named_answer(line) if has_worded_rows and not squares else line


def _find_named_answer(text: str) -> str:
    return found[0] if (found := _NAMED_ANSWER.search(text)) else ""


def is_remark(text: str, vocabulary: Vocabulary) -> bool:
    """Tell whether a cell holds prose, as opposed to guesses that may have a typo."""
    parts = re.findall(r"[^\W\d_]+", text)
    if len(parts) < 2 or is_result(text) or is_mode(text) or _NAMED_ANSWER.search(text):
        return False
    return any(abs(len(part) - vocabulary.length) > 1 for part in parts) or not any(
        has_length(part, vocabulary) for part in parts
    )


def read_clue_cell(text: str, length: int) -> str:
    """Read the colours of one or more rows: squares, letters, digits or the colours' names."""
    if squares := _SQUARES.findall(text):
        typed = "".join(squares)
    else:
        typed = text if len(text) >= length and not _matches("null", text) else ""
        for names, letter in _COLOUR_NAMES.items():
            typed = re.sub(rf"(?i)\b({names})\b", letter, typed)
    if len(colours := read_colours(typed)) % length:
        raise WordlebotError(f"{quote(text)} is not a clue of {length} tiles for each guess")
    return colours


def is_score(text: str) -> bool:
    """Tell whether a cell may be a game's score, such as "4", "X" or "3/6*"."""
    return bool(re.fullmatch(r"(?i)(?:\d|x)(?:[.,]0+| ?/ ?\d)?\*?", text))


def is_result(text: str) -> bool:
    """Tell whether a text is unmistakably a game's result, such as "4/6" or "lost"."""
    return bool(_SCORE.fullmatch(text)) or _matches(f"{_WON}|{_LOST}|{_UNFINISHED}", text)


def is_mode(text: str) -> bool:
    return _matches(f"hard ?mode|normal ?mode|{_NORMAL}|hard", text)


def _matches(pattern: str, text: str) -> bool:
    return bool(re.fullmatch(pattern, re.sub(r"[_\s-]+", " ", text.lower()).strip(" .!\ufe0f")))
