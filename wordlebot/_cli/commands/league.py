"""`wordlebot league` ranks the people in a group chat by the Wordle results that they shared."""

from datetime import date
from typing import Annotated

from typer import Argument, Option

from wordlebot._chats.results import read_results
from wordlebot._cli.cards import choose_card_path, find_card_colours
from wordlebot._cli.options import AsJson, Me, ThemeName, day_option
from wordlebot._cli.output import present, say, warn
from wordlebot._cli.views.league import draw_league
from wordlebot._league.tables import make_league
from wordlebot._messages import WordlebotError
from wordlebot._settings.settings import load_settings
from wordlebot._user_files.chat_files import read_chat_pages
from wordlebot._user_files.paths import read_path


def league(
    today: date,
    chat: Annotated[str, Argument(metavar="CHAT", help="An export: a file, a zip or a folder.")],
    since: Annotated[date | None, day_option("--since", "Leave out earlier puzzles.")] = None,
    me: Me = None,
    card: Annotated[
        str | None, Option("--card", metavar="FILE.png", help="Also draw the table, to share.")
    ] = None,
    theme: ThemeName = None,
    as_json: AsJson = False,
) -> None:
    """Rank the people in a chat by their shares, and say whose lead is real.

    Example: wordlebot league chat.txt --since 2026-12-01
    """
    colours = load_settings({"theme": theme}, warn).active_theme
    card_path = None if card is None else choose_card_path(card, None)
    source = chat if chat == "-" else str(read_path(chat))
    results = read_results(read_chat_pages(source), source, today)
    if not results.players:
        raise WordlebotError(f"{source} has no Wordle shares")
    if not results.has_senders:
        raise WordlebotError(
            f"{source} does not say who sent its shares: give the app's own export of the chat"
        )
    found = make_league(results, since, me)
    present(found, draw_league, as_json)
    if card_path:
        # These are imported here because they use Pillow, which is slow to load.
        from wordlebot._league.card import draw_league_card
        from wordlebot._review.canvas import save_card

        save_card(draw_league_card(found.table, find_card_colours(colours)), card_path)
        say(f"The card is in {card_path}.", stderr=True)
