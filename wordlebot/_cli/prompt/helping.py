"""What can be typed in this game. No word in capitals here could be an answer."""

from wordlebot._cli.prompt.parsing import sample_clue
from wordlebot._session.session import Session


def introduction(session: Session) -> str:
    if session.host:
        return "Type a word, or hint, or help."
    if session.coaching:
        return f"Type your word, then its clue, like {sample_clue(session)}. Or hint, or help."
    if len(session.match.boards) > 1:
        return (
            f"Type the clues on one line or board by board, like {sample_clue(session)}, or help."
        )
    return f"Type each clue, like {sample_clue(session)}, or help."


def help_text(session: Session) -> str:
    typing, several = not session.host, len(session.match.boards) > 1
    entries = [
        ("WORD CLUE", "play a word of your own", typing),
        ("WORD", "check it, then play it" if typing else "play it", True),
        ("play WORD", "the same, if it is a command", not typing),
        ("CLUE, CLUE", "one for each open board", typing and several),
        ("Enter", "take the clue on offer", typing and several),
        ("try WORD", "only check it", True),
        ("hint", "a nudge, and then more", not several),
        ("hint [N]", "a nudge, for board N", several),
        ("skip", "ask for another guess", not session.coaching),
        ("why", "the reason for my guess", not session.coaching),
        ("undo", "take back the last thing", True),
        ("fix ROW N CLUE", "change board N's clue", typing and several),
        ("fix ROW CLUE", "change a row's clue", typing and not several),
        ("fix ROW WORD", "or its word", typing),
        ("list [N]", "the words that fit", not several),
        ("list [N]", "the words that fit board N", several),
        ("top [N]", "the best guesses", True),
        ("(paste)", "use friends' share grids", typing and not several),
        ("use grids", "let the coach use them", typing and session.coaching and not several),
        ("drop grids", "forget the pasted grids", typing and not several),
        ("quit", "stop here", True),
    ]
    lines = [f"  {typed:14} {effect}" for typed, effect, offered in entries if offered]
    if typing:
        lines[:0] = [
            "Type the colours that the guess got, as",
            "letters (Green, Yellow, Black), as 2, 1",
            f"and 0, or as emoji. For example: {sample_clue(session)}",
        ]
    return "\n".join(lines)
