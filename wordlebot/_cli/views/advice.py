"""The bot's advice, in plain words."""

from collections.abc import Iterator

from rich.console import Group
from rich.text import Text

from wordlebot._cli.screen import plain
from wordlebot._cli.views.tables import percent, risk, table
from wordlebot._errors import counted
from wordlebot._rules.match import Match, is_absurdle, open_boards, turns_left
from wordlebot._solver.strategy import Advice, Choice, Objective, Suggestion

_SLIGHT = 0.005  # guesses
_WORTH_A_WORD = 0.001  # more or less chance of a loss
_WORTH_A_HOPE = 0.01  # chance to win now


def ranking(match: Match, advice: Advice, objective: Objective) -> Group:
    show, suggestions = match.vocabulary.show, advice.suggestions
    columns = {
        "Guess": [show(s.word) for s in suggestions],
        "Expected": [f"{s.expected_guesses:.3f}" for s in suggestions],
        "Win now" if len(match.boards) == 1 else "Solves": [
            percent(s.win_chance) for s in suggestions
        ],
        "Lose": [risk(s.loss_chance) for s in suggestions],
        "Groups": [f"{s.groups:,}" for s in suggestions],
        "Largest": [f"{s.largest_group:,}" for s in suggestions],
    }
    if turns_left(match) < 1 or not any(s.loss_chance for s in suggestions):
        del columns["Lose"]
    notes = (plain(note, "dim") for note in _notes(match, advice, objective))
    return Group(table(list(columns), zip(*columns.values(), strict=True)), *notes)


def _notes(match: Match, advice: Advice, objective: Objective) -> Iterator[str]:
    """Whenever the order is not that of the Expected column, they say why."""
    proven = "proven best among familiar words" if objective.familiar else "proven best"
    standing = proven if advice.proven else "the best that I found"
    yield f"{match.vocabulary.show(advice.guess)} is {standing}."
    expected = [round(s.expected_guesses, 3) for s in advice.suggestions]
    costs = [objective.cost(s.expected_guesses, s.loss_chance) for s in advice.suggestions]
    leads = round(costs[0], 3) <= round(min(costs), 3)
    in_order = expected if leads else expected[1:]
    if in_order != sorted(in_order):
        weight = f"0.1% weighs as much as {objective.loss_charge / 1000:g} guesses"
        yield f"The order also counts the chance to lose: {weight}."
    if not leads:
        how = "another search chose it" if match.guesses else "it is my usual opener"
        yield f"It leads because {how}; these figures are estimates."


def comparison(match: Match, theirs: Suggestion, ours: Suggestion) -> Group:
    show, more = match.vocabulary.show, theirs.expected_guesses - ours.expected_guesses
    losses_differ = abs(theirs.loss_chance - ours.loss_chance) >= _WORTH_A_WORD
    same = abs(more) < _SLIGHT and not losses_differ
    lines = [
        f"{show(theirs.word)}: {theirs.expected_guesses:.2f} guesses expected, against "
        f"{ours.expected_guesses:.2f} for {show(ours.word)} "
        f"({'about the same' if same else f'{more:+.2f}'})."
    ]
    if losses_differ:
        lines.append(
            f"Its chance to lose is {risk(theirs.loss_chance)}, against {risk(ours.loss_chance)}."
        )
    return Group(*map(plain, lines))


def prospects(match: Match, choice: Choice) -> Text:
    """What the proposal is for."""
    chances = {i: match.boards[i].candidates.get(choice.word, 0) for i in open_boards(match)}
    board = max(chances, key=chances.__getitem__)
    chance, several = chances[board], len(match.boards) > 1
    if chance == 1:
        where = f" board {board + 1}" if several else ""
        return plain(f"The only word that fits{where}.", "dim")
    if is_absurdle(match):
        aim = "It leaves the host little room."
    elif chance >= _WORTH_A_HOPE:
        aim = f"{percent(chance)} to {f'solve board {board + 1}' if several else 'win now'}."
    else:
        aim = f"{'Hardly' if chance else 'Not'} the answer, but it narrows the words down."
    return plain(f"{aim} No guess is better." if choice.proven else aim, "dim")


def passing_up(match: Match, likeliest: Suggestion, ours: Suggestion) -> Text:
    """Why the bot does not go for a likely win."""
    word = match.vocabulary.show(likeliest.word)
    if likeliest.loss_chance > ours.loss_chance:
        chances = f"{risk(likeliest.loss_chance)} of the time, against {risk(ours.loss_chance)}"
        why = f"loses the game {chances}"
    else:
        why = "leaves the other words harder to tell apart, and is no quicker on average"
    return plain(f"{word} is {percent(likeliest.win_chance)} likely, but playing it {why}.", "dim")


def reasons(match: Match, ours: Suggestion) -> Text:
    """The answer to `why`."""
    word, worst = match.vocabulary.show(ours.word), counted(ours.largest_group, "word")
    text = (
        f"{word} can get {counted(ours.groups, 'different clue')}, and the worst leaves {worst}. "
    )
    text += f"With it I expect {ours.expected_guesses:.2f} guesses from here"
    lose = ours.loss_chance and turns_left(match) > 0
    return plain(f"{text}, and a {risk(ours.loss_chance)} chance to lose." if lose else f"{text}.")
