"""Plays every answer of a real game in some language, knowing neither of the game's lists.

    python benchmarks/clones.py LANGUAGE ANSWERS ACCEPTED

Each file has a word to a line. A proposal that the game would refuse is played as if it were
accepted, and counted. An answer that the language's list lacks counts as lost.
"""

import sys
from collections import Counter
from pathlib import Path

from wordlebot import Game, load_vocabulary
from wordlebot._game.match import Match
from wordlebot._solver.bot import Bot
from wordlebot._solver.one_board.openings import play_answers
from wordlebot._solver.one_board.position import position_of
from wordlebot._vocabularies.stored_openers import CachedOpeners
from wordlebot._workers import count_cores


def play_every_answer(vocabulary, answers):
    """Return the bot's guesses for each answer."""
    match = Match.from_game(Game(vocabulary))
    bot = Bot.for_match(match, CachedOpeners()).with_jobs(count_cores())
    lines = play_answers(position_of(match, bot.objective), [bot.best(match)], answers, bot.limit)
    return [[step.word for step in line] for line in lines]


def main(language, answers_file, accepted_file):
    texts = [Path(path).read_text("utf-8").split() for path in (answers_file, accepted_file)]
    vocabulary = load_vocabulary(language, length=len(texts[0][0]))
    answers, accepted = (set(map(vocabulary.spelling.read, words)) for words in texts)
    accepted |= answers
    games = play_every_answer(vocabulary, answers & vocabulary.weights.keys())
    missing = len(answers) - len(games)
    lost = missing + sum(len(game) > vocabulary.max_turns for game in games)
    refusals = Counter(word for game in games for word in game if word not in accepted)
    refused = sum(not accepted.issuperset(game) for game in games)
    print(f"{len(answers):,} answers, {missing} not in the list; opener {games[0][0]}")
    print(f"Mean {sum(map(len, games)) / len(games):.3f}")
    print(f"Lost {lost / len(answers):.2%}, refused {refused / len(games):.2%}")
    print("Most refused:", ", ".join(f"{word} {count}" for word, count in refusals.most_common(30)))
    print("Lost:", *sorted(game[-1] for game in games if len(game) > vocabulary.max_turns))
    print("Not in the list:", *sorted(answers - vocabulary.weights.keys()))


if __name__ == "__main__":
    main(*sys.argv[1:])
