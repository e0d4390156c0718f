"""Finds faults in a guess, such as a forgotten clue or a repeated letter.

A fault may have done no harm. So each one comes with similar words that lack it, and `reasons.py`
tests whether those would have done better.

Sometimes the best guess has the same fault as the player's. The fault is then reported only if the
review can also say why the best guess is better.

To add a fault, write a function that takes a `Move`, and list it in `find_faults`.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from wordlebot._game.facts import ORDINALS, Violation, ViolationKind
from wordlebot._game.letters import tiles
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.marks import WEAK_MARK
from wordlebot._review.merits import count_new_letters, find_merit
from wordlebot._review.moves import FEW_WORDS, Fault, Move
from wordlebot._review.ordinary_words import PAST_TENSE, PLURAL, is_inflected
from wordlebot._review.skill import LOSS_IN_GUESSES
from wordlebot._review.traps import find_plain_trap, find_same_colours, find_trap

Finder = Callable[[Move], Fault | None]

# A word with at least this chance of being the answer is worth playing for the win.
_FAIR_CHANCE = 0.25
# Another word is called likelier than the player's guess only if it is at least this many times as
# likely to be the answer.
_LIKELIER = 4
# Winning on this turn, rather than missing, is assumed to save at most this many guesses.
_GUESSES_SAVED_BY_WIN = 1.5
_RARE_LETTER = 0.1  # a letter is rare if it has less chance than this of being in the answer
# A guess is a rare word if its prior, divided by that of the likeliest alternative, is below this.
_ALMOST_NEVER = 0.05


def find_faults(move: Move) -> list[list[Finder]]:
    """List the checks for any guess but the opener, in groups of decreasing priority.

    A group is tried only if no earlier group explains why the guess was weak. For example, if a
    player tries look-alikes such as PAPER and PAGER one by one, the review blames that, rather than
    the repeated P.
    """
    match = move.comparison.position
    letters: list[Finder] = [_repeated_letter, _rare_letters]
    if not match.vocabulary.is_listed:
        return []
    if match.has_several_boards:
        return [[_missed_win]]
    if not match.variant.has_answer:
        return [[_forgot_clue], [find_same_colours]]
    # Many good guesses also test few new letters, so that check is run only on a weak guess.
    vague: list[list[Finder]] = [[_few_new_letters]] if move.skill < WEAK_MARK else []
    last: list[list[Finder]] = [[find_trap], [find_same_colours], *vague]
    if not move.is_attempt:
        return [[_missed_win, _forgot_clue], [*letters, _retested_letters], *last]
    return [
        [_forgot_clue] if move.violations else [_unlikely_word, find_plain_trap],
        letters,
        *last,
    ]


def find_openers_fault(move: Move) -> Fault | None:
    """Find a repeated or rare letter in an opener, if it has one."""
    if not move.game.vocabulary.is_listed:
        return None
    return _repeated_letter(move) or _rare_letters(move)


def _forgot_clue(move: Move) -> Fault | None:
    """Find the earlier clues that a guess ignores.

    For a guess that is meant to win, every ignored clue counts. A guess that only tests letters is
    blamed only if it is weak, and only for using a grey letter, or a letter in a place that has
    been ruled out.
    """
    violations = move.violations
    facts = move.game.facts
    # A guess that only tests letters leaves out the known letters on purpose.
    if not move.is_attempt:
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

    if not move.is_attempt:
        return _blame_letters(move, ReasonKind.FORGOT_CLUE, summary, wastes_no_tile)
    best = move.show(move.best)
    if move.best in move.game.candidates:
        text = f"{summary}. {best} fits every clue"
    elif not any(facts.find_violations(move.best)):
        text = f"{summary}. {best} keeps to the clues"
    elif merit := find_merit(move):
        text = f"{phrases[0]}, so it cannot win. "
        text += f"Nor can the better word, {best}, but it {merit.praise}"
    else:
        return None
    # The guess was meant to win but contradicts a clue, which fully explains why it is weak. So its
    # cost is measured against the best guess, and not against similar words that fit the clues.
    return Fault(ReasonKind.FORGOT_CLUE, summary, text, [move.best])


def _recall(move: Move, violation: Violation) -> str:
    letter = move.show(violation.letter)
    number = violation.number
    if violation.kind == ViolationKind.MOVED:
        return f"{letter} was already green as the {ORDINALS[number]} letter"
    if violation.kind == ViolationKind.BARRED:
        return f"{letter} was already ruled out as the {ORDINALS[number]} letter"
    if violation.kind == ViolationKind.DROPPED:
        return f"{letter} was known to be in the word" + f" {number} times" * (number > 1)
    return f"{letter} was known to come only {'once' if number == 1 else f'{number} times'}"


def _unlikely_word(move: Move) -> Fault | None:
    """Point out a guess that fits the clues but is clearly an unlikely answer, such as a plural."""
    vocabulary = move.game.vocabulary
    chances = move.game.candidates
    usual = vocabulary.usual_weights or vocabulary.weights
    chance = chances.get(move.word, 0)
    weight = usual.get(move.word, 0)
    likelier = [
        word
        for word in vocabulary.without_offensive(move.likely)
        if chances[word] >= _LIKELIER * chance and usual.get(word, 0) >= _LIKELIER * weight
    ]
    if not likelier:
        return None
    is_rare = vocabulary.has_english_answers and weight < _ALMOST_NEVER * usual[likelier[0]]
    kind = ReasonKind.UNLIKELY_WORD
    summary = "It is an unlikely answer"
    if is_rare and PLURAL.fullmatch(move.word):
        kind = ReasonKind.PLURAL
        summary = "Plurals and verbs ending in S are rarely the answer"
    elif move.word not in chances:
        summary = "It is not among the possible answers"
    elif is_rare and PAST_TENSE.fullmatch(move.word):
        summary = "Past tenses ending in ED are rarely the answer"
    is_plain_test = move.best not in chances and not is_inflected(move.best)
    if move.best in likelier:
        cure = f"{move.show(move.best)} is likelier"
    elif is_rare and is_inflected(move.word) and is_plain_test and (merit := find_merit(move)):
        cure = f"{move.show(move.best)} is not meant to win, but {merit.praise}"
    else:
        return None
    mended = dict.fromkeys([*move.find_nearest(lambda w: "".join(w) in likelier), likelier[0]])
    risk = LOSS_IN_GUESSES if move.comparison.position.turns_left <= 2 else 0
    most = (chances[likelier[0]] - chance) * (_GUESSES_SAVED_BY_WIN + risk)
    # Playing an unlikely word only lowers the chance of winning this turn, so its cost is capped at
    # `most` guesses. A plural's cost is not capped, since its final S also wastes a tile.
    fault = Fault(kind, summary, f"{summary}. {cure}", list(mended))
    return fault if kind == ReasonKind.PLURAL else fault._replace(most_cost=most)


def _missed_win(move: Move) -> Fault | None:
    """Point out a guess that was unlikely to win, when the best guess had a fair chance to."""
    if not move.comparison.played.win_chance < _FAIR_CHANCE <= move.comparison.best.win_chance:
        return None
    summary = "It was time to go for the win"
    text = f"{summary}: {move.show(move.best)} could well have been the answer"
    return Fault(ReasonKind.MISSED_WIN, summary, text, [move.best])


def _few_new_letters(move: Move) -> Fault | None:
    """Point out a guess that tests few new letters while many likely answers remain."""
    own, best = (move.find_new_letters(word) for word in (move.word, move.best))
    is_test = move.best not in move.game.candidates
    if len(move.likely) <= FEW_WORDS or not is_test or len(best) < len(own) + 2:
        return None
    summary = f"It tests {count_new_letters(own)}"
    text = f"{summary}. {move.show(move.best)} tests {len(best)}: {move.show_letters(best)}"
    return Fault(ReasonKind.RETESTED_LETTERS, summary, text, [move.best])


def _retested_letters(move: Move) -> Fault | None:
    """Point out green letters that a guess repeats although it is meant only to test letters.

    Such a tile is sure to be green again, so the player learns nothing from it.
    """
    greens = set(move.game.facts.greens.items())
    kept = list(dict.fromkeys(c for p, c in enumerate(tiles(move.word)) if (p, c) in greens))
    if not kept:
        return None
    summary = f"{move.show_letters(kept)} {_be(kept)} already green, so a new letter tells more"
    return _blame_letters(
        move, ReasonKind.RETESTED_LETTERS, summary, lambda word: greens.isdisjoint(enumerate(word))
    )


def _repeated_letter(move: Move) -> Fault | None:
    known = move.game.facts.least

    def find_repeats(word: Sequence[str]) -> list[str]:
        return [letter for letter, count in Counter(word).items() if count > max(known[letter], 1)]

    if not (repeats := find_repeats(tiles(move.word))):
        return None
    summary = f"Repeating {move.show_letters(repeats)} tests fewer letters"
    return _blame_letters(
        move, ReasonKind.REPEATED_LETTER, summary, lambda word: not find_repeats(word)
    )


def _rare_letters(move: Move) -> Fault | None:
    """Point out any new letters of a guess that are rare among the likely answers.

    A guess that is meant to win is excused when only a few answers are left, since each letter that
    tells those answers apart is bound to be rare among them.
    """
    if move.is_attempt and len(move.likely) <= FEW_WORDS:
        return None

    def find_rare(word: str) -> list[str]:
        new = move.find_new_letters(word)
        return [letter for letter in new if move.chance_of_letter(letter) < _RARE_LETTER - 1e-9]

    if not (rare := find_rare(move.word)) or find_rare(move.best):
        return None
    is_possible = any(map(move.chance_of_letter, rare))
    words = "Few plausible words have" if is_possible else "No plausible word has"
    summary = f"{words} {' or '.join(map(move.show, rare))}"
    return _blame_letters(move, ReasonKind.RARE_LETTERS, summary, set(rare).isdisjoint)


def _blame_letters(
    move: Move, kind: ReasonKind, summary: str, is_mended: Callable[[Sequence[str]], bool]
) -> Fault | None:
    """Build the `Fault` for a poor choice of letters, such as a repeated or a rare letter.

    `is_mended` tells whether a word is free of the fault. Return None if the best guess has the
    same fault, or if no similar word is free of it.
    """
    if not (is_mended(tiles(move.best)) and (mended := move.find_nearest(is_mended))):
        return None
    return Fault(kind, summary, f"{summary}. {_praise_best(move)}", mended)


def _praise_best(move: Move) -> str:
    merit = find_merit(move)
    return f"{move.show(move.best)} {merit.praise if merit else 'avoids that'}"


def _be(letters: Sequence[str]) -> str:
    return "was" if len(letters) == 1 else "were"
