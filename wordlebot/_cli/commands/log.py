"""`wordlebot games log`: records games that were played elsewhere, one or a whole table."""

import os
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument

from wordlebot._cli.context import GameContext
from wordlebot._cli.options import Answer, GameOptions, ThemeName
from wordlebot._cli.output import say, say_verbatim, warn
from wordlebot._cli.record import rate_with_progress
from wordlebot._cli.views.stats import name_game
from wordlebot._game.clues import Turn, clue_for
from wordlebot._game.game import Game
from wordlebot._game.hosts import SecretHost
from wordlebot._game.letters import is_word
from wordlebot._messages import BadOption, WordlebotError, pluralize
from wordlebot._nyt.calendar import day_of, puzzle_on
from wordlebot._play.setup import Kind
from wordlebot._record.carried_totals import load_totals
from wordlebot._record.marks import load_marks, rate_game
from wordlebot._record.saved_games import SavedGame, games_that_count, load_games, save_games
from wordlebot._wordfiles.played_games import PlayedGame, read_games

_RECORD_ANYWAY = "Check --date, or add --no-history if your game had another answer"
_LOOKS_LIKE_HARD_MODE = 0.9  # of the games keep to its rule
_ENOUGH_TO_TELL = 20  # games


def log(
    today: date,
    played: Annotated[
        list[str],
        Argument(metavar="WORD... | FILE", help="Your guesses in order, or a table of games."),
    ],
    options: GameOptions,
    answer: Answer = None,
    theme: ThemeName = None,
) -> None:
    """Record a game that you played elsewhere, or a whole table of them.

    Example: wordlebot games log crane prose drive tribe --date 2026-08-17
    """
    context = GameContext.from_options(options, today, theme=theme)
    if len(played) == 1 and _names_a_file(played[0], context):
        if answer or options.day:
            raise BadOption(f"{'--answer' if answer else '--date'} makes no sense with a table")
        _log_table(context, Path(os.path.expanduser(played[0])))  # noqa: PTH111 (Path's own raises)
    else:
        _log_game(context, played, answer)


def _names_a_file(text: str, context: GameContext) -> bool:
    if is_word(text.strip()):
        return os.path.lexists(text) and text.lower() not in context.match.vocabulary
    return os.path.lexists(text) or any(sign in text for sign in "./\\")


def _log_game(context: GameContext, played: list[str], answer: str | None) -> None:
    today = context.today
    setup, turns = context.setup, context.match.vocabulary.max_turns
    if len(played) > turns:
        raise WordlebotError(
            f"that is {len(played)} guesses, but the game has {pluralize(turns, 'turn')}"
        )
    answers = (_choose_answer(context, answer, played),)
    game = SavedGame.from_match(setup, context.play_words(played, SecretHost(answers)))
    if not game.outcome.is_over:
        why = "is not the answer" if answer else f"is not the known answer of {setup.day}"
        cure = "" if answer else f". {_RECORD_ANYWAY}"
        raise WordlebotError(
            f"the last guess {why}, and turns are left; nothing was recorded{cure}"
        )

    others, game = load_games(warn, setup.day), game.save()
    say_verbatim(game.share_text(context.settings.active_theme.emoji))
    if setup.kind == Kind.FUTURE:
        warn(f"the game is kept, but does not count: {setup.day} is in the future")
    elif (counted := games_that_count([*others, game], game.setup, today)) not in ([], [game]):
        warn(
            f"the game is kept, but does not count: {setup.day} already has a finished game, which "
            f"does ({name_game(counted[0])}). To replace that one: {game.setup.remove_command}"
        )
    else:
        for displaced in games_that_count(others, game.setup, today):
            warn(f"this game now counts for {setup.day}, in place of {name_game(displaced)}")
        carried = load_totals(warn) if setup.is_nyt_game else None
        if carried and setup.day <= carried.through:
            warn(f"your NYT totals already include {setup.day}, so only your marks change")
        with suppress(WordlebotError):
            rate_game(game, today, warn, answers)


def _choose_answer(context: GameContext, given: str | None, played: list[str]) -> str:
    """Take that day's answer if it is known, or else the one given, or else the last guess."""
    words, day, known = context.match.vocabulary, context.setup.day, None
    if context.setup.uses_history:
        known = context.past_answers.load_published().answers.get(puzzle_on(day))
    answer = words.read(given or played[-1])
    if given and known and answer != known:
        raise WordlebotError(
            f"the answer of {day} is known not to be {words.show(answer)}. {_RECORD_ANYWAY}"
        )
    if not (given or known) and len(played) == words.max_turns:
        say(f"I took {words.show(answer)} for the answer; for a loss, give --answer.", stderr=True)
    return known or answer


def _log_table(context: GameContext, path: Path) -> None:
    """Record each game of a table whose day has none yet, and rate it. It is safe to repeat."""
    setup, today = context.setup, context.today
    known = context.past_answers.load_published().answers if setup.uses_history else {}
    rows = read_games(path, context.match.vocabulary, known, today, warn)
    template = SavedGame.from_match(setup, context.match)
    by_day = {g.setup.day: g for g in games_that_count(load_games(warn), template.setup, today)}
    new, present, left_out = dict[date, SavedGame](), list[SavedGame](), defaultdict(list)
    for row in rows:
        try:
            game = _make_game(context, template, row, known.get(row.puzzle))
        except WordlebotError as error:
            left_out[str(error)].append(row.line)
            continue
        day = game.setup.day
        old = new.get(day) or by_day.get(day)
        if old and old.guesses != game.guesses:
            left_out["its day already has another game"].append(row.line)
        elif old and (old.setup.hard or not game.setup.hard):
            present += [] if day in new else [old]
        else:  # it is new, or now known to be of hard mode
            new[day] = replace(old, setup=replace(old.setup, hard=True)) if old else game

    for cause, lines in left_out.items():
        warn(f"left out {pluralize(len(lines), 'game')}, the first on line {lines[0]}: {cause}")
    if not (new or present):
        raise WordlebotError(f"{path} has no game that can be recorded")
    saved = save_games(list(new.values()))
    already = f"; {len(present):,} {'was' if len(present) == 1 else 'were'} there already"
    say(f"Recorded {pluralize(len(saved), 'game')}{already if present else ''}.")
    _advise_on_hard_mode(context, saved)
    unrated = [g for g, marks in zip(present, load_marks(present, warn), strict=True) if not marks]
    rate_with_progress(saved + unrated, today)
    say("See what they show: wordlebot insights", "dim")


def _make_game(
    context: GameContext, template: SavedGame, row: PlayedGame, known: str | None
) -> SavedGame:
    """Colour a row's guesses. A game that breaks hard mode's rule cannot have been played in it."""
    day, turns = day_of(row.puzzle), context.match.vocabulary.max_turns
    answer = row.answer or known or row.guesses[-1]
    if day > context.today:
        raise WordlebotError("its day is in the future")
    if known and answer != known:
        raise WordlebotError("its answer is not that day's")
    if len(row.guesses) > turns or answer in row.guesses[:-1]:
        raise WordlebotError("it goes on after the game's end")
    clues = tuple(clue_for(guess, answer) for guess in row.guesses)
    game = replace(template, guesses=row.guesses, clues=(clues,))
    if not game.outcome.is_over:
        raise WordlebotError("its last guess is not the answer, and turns are left")
    hard = (template.setup.hard if row.hard is None else row.hard) and _keeps_to_hard_mode(
        context, game
    )
    return replace(game, setup=replace(template.setup, day=day, hard=hard))


def _keeps_to_hard_mode(context: GameContext, game: SavedGame) -> bool:
    turns = tuple(map(Turn, game.guesses, game.clues[0]))
    boards = (Game(context.match.vocabulary, hard=True, turns=turns[:n]) for n in range(len(turns)))
    return all(map(Game.allows, boards, game.guesses))


def _advise_on_hard_mode(context: GameContext, games: list[SavedGame]) -> None:
    normal = [game for game in games if not game.setup.hard]
    if context.setup.hard and normal:
        say(f"{len(normal):,} of them broke hard mode's rule, and count as normal games.", "dim")
    elif len(normal) == len(games) >= _ENOUGH_TO_TELL:
        keeping = sum(_keeps_to_hard_mode(context, game) for game in games)
        if keeping >= _LOOKS_LIKE_HARD_MODE * len(games):
            say(f"{keeping:,} of them keep to hard mode. If you play it, log them with --hard.")
