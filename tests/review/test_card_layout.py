"""Every text and box of some cards, by its place and colour. Pixels would vary with Pillow."""

from pathlib import Path

from helpers import played, vocabulary

from wordlebot import review, start_match
from wordlebot._people.crowd import CrowdEstimate
from wordlebot._review import card

COLOURS = card.CardColours(
    {"G": "green", "Y": "yellow", "B": "grey"}, "paper", "panel", "ink", "faint"
)
CROWD = CrowdEstimate.from_shares([0, 0.1, 0.3, 0.4, 0.1, 0.06, 0.04])
PETS = vocabulary(["cat", "bat", "hat", "dog"], turns=2)


class Sketch:
    def __init__(self, width, height, palette):
        self.width, self.height, self.palette = width, height, palette
        self.lines = [f"{width} x {height}"]

    def fill(self, *given):
        self.lines.append(" ".join(x if isinstance(x, str) else f"{x:.0f}" for x in given))

    write = fill

    def finish(self):
        return "\n".join(self.lines) + "\n\n"


def test_the_cards_are_as_they_were(monkeypatch, match_transcript, write):
    monkeypatch.setattr(card, "Canvas", Sketch)
    won = review(played(PETS, "dog bbb", "cat ggg", hard=True))
    lost = review(played(PETS, "cat bgg", "bat bgg"), answer="hat")
    for game in won, lost:
        vars(game)["crowd"] = CROWD
    boards = start_match(5, write("cat bat hat dog dig fog"))
    boards = boards.play("cat", ["ggg", "bgg", "bbb", "bbb", "bbb"])
    cards = [(won, "Wordle 1"), (lost, "Wordle 2"), (review(boards), "🙂 " + "Long " * 6)]
    drawn = "".join(card.draw_card(game, name, COLOURS) for game, name in cards)
    match_transcript(Path(__file__).with_name("cards.txt"), drawn)
