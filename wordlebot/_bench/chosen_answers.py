"""Benchmarks the bot on all the answers of a word list, on a file of answers, or on a sample."""

import re
from pathlib import Path

from wordlebot._bench.games import Games, play_every_answer, play_games
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import draw_games
from wordlebot._messages import Progress, Warn, WordlebotError
from wordlebot._play.arguments import read_answers
from wordlebot._solver.bot import Bot
from wordlebot._user_files.text import read_text
from wordlebot._vocabularies.spec import find_second_list

_DRAWN_GAMES = 100


def play_chosen_answers(
    bot: Bot,
    match: Match,
    answers: str | None,
    games: int | None,
    seed: int | None,
    warn: Warn,
    progress: Progress,
) -> Games:
    """Let the bot play a set of games, and return the results and the number of games.

    `answers` names a file or a word list of the answers to play. With several boards, it must be a
    file with one game on each line. Without `answers`, the bot plays every answer in the match's
    vocabulary, or a random sample if there are several boards or `games` or `seed` is given.

    `progress` reports only on the search for the first guess, and not on the games.
    """
    vocabulary = match.vocabulary
    if not match.has_several_boards and games is None and seed is None:
        listed = find_second_list(answers, vocabulary, warn) if answers else vocabulary
        if not (words := list(map(vocabulary.read_answer, listed.weights))):
            raise WordlebotError(f"every word in {answers} has a weight of 0")
        return play_every_answer(bot, match, words, progress), len(words)
    if answers:
        chosen = _read_games(match, Path(answers))
    else:
        chosen = draw_games(vocabulary.weights, len(match.boards), games or _DRAWN_GAMES, seed or 0)
    # This finds and caches the first guess now, so that each worker process need not search for it.
    bot.best(match, progress)
    return play_games(bot, match, chosen), len(chosen)


def _read_games(match: Match, path: Path) -> list[tuple[str, ...]]:
    """Read a file with the answers of one game on each line."""
    games = []
    read_answer = match.vocabulary.read_answer
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if words := " ".join(re.findall(r"[^\s,;|\"']+", line.partition("#")[0])):
            try:
                games.append(tuple(map(read_answer, read_answers(words, match))))
            except WordlebotError as error:
                raise WordlebotError(f"{path}, line {number}: {error}") from None
    if not games:
        raise WordlebotError(f"{path} has no games")
    return games
