"""Marks each turn of a game for skill and luck, and compares the game with the bot's."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import fsum

from wordlebot._game.clues import is_win
from wordlebot._game.game import Game
from wordlebot._game.hosts import Host, SecretHost
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import ClueOdds, Vocabulary
from wordlebot._messages import Progress, ignore
from wordlebot._people.crowd import (
    CrowdEstimate,
    PopularGuess,
    Popularity,
    estimate_crowd,
    find_popularity,
    knows_crowd_of,
)
from wordlebot._people.grids import PastedGrid, apply_grids
from wordlebot._review.marks import GOOD_MARK, TOP_MARK, WEAK_MARK, GameMarks, TurnMarks, Yardsticks
from wordlebot._review.ordinary_words import list_likely_words
from wordlebot._review.reasons import Reason, find_reasons
from wordlebot._review.skill import Assessment, assess_word, expect_guesses, find_views
from wordlebot._solver.bot import Bot

# After each turn, a review names up to this many remaining answers. With more, it gives a count.
MOST_NAMED = 2

_NOTABLE_LUCK = 0.4  # luck that saves or costs this many guesses is worth a mention
# The NYT seldom picks rare words, so its puzzles take fewer guesses than the search predicts.
# `GameReview.par` subtracts this many guesses to correct for that. See docs/how-it-works.md.
_EASE_OF_REAL_ANSWERS = 0.075
# If every turn has full marks for skill, `par` subtracts this instead: the player is assumed to do
# as well as the bot, which remembers past answers.
_EASE_FOR_THE_BOT = 0.35
_NOTABLE_RISK = 0.02  # a guess that adds this much to the chance of a loss is worth a mention


def mark_luck(game: Game, guess: str, clue: str) -> float:
    """Mark a clue for luck, from 0 to 99, by its percentile among the guess's possible clues.

    A win ranks highest, and then the clues that leave the least doubt about the answer.
    """
    odds = _find_odds(game, guess)
    if clue not in odds:
        return 0.0  # the answer was not even on the list
    badness = {other: (not is_win(other), round(odds[other].bits_left, 9)) for other in odds}
    worse = sum(odds[other].chance for other in odds if badness[other] > badness[clue])
    equal = sum(odds[other].chance for other in odds if badness[other] == badness[clue])
    return TOP_MARK * (worse + equal / 2)


# The chances of an opener's clues are slow to work out and often needed, so they are cached.
@lru_cache(16)
def _find_odds(game: Game, guess: str) -> Mapping[str, ClueOdds]:
    return game.vocabulary.clue_odds_after(game.turns, guess)


@dataclass(frozen=True)
class TurnReview:
    """The review of one turn: the guess, the best guess, and the marks for skill and luck.

    `skill` and `luck_score` run from 0 to 99. Only the members that docs/api.md lists are public.
    """

    guess: str
    best: str
    skill: int
    luck_score: int
    reasons: tuple[Reason, ...]  # why the guess was weak, with the costliest reason first
    # The positions before and after the turn. Their prior over answers ignores which words have
    # already been used, since a player cannot be expected to remember that.
    before: Match = field(repr=False, compare=False)
    after: Match = field(repr=False, compare=False)
    mark: Assessment = field(repr=False, compare=False)
    # This is how many more guesses the best play needs on average after this turn.
    expected_after: float = field(repr=False)
    has_crowd: bool = field(repr=False)

    @property
    def clue(self) -> str:
        """This turn's clue, such as "BGYBB". The clues of several boards are joined by commas."""
        return ",".join(self.clues.values())

    @property
    def clues(self) -> dict[int, str]:
        """This turn's clue on each board that was still in play, keyed by the board's index."""
        return _clues_between(self.before, self.after)

    @property
    def remaining(self) -> int:
        """The number of words that still fit after this turn."""
        return sum(len(self.after.boards[index].candidates) for index in self.clues)

    @property
    def given_up(self) -> float:
        """How many more guesses the player's word needs on average than the best guess."""
        return self.mark.guesses_lost

    @property
    def luck(self) -> float:
        """The guesses that the clue saved, compared with an average clue. Bad luck is negative."""
        return self.mark.best.expected_guesses + self.given_up - 1 - self.expected_after

    @property
    def loss_chance(self) -> float:
        """The chance of losing the game after this guess, with the best play from then on."""
        return self.mark.played.loss_chance

    @property
    def best_loss_chance(self) -> float:
        """The chance of losing the game after the best guess."""
        return self.mark.best.loss_chance

    @property
    def added_risk(self) -> float:
        """How much likelier a loss became with the player's word than with the best guess.

        Like the mark for skill, this uses the bot's knowledge, such as past answers, only if the
        player's word looks better with it.
        """
        return self.mark.kinder.played.loss_chance - self.mark.kinder.best.loss_chance

    @property
    def main_reason(self) -> Reason | None:
        """The main reason why the guess lost marks, or None if no reason was found."""
        return next((one for one in self.reasons if one.explains_mark), None)

    @cached_property
    def popularity(self) -> Popularity | None:
        """An estimate of what other people play at this turn, or None if `has_crowd` is false."""
        return find_popularity(self.before.boards[0], self.guess) if self.has_crowd else None

    @property
    def popular(self) -> tuple[PopularGuess, ...]:
        """The words that people play most at this turn, the commonest first."""
        return self.popularity.commonest if self.popularity else ()

    @property
    def is_decided_by_luck(self) -> bool:
        """True if the guess was good, so the turn's outcome is put down to luck, not to error."""
        return self.skill >= (WEAK_MARK if self.after.solved else GOOD_MARK)

    def sum_up(self, *, keep_secret: bool) -> TurnMarks:
        """Return the few figures of this turn that are stored in the player's record.

        With `keep_secret`, the stored reason is worded so that it does not give the answer away.
        """
        mark = TurnMarks(self.skill, round(self.given_up, 3))
        if not (main := self.main_reason):
            return mark
        text = main.without_spoilers if keep_secret else main.text
        return mark._replace(
            kind=main.kind, saved_by_mending=round(main.guesses_lost, 3), text=text
        )


@dataclass(frozen=True)
class GameReview:
    """The review of a whole game, with a `TurnReview` for each turn.

    The score splits exactly into what the best play expects, the guesses lost by weaker choices
    (the turns' total `given_up`) and the guesses saved by luck (their total `luck`):

        guesses taken + still_needed = expected_guesses + given_up - luck

    `still_needed` is 0 for a solved game. Only the members that docs/api.md lists are public.
    """

    turns: tuple[TurnReview, ...]
    bot: Bot = field(repr=False)
    answers: tuple[str, ...]  # the answer of each board, or empty if the answers are not known
    puzzle: int | None  # the number of the game's puzzle, if its day is known
    # The bot plays its own game from this starting position, for comparison with the player's game.
    bots_start: Match = field(repr=False, compare=False)

    @property
    def end(self) -> Match:
        return self.turns[-1].after

    @property
    def turning_point(self) -> TurnReview | None:
        """The turn that mattered most, or None if no turn stood out.

        That is the costliest weak guess. If no guess was weak, it is the turn with the most luck,
        good or bad.
        """
        if weak := [turn for turn in self.turns if not turn.is_decided_by_luck]:
            return max(weak, key=lambda turn: turn.mark.kinder.cost)
        turn = max(self.turns, key=lambda turn: abs(turn.luck))
        return turn if abs(turn.luck) >= _NOTABLE_LUCK else None

    @property
    def losing_turn(self) -> TurnReview | None:
        """The turn that added the most to the chance of a loss, if any added much."""
        turn = max(self.turns, key=lambda turn: turn.added_risk)
        return turn if turn.added_risk >= _NOTABLE_RISK else None

    @cached_property
    def crowd(self) -> CrowdEstimate | None:
        """An estimate of other players' scores on the same answer.

        It is None unless the game is the NYT's and its answer is known.
        """
        if not self.turns[0].has_crowd:
            return None
        return estimate_crowd(self.answers[0], self.end.hard, self.puzzle)

    @property
    def expected_guesses(self) -> float:
        """The expected number of guesses for the whole game, with the best play from the start."""
        return self.turns[0].mark.best.expected_guesses

    @property
    def par(self) -> float:
        """The average number of guesses that the best play needs on real puzzles.

        The NYT seldom picks rare words, so for its game this is a little below `expected_guesses`.
        """
        if not knows_crowd_of(self.end):
            return round(self.expected_guesses, 3)
        is_flawless = all(turn.skill == TOP_MARK for turn in self.turns)
        is_like_bot = is_flawless and self.bots_start.vocabulary.history
        ease = _EASE_FOR_THE_BOT if is_like_bot else _EASE_OF_REAL_ANSWERS
        return round(self.expected_guesses - ease, 3)

    @property
    def still_needed(self) -> float:
        """The expected number of further guesses needed to solve the game, or 0 if it is solved."""
        return self.turns[-1].expected_after

    @property
    def skill(self) -> int:
        """The mean skill of the turns, from 0 to 99."""
        return _round_mean([turn.skill for turn in self.turns])

    @property
    def luck_score(self) -> int:
        """The mean luck of the turns, from 0 to 99."""
        return _round_mean([turn.luck_score for turn in self.turns])

    @property
    def yardsticks(self) -> Yardsticks:
        crowd = self.crowd.average if self.crowd else None
        return Yardsticks(len(self.bots_guesses) or None, crowd)

    def sum_up(self, yardsticks: Yardsticks) -> GameMarks:
        """Return the few figures of this review that are stored in the player's record."""
        turns = tuple(turn.sum_up(keep_secret=not self.answers) for turn in self.turns)
        bot_guesses, crowd = yardsticks
        return GameMarks(self.skill, self.luck_score, bot_guesses, turns, crowd, par=self.par)

    def list_likely_left(self, turn: TurnReview) -> list[str]:
        """List the likely words that a turn left on the open boards."""
        return self.list_likely(turn.after, turn.clues)

    def list_likely(self, position: Match, boards: Iterable[int]) -> list[str]:
        """List the likely answers on the given boards of a position, leaving out solved boards.

        If a board has at most `MOST_NAMED` likely words, the review may name them, so the real
        answer is added even if it was unlikely. Longer lists are only counted, and are left alone
        so that the count matches the one in the review's explanation of the turn.
        """
        words = list[str]()
        for index in boards:
            if not (board := position.boards[index]).solved:
                likely = list_likely_words(board)
                answer = self.answers[index : index + 1] if len(likely) <= MOST_NAMED else ()
                words += dict.fromkeys([*likely, *answer])
        return words

    def may_be_answer(self, word: str) -> bool:
        """Tell whether a word still fits a board that the game has left unsolved."""
        return any(word in self.end.boards[n].candidates for n in self.end.unsolved_boards)

    @cached_property
    def bots_guesses(self) -> tuple[str, ...]:
        """The bot's own guesses for the same answer, or none if the answer is not known."""
        return self.bot.solve(self.bots_start, self._host).match.guesses if self._host else ()

    def let_bot_finish(self, rows: int, word: str) -> Match | None:
        """Keep the game's first `rows` guesses, play `word` next, and let the bot finish.

        Return None if the answer is not known, since then no clues can be given.
        """
        if not self._host:
            return None
        so_far = self.end.rewind_to(rows).with_vocabulary(self.bots_start.vocabulary)
        return self.bot.solve(so_far.with_guess(word).with_clues_from(self._host), self._host).match

    @property
    def _host(self) -> Host | None:
        """The object that gives the clue for any guess, or None if the answer is not known."""
        return self.end.variant.host or (SecretHost(self.answers) if self.answers else None)


def review_game(
    bot: Bot,
    match: Match,
    answers: tuple[str, ...] = (),
    grids: Sequence[PastedGrid] = (),
    progress: Progress = ignore,
    *,
    puzzle: int | None = None,
    weigh_for_bot: Callable[[Vocabulary, Sequence[str]], Vocabulary] = lambda words, _: words,
) -> GameReview:
    """Review the turns of a match. A last turn that still lacks some clues is left out.

    For comparison, the bot plays its own game on the same answers. `weigh_for_bot` sets the bot's
    prior for that game: it takes the match's vocabulary and answers, and returns the vocabulary
    with the weights to use.
    """
    answers = answers or (match.found_answers if match.solved else ())
    match = match.with_vocabulary(match.vocabulary.with_unlisted_answers(answers))
    rows = len(match.guesses)
    while match.rewind_to(rows).clues_due:
        rows -= 1
    views = [find_views(match.rewind_to(row), grids) for row in range(rows + 1)]
    marks = []
    for row, word in enumerate(match.guesses[:rows]):
        progress(row, rows)
        marks.append(assess_word(bot, views[row], word))
    expected = [mark.best.expected_guesses for mark in marks]
    expected.append(expect_guesses(bot, views[rows].players))

    turns = []
    has_crowd = bool(answers) and knows_crowd_of(match)
    for row, mark in enumerate(marks):
        before = views[row].players
        after = views[row + 1].players
        word = match.guesses[row]
        clues = _clues_between(before, after).items()
        luck = _round_mean([mark_luck(before.boards[i], word, clue) for i, clue in clues])
        verdict = word, mark.best.word, mark.skill, luck, tuple(find_reasons(bot, mark))
        turns.append(TurnReview(*verdict, before, after, mark, expected[row + 1], has_crowd))
    start = match.rewind_to(0).with_vocabulary(weigh_for_bot(match.vocabulary, answers))
    return GameReview(tuple(turns), bot, answers, puzzle, apply_grids(start, grids))


def _round_mean(marks: Sequence[float]) -> int:
    return round(fsum(marks) / len(marks))  # importing `statistics` would slow the start


def _clues_between(before: Match, after: Match) -> dict[int, str]:
    row = len(before.guesses)
    return {index: after.boards[index].turns[row].clue for index in before.open_boards}
