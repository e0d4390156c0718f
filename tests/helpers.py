from wordlebot import Game, Vocabulary, score


def vocabulary(answers, extra=(), turns=6):
    weights = answers if isinstance(answers, dict) else dict.fromkeys(answers, 1.0)
    guesses = tuple(dict.fromkeys([*weights, *extra]))
    return Vocabulary("test", weights, guesses, length=len(guesses[0]), max_turns=turns)


def played(words, *rows, hard=False):
    game = Game(words, hard=hard)
    for row in rows:
        game = game.play(*row.split())
    return game


def rows(answer, *guesses):
    """What a player of these words would type."""
    return [f"{guess} {score(guess, answer)}" for guess in guesses]
