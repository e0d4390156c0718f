"""The details of one turn of a review, for `review --turn`.

They are the words that were still likely, the best guesses, and what another guess would have led
to.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wordlebot._game.match import Match
from wordlebot._messages import BadOption, WordlebotError, pluralize
from wordlebot._review.reasons import Reason, find_reasons
from wordlebot._review.report import ReviewReport
from wordlebot._review.review import TurnReview
from wordlebot._review.skill import Views, assess_word, make_marker

_BEST_SHOWN = 5
# This many of the search's top guesses get a mark for skill. More are marked than are shown,
# because the search's own ranking is only rough.
_BEST_MARKED = 8


class MarkedGuess(NamedTuple):
    """A word, and the mark that it would have got."""

    word: str | None  # the word, or None if it is hidden as a spoiler or as offensive
    skill: int


class Place(NamedTuple):
    """Where a guess stands among the words that could have been played."""

    number: int  # the guess's rank, where 1 is the best; words with equal marks share a rank
    among: int | None  # for an estimated rank, the number of words ranked; otherwise None


class WhatIf(NamedTuple):
    """A word that the player might have guessed instead, with its mark and the resulting game."""

    word: str
    skill: int
    reason: Reason | None
    end: Match | None  # the game once the bot has finished it, or None if the answer is unknown


@dataclass(frozen=True)
class OpenedTurn:
    """A turn of a review, and perhaps a word that the player tries in its place."""

    report: ReviewReport
    number: int  # the turn's number, counted from 1
    tried: str | None = None  # the word given with `--try`, exactly as the player typed it

    def __post_init__(self) -> None:
        turns = len(self.report.review.turns)
        if not 1 <= self.number <= turns:
            raise BadOption(f"there is no turn {self.number}: it has {pluralize(turns, 'turn')}")
        if self.tried is not None:
            # Check the word now, so that an invalid word is refused before any slow work.
            self._read_word(self.tried)

    @property
    def turn(self) -> TurnReview:
        return self.report.review.turns[self.number - 1]

    @cached_property
    def likely_words(self) -> list[str]:
        """The likely answers before this turn, including offensive words and spoilers."""
        return self.report.review.list_likely(self.turn.before, self.turn.clues)

    @property
    def words(self) -> list[str]:
        """The likely answers before this turn, without any that are offensive or are spoilers."""
        return list(filter(self.may_name, dict.fromkeys(self.likely_words)))

    @property
    def guesses(self) -> list[MarkedGuess]:
        """The top few guesses for this turn, with the best first. The player's may be included."""
        best = list(self._marks.items())[:_BEST_SHOWN]
        return [MarkedGuess(word if self.may_name(word) else None, skill) for word, skill in best]

    @cached_property
    def own_place(self) -> Place | None:
        """Where the player's word ranks, or None in a game for which that cannot be estimated."""
        before = self.turn.before
        better = sum(skill > self.turn.skill for skill in self._marks.values())
        if better < _BEST_SHOWN:
            return Place(better + 1, None)
        if before.has_several_boards or not before.vocabulary.is_listed:
            return None
        from wordlebot._review.places import estimate_place  # imported late: it loads numpy

        number, among = estimate_place(before.boards[0], self.turn.guess)
        return Place(max(number, better + 1), max(among, better + 1))

    @cached_property
    def what_if(self) -> WhatIf | None:
        """The word given with `--try`, with its mark and the resulting game, or else None."""
        if self.tried is None:
            return None
        review = self.report.review
        word = self._read_word(self.tried)
        mark = assess_word(review.bot, self._views, word)
        reasons = find_reasons(review.bot, mark)
        reason = reasons[0] if reasons and reasons[0].explains_mark else None
        return WhatIf(word, mark.skill, reason, review.let_bot_finish(self.number - 1, word))

    def may_name(self, word: str) -> bool:
        """Tell whether a word may be shown.

        It may if the player guessed it, or if it is neither a spoiler nor offensive.
        """
        review = self.report.review
        if word in review.end.guesses:
            return True
        is_secret = self.report.keeps_secret and review.may_be_answer(word)
        is_offensive = word in review.end.vocabulary.offensive and word not in review.answers
        return not (is_secret or is_offensive)

    def as_json(self) -> dict[str, object]:
        figures = self.report.write_turn(self.turn) | {
            "turn": self.number,
            "words": self.words,
            "guesses": [guess._asdict() for guess in self.guesses],
            "rank": self.own_place and self.own_place.number,
        }
        if self.what_if:
            figures["tried"] = MarkedGuess(self.what_if.word, self.what_if.skill)._asdict()
            figures["what_if"] = self.what_if.end and _write_rows(self.what_if.end, self.number - 1)
        return figures

    def _read_word(self, typed: str) -> str:
        """Read a typed word, and raise an error if the game would not have accepted it."""
        before = self.turn.before
        word = before.vocabulary.read(typed)
        if word not in before.vocabulary and word != self.turn.guess:
            name = before.vocabulary.name
            raise WordlebotError(f"{before.vocabulary.show(word)} is not in the word list {name}")
        before.check_can_play(word)
        return word

    @property
    def _views(self) -> Views:
        return Views(self.turn.before, self.turn.mark.bots_view)

    @cached_property
    def _marks(self) -> dict[str, int]:
        """The marks for skill of the best guesses and of the player's, with the highest first."""
        bot = self.report.review.bot
        turn = self.turn
        advice = make_marker(bot, turn.before).rank(turn.before, _BEST_MARKED)
        words = dict.fromkeys([turn.best, turn.guess, *(one.word for one in advice.suggestions)])
        marks = {word: assess_word(bot, self._views, word).skill for word in words}
        return dict(sorted(marks.items(), key=lambda item: -item[1]))


def _write_rows(match: Match, first: int) -> list[dict[str, str]]:
    """Write each guess and its clue for JSON, starting at the row whose index is `first`.

    With several boards, the clues of a row are joined by commas.
    """
    return [
        {"guess": guess, "clue": ",".join(own[row] for own in match.clues if row < len(own))}
        for row, guess in enumerate(match.guesses[first:], first)
    ]
