"""A game in progress at the prompt, with a method for each thing that the player can do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from wordlebot._coach.hints import HintLevel
from wordlebot._coach.repairs import Repair, find_repairs
from wordlebot._game.hosts import Host
from wordlebot._game.match import DueClue, Match
from wordlebot._game.outcome import Outcome, find_outcome
from wordlebot._game.vocabulary import MAX_WORDS, Vocabulary
from wordlebot._messages import Progress, WordlebotError, ignore, pluralize
from wordlebot._people.grids import (
    GroupOpeners,
    PastedGrid,
    PastedGrids,
    apply_grids,
    check_takes_grids,
    rewind_grids,
)
from wordlebot._people.shares import Grid
from wordlebot._solver.bot import Bot
from wordlebot._solver.strategy import Choice

# The bot explains why it did not propose the likeliest answer if that answer's chance is at least
# _LIKELY_WIN, and also at least _MUCH_LIKELIER times the chance of the word that it did propose.
_LIKELY_WIN = 0.4
_MUCH_LIKELIER = 1.5


@dataclass(frozen=True)
class Session:
    """The state of an interactive game: its boards, the bot's proposed guess, hints and undo.

    Each action returns a new session, so an action that fails changes nothing. Actions are quick:
    the slow search for the next guess is a separate step, `with_proposal`. Rows and boards are
    counted from 0.

    >>> from wordlebot import start_match
    >>> from wordlebot._vocabularies.stored_openers import BundledOpeners
    >>> match = start_match(1, "classic")
    >>> session = Session(match, Bot.for_match(match, BundledOpeners())).with_proposal(ignore)
    >>> session.proposal.word
    'salet'
    >>> session.play(None, ("BGYGB",)).match.guesses, session.match.guesses
    (('salet',), ())
    """

    match: Match
    bot: Bot
    host: Host | None = None  # gives a practice game's clues; if None, the player types them
    coaching: bool = False  # true with --coach, where the bot names a word only when asked
    grids: PastedGrids = ()
    # In a drill, which practises a single turn, this is the index of the row to play. It is None in
    # a whole game.
    only_row: int | None = None
    gave_up: bool = False

    # The fields below are reset by the next move.
    proposal: Choice | None = None
    # A word that the player chose instead of the bot's proposal. The next clue typed is for it.
    picked_word: str | None = None
    offers: tuple[Repair, ...] = ()
    hint_level: HintLevel | None = None
    hint_board: int = 0
    # The session that undo returns to. If it is None, undo just takes back the last row.
    undo_to: "Session | None" = None

    # The properties below describe the state of the game.

    @cached_property
    def position(self) -> Match:
        """The match, with the chance of each answer adjusted for the bot's search.

        Friends' emoji grids reweight the answers, and words that the player skipped become the
        least likely. If no word on the answer list fits a board, every valid guess becomes a
        possible answer there.
        """
        match = apply_grids(self.match, self.grids).with_fallback_words()
        if skipped := self.bot.objective.skipped:
            for index, board in enumerate(match.boards):
                words = _with_refusals(board.vocabulary, skipped)
                match = match.with_board(index, replace(board, vocabulary=words))
        return match

    @property
    def outcome(self) -> Outcome:
        match = self.match
        has_host = self.host is not None
        limit = match.turn_limit if self.only_row is None else self.only_row + 1
        return find_outcome(
            match.variant, match.clues, limit, has_host=has_host, gave_up=self.gave_up
        )

    @property
    def is_stuck(self) -> bool:
        """True if some board's clues fit no word at all, even outside the list of answers."""
        return bool(self.position.stuck_boards)

    @property
    def next_clue(self) -> DueClue | None:
        """The word and the board that a typed clue would be for, or None if no word awaits one."""
        if due := self.match.clues_due:
            return due[0]
        word = self.picked_word or (self.proposal and self.proposal.word)
        return DueClue(self.match.open_boards[0], word) if word else None

    @property
    def foreseen_clue(self) -> str | None:
        """The clue that the next guess is almost sure to get, or None if there is no such clue.

        The player can press Enter to accept it. With the coach, no clue is predicted until the
        player has played their word.
        """
        if not (due := self.next_clue) or (self.coaching and not self.match.clues_due):
            return None
        return self.match.variant.foresee_clue(due.guess, self.position.boards[due.board])

    @property
    def passed_up_win(self) -> str | None:
        """A likely answer that the bot has chosen not to propose, or None if there is none."""
        match = self.position
        bot = self.bot
        if not (self.proposal and (match.guesses or self.grids) and match.variant.has_answer):
            return None
        if match.has_several_boards or len(match.guesses) < len(bot.opening):
            return None
        chances = match.boards[0].candidates
        proposed = self.proposal.word
        likeliest = next(match.vocabulary.without_offensive(chances), proposed)
        least = max(_LIKELY_WIN, _MUCH_LIKELIER * chances.get(proposed, 0))
        is_likely = chances.get(likeliest, 0) >= least
        return likeliest if is_likely and likeliest not in bot.objective.skipped else None

    # The methods below are the player's actions, and each returns a new session.

    def play(self, word: str | None, clues: Sequence[str] = ()) -> "Session":
        """Play a word, give its clues, or do both.

        If `word` is None, the clues are for the word that was last proposed, picked or played. But
        if no answer fits the rows so far, the clue replaces that of the last row.
        """
        match = self.match
        due = self.next_clue
        if self.host:
            match = self._ask_host(self.host, word, clues)
        elif due and word in (None, due.guess):
            match = (match if match.clues_due else match.with_guess(due.guess)).with_clues(clues)
        elif word:
            match = match.with_guess(word).with_clues(clues)
        elif self.is_stuck and not match.has_several_boards:
            return self.fix(len(match.guesses) - 1, clue=clues[0])
        else:
            raise WordlebotError("type your word first, and then its clue")
        moved = self._move_to(match)
        # With several boards, one turn's clues may be typed on several lines. Undo should take back
        # only the last line, and not the whole turn.
        return self._with_undo_to_here(moved) if match.has_several_boards else moved

    def catch_up_with(self, shown: Match) -> "Session":
        """Add the new rows from `shown`, which was read from a later screenshot of this game."""
        match = self.match
        rows = len(self.match.guesses)
        if self.host:
            raise WordlebotError("I give the colours in this game, so a picture cannot")
        pairs = zip(match.clues, shown.clues, strict=True)
        if shown.guesses[:rows] != match.guesses or any(b[: len(a)] != a for a, b in pairs):
            raise WordlebotError("the picture does not start with the rows of this game")
        # If this session has no rows to compare, a finished game in the picture could be any day's.
        if shown.outcome.is_over and not rows:
            raise WordlebotError(
                "that game is over; to record and review it, run wordlebot PICTURE"
            )
        caught_up = match.rewind_to(0).with_rows(shown.guesses, shown.clues)
        caught_up.check_guesses(ignore)
        return self._with_undo_to_here(self._move_to(caught_up))

    def pick(self, word: str) -> "Session":
        """Choose the player's own word instead of the bot's proposal, without playing it yet."""
        self.match.check_can_play(word)
        return replace(self, picked_word=word)

    def undo(self) -> "Session":
        """Take back the last row, chosen word, skipped word or pasted emoji grids.

        A correction made with `fix` cannot be undone here: the player must use `fix` again.
        """
        if self.picked_word:
            return replace(self, picked_word=None)
        if self.only_row is not None:
            raise WordlebotError("the rows of a drill are given, so there is nothing to undo")
        if self.undo_to:
            return self.undo_to
        if self.grids and not self.match.guesses:
            return self.drop_grids()
        return self._move_to(self.match.undo())

    def fix(
        self, row: int, word: str | None = None, clue: str | None = None, board: int = 0
    ) -> "Session":
        """Change a row's word, its clue on one board, or both."""
        if self.host:
            raise WordlebotError(
                "I gave these colours, so there is nothing to fix; undo takes a row back"
            )
        match = self.match
        match.check_has_board(board)
        rows = len(match.boards[board].turns if clue else match.guesses)
        if not 0 <= row < rows:
            where = match.name_board(board, if_alone="the board")
            raise WordlebotError(f"there is no row {row + 1}: {where} has {pluralize(rows, 'row')}")
        if word:
            match = match.with_guess_changed(row, word)
        if clue:
            match = match.with_clue_changed(board, row, clue)
        match.check_rows()
        return self._move_to(match)

    def accept(self, repair: Repair) -> "Session":
        repair.match.check_rows()
        return self._move_to(repair.match)

    def skip(self, word: str) -> "Session":
        """Reject a word that the bot proposed, so that the bot proposes a different word."""
        if not self.match.variant.can_skip:
            raise WordlebotError("with no word list I follow one fixed plan; play your own instead")
        bot = self.bot.with_skipped(word)
        boards = (self.position.boards[index] for index in self.match.open_boards)
        if all(bot.objective.skipped.issuperset(board.candidates) for board in boards):
            raise WordlebotError("no other word fits these clues; check them, or play your own")
        return self._with_undo_to_here(replace(self, bot=bot, proposal=None, picked_word=None))

    def next_hint(self, board: int | None = None) -> "Session":
        """Move on to the next hint, which gives away more than the last.

        The hint is about `board`. By default that is the board of the last hint, or else the board
        with the fewest possible answers.
        """
        self.match.check_nothing_due()
        if self.is_stuck:
            raise WordlebotError("no word fits these clues, so there is nothing to hint at")
        sizes = {i: len(self.position.boards[i].candidates) for i in self.match.open_boards}
        if board is None:
            board = self.hint_board if self.hint_level else min(sizes, key=sizes.__getitem__)
        self.match.check_is_open(board)
        if sizes[board] > MAX_WORDS:
            raise WordlebotError("too many strings still fit for a hint to help")
        reached = self.hint_level if self.hint_level and board == self.hint_board else 0
        level = HintLevel(min(reached + 1, HintLevel.BEST))
        return replace(self, hint_level=level, hint_board=board)

    def add_grids(self, grids: Sequence[Grid], openers: GroupOpeners = ()) -> "Session":
        """Add friends' emoji grids, and their usual first guesses, as evidence of the answer.

        With the coach, the grids are stored but have no effect until `use_grids` is called.
        """
        check_takes_grids(self.match)
        if not grids:
            return self
        used_from = None if self.coaching else len(self.match.guesses)
        pasted = (*self.grids, *(PastedGrid(grid, used_from, openers) for grid in grids))
        return self._with_undo_to_here(self._with_grids(pasted))

    def use_grids(self) -> "Session":
        """Start using the friends' emoji grids that were pasted in coach mode and not yet used."""
        self._check_has_grids()
        now = len(self.match.guesses)
        grids = (replace(g, used_from=now) if g.used_from is None else g for g in self.grids)
        return self._with_grids(tuple(grids))

    def drop_grids(self) -> "Session":
        self._check_has_grids()
        return self._with_grids(())

    def give_up(self) -> "Session":
        if not self.host:
            raise WordlebotError("only your game knows the word; try list, or quit")
        return replace(self, gave_up=True)

    # The methods below do the bot's work between the player's actions.

    def with_proposal(self, progress: Progress = ignore) -> "Session":
        """Return the session with the bot's next guess, searching for it if need be.

        The search is skipped if the coach is on, a guess still needs its clues, the game cannot go
        on, or no word fits the clues.
        """
        is_wanted = not (self.coaching or self.proposal or self.match.clues_due)
        if not (is_wanted and self.outcome.can_go_on) or self.is_stuck:
            return self
        return replace(self, proposal=self.bot.best(self.position, progress))

    def with_repair_offers(self, as_typed: Match | None = None) -> "Session":
        """Return the session with suggested corrections for rows that look mistyped.

        If the player's last input was refused, `as_typed` is the match with that input applied.
        """
        return self if self.host else replace(self, offers=find_repairs(as_typed or self.match))

    def prepare(self) -> None:
        """Fill the caches that the next move will need, while the player is still typing.

        The session itself is not changed, so this can run on a background thread.
        """
        self.bot.prepare(self.position)
        if (due := self.next_clue) and self.match.vocabulary.is_listed:
            for board in (*self.match.boards, *self.position.boards):
                board.split_by(due.guess)  # called only to fill the vocabulary's cache

    def _ask_host(self, host: Host, word: str | None, clues: Sequence[str]) -> Match:
        if clues or not word:
            raise WordlebotError("type only your word: I give the colours here")
        if word not in self.match.vocabulary:
            shown = self.match.vocabulary.show(word)
            raise WordlebotError(f"{shown} is not in the word list; it cost you no turn")
        return self.match.with_guess(word).with_clues_from(host)

    def _with_grids(self, grids: PastedGrids) -> "Session":
        """Return the session with its friends' emoji grids replaced by `grids`.

        If the player had chosen their next word, that choice is kept.
        """
        return replace(self._move_to(self.match), grids=grids, picked_word=self.picked_word)

    def _move_to(self, match: Match) -> "Session":
        """Return a session for the rows of `match`, with no proposed guess and no hints.

        The suggested corrections of typos are worked out afresh for those rows.
        """
        grids = rewind_grids(self.grids, len(match.guesses))
        return Session(
            match, self.bot, self.host, self.coaching, grids, self.only_row
        ).with_repair_offers()

    def _with_undo_to_here(self, later: "Session") -> "Session":
        """Return the session `later`, changed so that an undo from it returns to `self`."""
        return replace(later, undo_to=replace(self, picked_word=None))

    def _check_has_grids(self) -> None:
        if not self.grids:
            raise WordlebotError("this game has no grids; paste some first")


# `Vocabulary.with_refusals` is cached so that the same skipped words give the same vocabulary
# object each time. The results that the object has cached are then reused.
_with_refusals = lru_cache(4)(Vocabulary.with_refusals)
