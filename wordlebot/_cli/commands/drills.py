"""`wordlebot practice --mistakes` sets drills, in each of which one guess is played and graded."""

from contextlib import suppress

from wordlebot._cli.context import GameContext
from wordlebot._cli.output import at_terminal, rating_bar, say, show, warn
from wordlebot._cli.prompt.dialogue import Dialogue, choose_screen
from wordlebot._cli.prompt.questions import confirm_going_on
from wordlebot._cli.views.verdicts import drill_result
from wordlebot._game.outcome import Ending
from wordlebot._messages import pluralize
from wordlebot._practice.drill_rounds import draw_drills
from wordlebot._practice.drill_streaks import record_drill
from wordlebot._record.saved_games import SavedGame
from wordlebot._review.marks import GOOD_MARK
from wordlebot._review.reasons import find_reasons
from wordlebot._review.skill import assess_word, find_views


def run_drills(context: GameContext, seed: int | None) -> None:
    with rating_bar() as bar:
        drills = draw_drills(context.record, context.setup, context.knows_mode, seed, bar)
    results = list[bool]()
    # All the drills share one screen, so that lines typed ahead are kept for the next drill.
    screen = choose_screen(context.settings)
    with suppress(EOFError):
        for number, drill in enumerate(drills, 1):
            if number > 1 and at_terminal() and not confirm_going_on("Next drill?"):
                break
            start, origin = drill.set_up()
            mode = ", hard mode" if start.match.hard else ""
            title = f"Drill {number} of {len(drills)}: {origin}{mode}"
            unsaved = SavedGame.from_match(context.setup, start.match)
            dialogue = Dialogue(start, unsaved, context, screen, record=False)
            if (was_right := _play_drill(dialogue, title, drill.played_then)) is None:
                break
            record_drill(drill.key, warn, was_right=was_right)
            results.append(was_right)
    if results:
        tally = f"{sum(results)} right of {pluralize(len(results), 'drill')}"
        say(f"{tally}. What you get right comes back less often.", "bold")


def _play_drill(dialogue: Dialogue, title: str, played_then: str | None) -> bool | None:
    """Let the player make the one guess of a drill, and show its grade.

    Return whether the guess was good enough to pass, or None if the player quit.
    """
    start = dialogue.session
    dialogue.play(title)
    if not dialogue.session.outcome.is_over:
        return None
    views = find_views(start.match)
    show_word = start.match.vocabulary.show
    if dialogue.session.outcome.ending is Ending.GAVE_UP:
        say(f"I would play {show_word(start.bot.best(views.players).word)}.", "bold")
        say()
        return False
    mark = assess_word(start.bot, views, dialogue.session.match.guesses[-1])
    show(drill_result(mark, find_reasons(start.bot, mark), played_then), "")
    return mark.skill >= GOOD_MARK
