"""Works out the day, the colours and the hard-mode setting of each game that is to be saved."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordlebot._daily.calendar import FIRST_DAY
from wordlebot._game.evidence import Account, OtherAnswer, UnknownAnswer, replay_account
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._habits.stats import Totals
from wordlebot._intake.accounts import Batch, DatedAccount, LeftOut
from wordlebot._intake.days import Calendar, PossibleDay, Sign
from wordlebot._intake.plans import Plan, PlannedGame, make_plan
from wordlebot._intake.player import NotRecorded, Player
from wordlebot._messages import WordlebotError
from wordlebot._play.setup import Setup
from wordlebot._record.carried_totals import has_totals
from wordlebot._record.marks import load_marks
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame

_RECORD_ANYWAY = "Check --date, or add --no-history if your game had another answer"
_MAY_BE = "its day is not known, but may be"
_IS_CROPPED = "it does not show the whole board, so a row may be missing"
# The player is asked whether they used hard mode if at least this fraction of the imported games
# obey its rule.
_LOOKS_LIKE_HARD_MODE = 0.9
# With fewer imported games than this, the player is not asked whether they used hard mode.
_ENOUGH_TO_TELL = 20


class SettledGame(NamedTuple):
    """A finished game that is ready to be stored."""

    dated: DatedAccount
    game: SavedGame
    keeps_to_hard_mode: bool
    # True if the source, an option or a setting says whether the game was in hard mode. If false,
    # importing a game again does not turn off the hard mode of its saved copy.
    knows_mode: bool = False

    @property
    def lacks_mode(self) -> bool:
        """True if the game's guesses are known, but its source does not say if hard mode was on."""
        return self.dated.hard is None and self.game.has_words


class Settled(NamedTuple):
    """A batch of games that is ready to save, as every question about them has been dealt with."""

    batch: Batch
    games: list[SettledGame]
    left_out: list[LeftOut]
    # The number of games that were said to be in hard mode but break its rule. They are saved as
    # normal games.
    broke_hard_mode: int = 0
    # If the games look like hard mode but the player has not said whether they were, this is how
    # many of them obey its rule. Otherwise it is 0.
    mode_in_doubt: int = 0
    totals: Totals | None = None  # the player's statistics from the NYT, if they are to be saved
    # True if some games were left out because their day is uncertain or their picture is cropped.
    # `--yes` would accept them.
    has_offers: bool = False

    @property
    def leaves_totals(self) -> bool:
        """True if the file has NYT statistics that will not be saved, and none are saved yet."""
        return bool(self.batch.totals and not self.totals and not has_totals())


def settle_day(dated: DatedAccount, calendar: Calendar, player: Player) -> PossibleDay:
    """Return a game's day, with the evidence for it. Ask the player if the day is unclear."""
    dating = calendar.find_days(dated)
    if dating.is_sure:
        return dating.days[0]
    return PossibleDay(player.choose_day(dated, dating, calendar), Sign.STATED)


def settle(batch: Batch, record: Record, player: Player, *, knows_mode: bool) -> Settled:
    """Check a batch's games, and work out the day, colours and hard-mode setting of each.

    `knows_mode` is true if an option or a setting says whether they were played in hard mode. If
    the batch is a single game, a problem with it raises an error. In a table or a folder, only the
    game with the problem is left out.
    """
    games = list[SettledGame]()
    left_out = list[LeftOut]()
    was_asked = False
    if batch.is_single:
        games.append(_settle_single(batch, record, player))
    else:
        accounts, left_out, was_asked = _settle_days(batch, record, player)
        for dated in accounts:
            try:
                games.append(_replay_one_of_many(dated, batch, record))
            except WordlebotError as error:
                left_out.append(LeftOut.of(dated, error))
    is_hard: bool | None = bool(games) and games[0].dated.setup.hard
    unknown = [game for game in games if game.lacks_mode]
    keeping = sum(game.keeps_to_hard_mode for game in unknown)
    if not knows_mode and _look_like_hard_mode(unknown, keeping, record):
        # A player who was just asked to confirm the games' days is spared a second question.
        is_hard = None if was_asked else player.played_hard(keeping, len(unknown))
    settled = Settled(batch, [], [*batch.left_out, *left_out], totals=_settle_totals(batch, player))
    has_offers = any(cause.startswith((_MAY_BE, _IS_CROPPED)) for _, cause in left_out)
    settled = settled._replace(
        has_offers=has_offers, mode_in_doubt=keeping if is_hard is None else 0
    )
    return _with_modes(settled, games, is_hard, knows_mode)


def _settle_single(batch: Batch, record: Record, player: Player) -> SettledGame:
    [dated] = batch.accounts
    _check_words(dated, batch.empty.vocabulary)
    # An unfinished game is refused now, so that the player is not asked for its day in vain.
    if dated.account.clues:
        _check_is_over(replay_account(dated.account, batch.empty, None, player.name_answer).match)
    calendar = Calendar(record, dated.setup)
    day = settle_day(dated, calendar, player).day
    setup = replace(dated.setup, day=day)
    account = calendar.add_known_result(dated.account, day)
    known = record.find_published(setup)
    try:
        match, answers = replay_account(account, batch.empty, known, player.name_answer)
        account = account._replace(answers=answers)
        if known and not (match.outcome.is_over or answers):
            raise OtherAnswer("the last guess is not the known answer of that day")
    except OtherAnswer as error:
        raise WordlebotError(f"the game is not recorded: {error}. {_RECORD_ANYWAY}") from None
    _check_is_over(match)
    match.check_guesses(record.warn)
    rival = calendar.find_rival(account._replace(clues=match.clues), day)
    if rival and not rival.has_words and dated.may_replace and not dated.is_forced:
        grid = " with its grid" * bool(rival.clues[0])
        answer = " and an answer" * bool(rival.answers)
        raise NotRecorded(
            f"the game is not recorded: it does not fit the result that {day} has, "
            f"which is {rival.outcome.score or 'X'}/{rival.max_turns}{grid}{answer}. "
            "Check it, or add --force to replace that"
        )
    if rival and not dated.may_replace:
        player.check_may_replace(dated, rival)
        dated = replace(dated, may_replace=True)
    game = SavedGame.from_match(setup, match).with_answers(account.answers)
    return SettledGame(dated, game, match.keeps_to_hard_mode)


def _check_is_over(match: Match) -> None:
    if not match.outcome.is_over:
        raise WordlebotError("the game is not recorded: it is not solved, and turns are left")


def _settle_days(
    batch: Batch, record: Record, player: Player
) -> tuple[list[DatedAccount], list[LeftOut], bool]:
    """Work out the day of each game in a table or a folder of pictures.

    Return the games that got a day, the games that did not, and whether the player was asked to
    confirm the days.
    """
    if all(dated.day for dated in batch.accounts):
        return list(batch.accounts), [], False
    calendar = Calendar(record, batch.accounts[0].setup)
    plan = make_plan(batch.accounts, calendar, are_own=not batch.needs_consent)
    recorded = [game for game in plan.games if _is_recorded(game, calendar)]
    plan = Plan(tuple(game for game in plan.games if not _is_recorded(game, calendar)), calendar)
    is_asked = bool(plan.games) and (batch.needs_consent or not plan.is_sure)
    if is_asked:
        plan = player.check_plan(plan)
    games = [*recorded, *plan.games]
    accounts = [replace(game.dated, day=game.day) for game in games if game.day]
    left_out = [LeftOut.of(game.dated, _tell_why_no_day(game)) for game in games if not game.day]
    return accounts, left_out, is_asked


def _is_recorded(game: PlannedGame, calendar: Calendar) -> bool:
    return bool(
        game.day and game.dating.is_sure and calendar.is_recorded(game.dated.account, game.day)
    )


def _tell_why_no_day(game: PlannedGame) -> str:
    if game.rival:
        return f"{game.rival.setup.day} already has another game"
    if game.dated.is_cropped and game.dating.is_sure:
        return _IS_CROPPED
    days = " or ".join(str(possible.day) for possible in game.dating.days[:3])
    return f"{_MAY_BE} {days}" if days else "its day is not known"


def _replay_one_of_many(dated: DatedAccount, batch: Batch, record: Record) -> SettledGame:
    setup = replace(dated.setup, day=dated.day or record.today)
    if setup.day > record.today:
        raise WordlebotError("its day is in the future")
    if setup.day < FIRST_DAY:
        raise WordlebotError("its day is before the first puzzle")
    empty = batch.empty
    if (turns := setup.vocabulary.turns) not in (None, empty.turn_limit):
        empty = empty.with_vocabulary(replace(empty.vocabulary, max_turns=turns or 0))
    if not batch.is_export:
        _check_words(dated, empty.vocabulary, is_unattended=True)
    known = record.find_published(setup)
    if not dated.account.guesses:
        game = _settle_result(dated.account, setup, empty, known)
        return SettledGame(dated, replace(game, table=batch.origin), keeps_to_hard_mode=True)
    try:
        match = replay_account(dated.account, empty, known, _refuse_full_board).match
    except UnknownAnswer as error:
        sync = ", or run wordlebot answers sync" if setup.uses_history else ""
        cure = f'give it in a column "answer"{sync}, and log the table again'
        raise WordlebotError(f"{error}; {cure}") from None
    if not match.outcome.is_over:
        raise WordlebotError("its last guess is not the answer, and turns are left")
    game = SavedGame.from_match(setup, match).with_answers(dated.account.answers)
    game = replace(game, grids=dated.grids, table=batch.origin)
    game = replace(game, had_grids=dated.used_grids and not game.used_grids)
    if not game.is_sound():
        raise WordlebotError("it is damaged")
    return SettledGame(dated, game, match.keeps_to_hard_mode)


def _settle_result(account: Account, setup: Setup, empty: Match, known: str | None) -> SavedGame:
    """Make a game whose guesses are unknown, from only its score or its emoji grid."""
    if empty.has_several_boards or not empty.turn_limit:
        raise WordlebotError("it has no guesses")
    game = SavedGame.without_words(setup, empty.turn_limit, account)
    if known and not game.fits(known):
        raise OtherAnswer("its answer is not the known one of that day")
    return game


def _refuse_full_board(last_guess: str) -> str:
    raise UnknownAnswer('it takes every turn with no "result" of won, and its answer is not known')


def _check_words(
    dated: DatedAccount, vocabulary: Vocabulary, *, is_unattended: bool = False
) -> None:
    """Refuse a word that the NYT would not have accepted, and suggest the word that was meant.

    A single game logged with --no-history is exempt, as it may come from a Wordle clone with other
    words. It gets only a warning later. A bulk import (`is_unattended`) has no such exemption,
    since nobody would see the warning in time.
    """
    if dated.setup.uses_history or (is_unattended and dated.setup.vocabulary.is_nyt):
        for word in *dated.account.guesses, *dated.account.answers:
            check_is_listed(word, vocabulary)


def check_is_listed(word: str, vocabulary: Vocabulary) -> None:
    """Raise an error if a word is not in the word list, and suggest the nearest word that is."""
    if word in vocabulary:
        return
    near = vocabulary.find_nearest(word)
    question = f"did you mean {vocabulary.show(near)}?" if near else "is it a typo?"
    raise WordlebotError(f"{vocabulary.show(word)} is not in the word list: {question}")


def _look_like_hard_mode(unknown: Sequence[SettledGame], keeping: int, record: Record) -> bool:
    """Tell whether to ask the player if they played these games in hard mode.

    `unknown` holds the games that do not state their mode, and `keeping` of them obey hard mode's
    rule. The question is worth asking if there are many such games, and nearly all obey it.
    """
    if len(unknown) < _ENOUGH_TO_TELL or keeping < _LOOKS_LIKE_HARD_MODE * len(unknown):
        return False
    # If these days all have saved games, the player may have answered during an earlier import.
    # There are two signs of that: one saved game is in hard mode, or they all have skill marks,
    # which an import withholds until the mode is known.
    days = {game.game.setup.day for game in unknown}
    counted = record.quiet.list_counted(unknown[0].game.setup.series)
    old = [game for game in counted if game.setup.day in days]
    is_settled = all(load_marks(old, record.warn)) or any(game.setup.hard for game in old)
    return not (len(old) == len(days) and is_settled)


def _with_modes(
    settled: Settled, games: Sequence[SettledGame], is_hard: bool | None, knows_mode: bool
) -> Settled:
    """Set each game to hard or normal mode, as its source states, or else as `is_hard` says.

    A game that breaks hard mode's rule is set to normal, unless wordlebot itself exported it.
    """
    with_modes = []
    broke = 0
    for one in games:
        is_stated = one.dated.hard is not None
        is_claimed = bool(one.dated.hard if is_stated else is_hard)
        hard = is_claimed and (one.keeps_to_hard_mode or settled.batch.is_export)
        broke += is_claimed and not hard
        game = replace(one.game, setup=replace(one.game.setup, hard=hard))
        with_modes.append(one._replace(game=game, knows_mode=is_stated or knows_mode))
    return settled._replace(games=with_modes, broke_hard_mode=broke)


def _settle_totals(batch: Batch, player: Player) -> Totals | None:
    """Return the file's NYT statistics (games, wins and streaks) if they are to be saved.

    The player is asked first, unless the file is wordlebot's own export.
    """
    if batch.is_export or not batch.totals:
        return batch.totals
    return batch.totals if not has_totals() and player.wants_totals(batch.totals) else None
