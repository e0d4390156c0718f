"""What may be wrong with a guess. Each fault is true of the position, but not yet known to matter.

A fault comes with the words that mend it, and `reasons.py` tests whether they would have helped.
To add one, write a function that takes a `Move`, and list it in `find_faults`.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from wordlebot._game.facts import ORDINALS, Violation, ViolationKind
from wordlebot._game.letters import tiles
from wordlebot._messages import pluralize
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.moves import Fault, Move
from wordlebot._review.ordinary_words import PAST_TENSE, PLURAL
from wordlebot._review.skill import LOSS_IN_GUESSES, WEAK_MARK
from wordlebot._review.traps import FEW_WORDS, find_plain_trap, find_same_colours, find_trap

Finder = Callable[[Move], Fault | None]

_FAIR_CHANCE = 0.25  # of a win, from which it is worth going for
_LIKELIER = 4  # times, before a word counts as the likelier answer
_GUESSES_SAVED_BY_WIN = 1.5  # at most, when a word wins and does not merely narrow down
_RARE_LETTER = 0.1  # chance of being in the answer
_COMMONER = 1.2  # times as many of its new letters are expected in the answer
_ALMOST_NEVER = 0.05  # of the weight of a usual answer


def find_faults(move: Move) -> list[list[Finder]]:
    """List the faults to look for after the first guess, in ranks.

    A later rank is looked into only if no earlier one has a cause. In a trap, for instance, a
    guess's letters are poor only because it is one of the family.
    """
    match = move.comparison.position
    letters: list[Finder] = [_repeated_letter, _rare_letters]
    if not match.vocabulary.is_listed:
        return []
    if match.has_several_boards:
        return [[_missed_win]]
    if not match.variant.has_answer:
        return [[_forgot_clue], [find_same_colours]]
    # These are true of many guesses, so they explain only a weak one.
    vague: list[list[Finder]] = (
        [[_few_new_letters], [_weak_letters]] if move.skill < WEAK_MARK else []
    )
    last: list[list[Finder]] = [[find_trap], [find_same_colours], *vague]
    if not move.is_attempt:
        return [[_missed_win, _forgot_clue], [*letters, _retested_letters], *last]
    return [
        [_forgot_clue] if move.violations else [_unlikely_word, find_plain_trap],
        letters,
        *last,
    ]


def describe_opener(move: Move) -> str:
    """Say what is wrong with an opener's letters, if anything plain is."""
    if not move.game.vocabulary.is_listed:
        return ""
    fault = _repeated_letter(move) or _rare_letters(move)
    return fault.summary if fault else ""


def _forgot_clue(move: Move) -> Fault | None:
    """Find the clues that an attempt ignores, or the tiles that a weak test word wastes."""
    violations, facts = move.violations, move.game.facts
    if not move.is_attempt:  # it leaves known letters out on purpose
        is_weak = move.skill < WEAK_MARK
        violations = [
            v
            for v in violations
            if is_weak and v.kind in (ViolationKind.ABSENT, ViolationKind.BARRED)
        ]
    if not violations:
        return None
    grey = [violation.letter for violation in violations if violation.kind == ViolationKind.ABSENT]
    phrases = [f"{move.show_letters(grey)} {_be(grey)} already grey"] if grey else []
    phrases += [
        _recall(move, violation) for violation in violations if violation.letter not in grey
    ]
    summary = ", and ".join(phrases[:2])

    def wastes_no_tile(word: Sequence[str]) -> bool:
        is_absent = (facts.most.get(letter) == 0 for letter in word)
        return not any(is_absent) and facts.barred.isdisjoint(enumerate(word))

    fits = move.is_attempt and move.best in move.game.candidates
    cure = f"{move.show(move.best)} fits every clue" if fits else move.praise_best()
    # An attempt that cannot win has no subtler cause.
    mended = [move.best] if move.is_attempt else move.find_nearest(wastes_no_tile)
    return Fault(ReasonKind.FORGOT_CLUE, summary, f"{summary}. {cure}", mended)


def _recall(move: Move, violation: Violation) -> str:
    letter, number = move.show(violation.letter), violation.number
    if violation.kind == ViolationKind.MOVED:
        return f"{letter} was already green as the {ORDINALS[number]} letter"
    if violation.kind == ViolationKind.BARRED:
        return f"{letter} was already ruled out as the {ORDINALS[number]} letter"
    if violation.kind == ViolationKind.DROPPED:
        return f"{letter} was known to be in the word" + f" {number} times" * (number > 1)
    return f"{letter} was known to come only {'once' if number == 1 else f'{number} times'}"


def _unlikely_word(move: Move) -> Fault | None:
    """Find a word that fits, but that a player can tell is seldom an answer."""
    vocabulary, chances = move.game.vocabulary, move.game.candidates
    usual, chance = vocabulary.usual_weights or vocabulary.weights, chances.get(move.word, 0)
    weight = usual.get(move.word, 0)
    likelier = [
        word
        for word in vocabulary.without_offensive(move.likely)
        if chances[word] >= _LIKELIER * chance and usual.get(word, 0) >= _LIKELIER * weight
    ]
    if not likelier:
        return None
    is_rare = vocabulary.has_english_answers and weight < _ALMOST_NEVER * usual[likelier[0]]
    kind, summary = ReasonKind.UNLIKELY_WORD, "It is an unlikely answer"
    if is_rare and PLURAL.fullmatch(move.word):
        kind, summary = ReasonKind.PLURAL, "Plurals and verbs in S are almost never the answer"
    elif move.word not in chances:
        summary = "It is not among the possible answers"
    elif is_rare and PAST_TENSE.fullmatch(move.word):
        summary = "Past tenses in ED are almost never the answer"
    cure = f"{move.show(move.best)} is likelier" if move.best in likelier else move.praise_best()
    mended = dict.fromkeys([*move.find_nearest(lambda w: "".join(w) in likelier), likelier[0]])
    risk = LOSS_IN_GUESSES if move.comparison.position.turns_left <= 2 else 0
    most = (chances[likelier[0]] - chance) * (_GUESSES_SAVED_BY_WIN + risk)
    # A plural also spends a tile on an S that the likely words lack.
    fault = Fault(kind, summary, f"{summary}. {cure}", list(mended))
    return fault if kind == ReasonKind.PLURAL else fault._replace(most_cost=most)


def _missed_win(move: Move) -> Fault | None:
    """Find a likely win that a test word passes up, on any board."""
    if not move.comparison.played.win_chance < _FAIR_CHANCE <= move.comparison.best.win_chance:
        return None
    summary = "It is time to go for the win"
    text = f"{summary}: {move.show(move.best)} may well be the answer"
    return Fault(ReasonKind.MISSED_WIN, summary, text, [move.best])


def _few_new_letters(move: Move) -> Fault | None:
    """Find an attempt that keeps to the known letters, when so many words call for a test."""
    new, best = (len(move.find_new_letters(word)) for word in (move.word, move.best))
    if len(move.likely) <= FEW_WORDS or move.best in move.game.candidates or best < new + 2:
        return None
    summary = f"It tests only {pluralize(new, 'new letter')}, while many words are left"
    return _blame_letters(move, ReasonKind.RETESTED_LETTERS, summary, [move.best])


def _retested_letters(move: Move) -> Fault | None:
    """Find the greens that a test word keeps in place, where they can tell nothing."""
    greens = set(move.game.facts.greens.items())
    kept = list(dict.fromkeys(c for p, c in enumerate(tiles(move.word)) if (p, c) in greens))
    if not kept:
        return None
    summary = f"{move.show_letters(kept)} {_be(kept)} already green, and can tell nothing new"
    mended = move.find_nearest(lambda word: greens.isdisjoint(enumerate(word)))
    return _blame_letters(move, ReasonKind.RETESTED_LETTERS, summary, mended)


def _repeated_letter(move: Move) -> Fault | None:
    known = move.game.facts.least

    def find_repeats(word: Sequence[str]) -> list[str]:
        return [letter for letter, count in Counter(word).items() if count > max(known[letter], 1)]

    repeats = find_repeats(tiles(move.word))
    if len(repeats) <= len(find_repeats(tiles(move.best))):
        return None
    summary = f"Repeating {move.show_letters(repeats)} tests fewer letters"
    mended = move.find_nearest(lambda word: not find_repeats(word))
    return _blame_letters(move, ReasonKind.REPEATED_LETTER, summary, mended)


def _rare_letters(move: Move) -> Fault | None:
    """Find new letters that hardly any word left has. Among few words, every letter is rare."""
    if move.is_attempt and len(move.likely) <= FEW_WORDS:
        return None
    new = [letter for letter in move.find_new_letters(move.word) if letter not in tiles(move.best)]
    if not (
        rare := [letter for letter in new if move.chance_of_letter(letter) < _RARE_LETTER - 1e-9]
    ):
        return None
    summary = f"{move.show_letters(rare)} {'is' if len(rare) == 1 else 'are'} in few likely words"
    mended = move.find_nearest(set(rare).isdisjoint)
    return _blame_letters(move, ReasonKind.RARE_LETTERS, summary, mended)


def _weak_letters(move: Move) -> Fault | None:
    """Find new letters that are not rare, but much less common than those of the better word."""
    own, best = (
        sum(map(move.chance_of_letter, move.find_new_letters(word)))
        for word in (move.word, move.best)
    )
    if len(move.likely) <= FEW_WORDS or best < _COMMONER * own:
        return None
    summary = "Its new letters are not the commonest in the words left"
    return _blame_letters(move, ReasonKind.RARE_LETTERS, summary, [move.best])


def _blame_letters(move: Move, kind: ReasonKind, summary: str, mended: list[str]) -> Fault | None:
    return Fault(kind, summary, f"{summary}. {move.praise_best()}", mended) if mended else None


def _be(letters: Sequence[str]) -> str:
    return "was" if len(letters) == 1 else "were"
