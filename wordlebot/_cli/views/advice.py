"""The bot's advice and the coach's, in plain words."""

from collections.abc import Iterator, Sequence

from rich.console import Group
from rich.text import Text

from wordlebot._cli.output import safe_text
from wordlebot._cli.views.tables import loss_percent, table
from wordlebot._coach.hints import Hint, HintLevel
from wordlebot._game.match import Match
from wordlebot._messages import percent, pluralize
from wordlebot._solver.strategy import Advice, Choice, Objective, Suggestion

# Two words are called "about the same" if their expected guesses differ by less than this.
_SAME_GUESSES = 0.005
_SAME_RISK = 0.001  # two words' chances of losing are shown only if they differ by this or more
_SOME_HOPE = 0.01  # a chance of winning now is shown if it is at least this
_GIVES_AWAY = {
    HintLevel.LETTERS: "letters worth testing",
    HintLevel.PLACE: "one letter in its likeliest place",
    HintLevel.GUESSES: "a few good guesses, and one may be the answer",
    HintLevel.BEST: "the guess that I would play",
}


def ranking(match: Match, advice: Advice, objective: Objective) -> Group:
    """Draw the table of the best guesses."""
    show = match.vocabulary.show
    suggestions = advice.suggestions
    wins = "Solves" if match.has_several_boards else "Win now"
    columns = {
        "Guess": [show(s.word) for s in suggestions],
        "Expected": [f"{s.expected_guesses:.3f}" for s in suggestions],
        wins: [percent(s.win_chance) for s in suggestions],
        "Lose": [loss_percent(s.loss_chance) for s in suggestions],
        "Groups": [f"{s.groups:,}" for s in suggestions],
        "Largest": [f"{s.largest_group:,}" for s in suggestions],
    }
    if match.turns_left < 1 or not any(s.loss_chance for s in suggestions):
        del columns["Lose"]
    notes = (safe_text(note, "dim") for note in _explain_order(match, advice, objective))
    return Group(table(list(columns), zip(*columns.values(), strict=True), optional=2), *notes)


def comparison(match: Match, theirs: Suggestion, ours: Suggestion) -> Group:
    """Compare the player's word with the bot's."""
    show = match.vocabulary.show
    more = theirs.expected_guesses - ours.expected_guesses
    risks_differ = abs(theirs.loss_chance - ours.loss_chance) >= _SAME_RISK
    same = abs(more) < _SAME_GUESSES and not risks_differ
    lines = [
        f"{show(theirs.word)}: {theirs.expected_guesses:.2f} guesses expected, against "
        f"{ours.expected_guesses:.2f} for {show(ours.word)} "
        f"({'about the same' if same else f'{more:+.2f}'})."
    ]
    if risks_differ:
        risks = f"{loss_percent(theirs.loss_chance)}, against {loss_percent(ours.loss_chance)}"
        lines.append(f"Its chance to lose is {risks}.")
    return Group(*map(safe_text, lines))


def purpose(match: Match, proposal: Choice, objective: Objective) -> Text:
    """Say what the bot's proposed word is for: to win now, or to narrow the words down."""
    chances = {i: match.boards[i].candidates.get(proposal.word, 0) for i in match.open_boards}
    board = max(chances, key=chances.__getitem__)
    if (chance := chances[board]) == 1:
        return safe_text(f"The only word that fits{match.name_board(board, ' board {}')}.", "dim")
    if not match.variant.has_answer:
        aim = "It leaves the host little room."
    elif chance >= _SOME_HOPE:
        alone = "win now" if match.turns_left > 0 else "be the word"
        aim = f"{percent(chance)} to {match.name_board(board, 'solve board {}', if_alone=alone)}."
    else:
        aim = f"{'Hardly' if chance else 'Not'} the answer, but it narrows the words down."
    proof = f" No {'familiar word' if objective.familiar else 'guess'} is better."
    return safe_text(aim + proof * proposal.proven, "dim")


def why_not_likeliest(match: Match, likeliest: Suggestion, ours: Suggestion) -> Text:
    """Say why the bot proposes another word (`ours`) instead of the likeliest answer."""
    if likeliest.loss_chance > ours.loss_chance:
        risks = loss_percent(likeliest.loss_chance), loss_percent(ours.loss_chance)
        why = f"loses the game {risks[0]} of the time, against {risks[1]}"
    else:
        why = "leaves the other words harder to tell apart, and is no quicker on average"
    word = match.vocabulary.show(likeliest.word)
    chance = percent(likeliest.win_chance)
    return safe_text(f"{word} is {chance} likely, but playing it {why}.", "dim")


def why_proposed(match: Match, ours: Suggestion) -> Text:
    clues = pluralize(ours.groups, "different clue")
    worst = pluralize(ours.largest_group, "word")
    text = (
        f"{match.vocabulary.show(ours.word)} can get {clues}, and the worst leaves {worst}. "
        f"With it I expect {ours.expected_guesses:.2f} guesses from here"
    )
    if ours.loss_chance and match.turns_left > 0:
        text += f", and a {loss_percent(ours.loss_chance)} chance to lose"
    return safe_text(f"{text}.")


def hints_phrase(hints: Sequence[Hint]) -> str:
    said = (f"{h.text} ({'certain' if h.chance == 1 else percent(h.chance)})" for h in hints)
    return "; ".join(said) or "I can add nothing here to what your rows show"


def hint(level: HintLevel, about: str, phrase: str) -> Text:
    return safe_text(f"Hint {level} of {len(HintLevel)}{about}: {phrase}.")


def warn_of_next_hint(level: HintLevel) -> list[Text]:
    """Say what the next hint would give away, unless this hint is the last."""
    if level == HintLevel.BEST:
        return []
    caveat = "A hint comes from your rows alone, and has its chance of being right. " * (
        level == HintLevel.SHAPE
    )
    return [
        safe_text(f"{caveat}The next hint gives away {_GIVES_AWAY[HintLevel(level + 1)]}.", "dim")
    ]


def _explain_order(match: Match, advice: Advice, objective: Objective) -> Iterator[str]:
    """Yield the notes that go under the table of the best guesses.

    They say whether the top guess is proven best and, if the table is not sorted by its Expected
    column, why not.
    """
    proven = "proven best among familiar words" if objective.familiar else "proven best"
    standing = proven if advice.proven else "the best that I found"
    yield f"{match.vocabulary.show(advice.guess)} is {standing}."
    expected = [round(s.expected_guesses, 3) for s in advice.suggestions]
    costs = [objective.cost(s.expected_guesses, s.loss_chance) for s in advice.suggestions]
    leads = round(costs[0], 3) <= round(min(costs), 3)
    in_order = expected if leads else expected[1:]
    if in_order != sorted(in_order):
        yield "The order also counts the chance to lose, so a safer word may come first."
    if not leads:
        why = "I looked further ahead for it" if match.guesses else "it is my usual opener"
        yield f"The figures are rough, so a word below may look better; {why}."
