"""The name of each bad habit, and one line of advice on how to break it."""

from wordlebot._review.kinds import ReasonKind

NAMES = {
    ReasonKind.FORGOT_CLUE: "Forgetting a clue",
    ReasonKind.LOOK_ALIKES: "Trying look-alikes one by one",
    ReasonKind.UNLIKELY_WORD: "Guessing unlikely words",
    ReasonKind.PLURAL: "Guessing plurals",
    ReasonKind.MISSED_WIN: "Testing when you could win",
    ReasonKind.RETESTED_LETTERS: "Testing letters again",
    ReasonKind.REPEATED_LETTER: "Repeating a letter too soon",
    ReasonKind.RARE_LETTERS: "Testing rare letters",
    ReasonKind.SAME_COLOURS: "Not parting the last words",
    ReasonKind.WEAK_OPENER: "Weak openers",
}
ADVICE = {
    ReasonKind.FORGOT_CLUE: "Before you press Enter, hold each letter against the rows above.",
    ReasonKind.LOOK_ALIKES: "List the words that fit, then test the letters in which they differ.",
    ReasonKind.UNLIKELY_WORD: "Of the words that fit, play the most everyday one.",
    ReasonKind.PLURAL: "When you mean to win, pass over the words that only add an S.",
    ReasonKind.MISSED_WIN: "With one or two plausible words left, play one of them.",
    ReasonKind.RETESTED_LETTERS: "A test word need not keep your greens: spend each tile on news.",
    ReasonKind.REPEATED_LETTER: "While many words fit, prefer one whose letters all differ.",
    ReasonKind.RARE_LETTERS: "Test the letters that about half of the words left have.",
    ReasonKind.SAME_COLOURS: (
        "With a few words left, pick the one that each other would colour differently."
    ),
    ReasonKind.WEAK_OPENER: (
        "Open with common letters, all different. Try yours: wordlebot opener WORD"
    ),
}
