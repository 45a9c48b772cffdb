"""An app that uses each data file of the package: a catalogue, the page's style and the weights."""

from bazonga import ROUNDS, Rules
from bazonga.play import ExpertBot, GreedyBot, play_game
from bazonga.sheets import to_html


def main():
    game = play_game({"Ann": ExpertBot(), "Ben": GreedyBot()}, 1, Rules(rounds=ROUNDS[:1]))
    page = to_html(game.scoreboard, language="it")
    print(ROUNDS[0].text("it"), dict(game.scoreboard.totals), len(page))


if __name__ == "__main__":
    main()
