"""Save this release's files as test data. Run it once, when the version is set.

python -m tests.released.save
"""

import datetime
import itertools
import json
import pickle

import bazonga
from bazonga import (
    BazongaError,
    Card,
    Entry,
    Hand,
    Meld,
    Occasion,
    Rules,
    Scoreboard,
    Season,
    validate_contract,
)
from bazonga.play import (
    Draw,
    ExpertBot,
    Game,
    GreedyBot,
    Host,
    RandomBot,
    advise,
    best_play,
    play_game,
    review,
    simulate,
)
from bazonga.sheets import read_games, to_csv
from tests.helpers import DATA, night, played
from tests.released.facts import digest, facts

SHORT = Rules(rounds=Rules().rounds[:2], out_bonus=10)


def board():
    """A board with every kind of action in its history, and one to redo."""
    board = night(bazonga_penalty=25, buy_cost=5)
    board.set_occasion(Occasion("Natale", datetime.date(2026, 12, 25)))
    board.undo_buy("Dee")
    board.clear_entry("Ben")
    board.undo_round(keep_scores=True)
    board.finish_round()
    board.join("Ed", 40)
    board.remove("Ed")
    board.set_rules(Rules(bazonga_penalty=25, out_bonus=10))
    board.correct_score(1, "Ben", 38)
    board.correct_round(3, {"Ann": 0, "Dee": 13, "Ben": 112}, ["Ben"])
    board.reseat(["Ben", "Ann", "Dee"])
    board.set_dealer(next(name for name in board.seated if name != board.dealer))
    board.rename("Dee", "Zoë")
    board.enter("Ben", Hand("K 7h"))
    board.end_early()
    board.undo()
    return board


def errors():
    calls = [
        lambda: Rules(decks=0),
        lambda: Hand("x"),
        lambda: played(1).enter("Bob", 2),
        lambda: Scoreboard.load("absent"),
    ]
    for call in calls:
        try:
            call()
        except BazongaError as error:
            yield error


def values():
    """One of each public value."""
    game = play_game({"Ann": GreedyBot(), "Ben": GreedyBot()}, 2, SHORT)
    draws = [index for index, made in enumerate(game.history) if made == ("Ann", Draw())]
    view = game.at(draws[-1] + 1).view("Ann")
    host = Host(Game(["Ann", "Ben", "Cy"], seed=7), {"Ben": ExpertBot(), "Cy": RandomBot(3)})
    host.step()
    season = Season([played(), board(), played(players=("Cy", "Dee", "Ann"))])
    return {
        "cards": [Card("Qh"), Card("Qh").rank, Card("Qh").suit, Hand("K 2c"), Meld("2 2 2 as K")],
        "rules": [SHORT, SHORT.settings()[2]],
        "verdict": validate_contract(["6 6 9", "T T"], Rules().round(1)),
        "errors": list(errors()),
        "board": board(),
        "parts of a board": [board().history, board().adjustments, board().standings],
        "results": [board().results, board().results[0].scores, Entry(Hand("K"), True)],
        "season": season,
        "parts of a season": [season.records, season.head_to_head("Ann", "Cy")],
        "reading": read_games(b"Round,Ann,Ben\n1,0,37\n2,24,0\n"),
        "game": game,
        "view": view,
        "guessed game": Game.from_view(view, seed=3),
        "outcome": game.copy().at(0).apply("Ben", Draw()),
        "host": host,
        "plan": best_play("5 5 5 K", Rules().round(1), ["K K K"], True),
        "advice": advise(view),
        "mistakes": review(game, "Ann")[:2],
        "report": simulate({"A": GreedyBot(), "B": GreedyBot()}, 2, seed=1),
    }


def seeded_games():
    bots = {"A": ExpertBot(), "B": GreedyBot(), "C": RandomBot()}
    return [digest(play_game(bots, seed, SHORT)) for seed in range(3)]


def save_csvs(folder):
    folder.mkdir(exist_ok=True)
    ended = board()
    ended.redo()
    groups = {"in-play": [board()], "season": [played(), ended, played(2, unused_buy_bonus=3)]}
    expected = {}
    for (name, boards), language in itertools.product(groups.items(), bazonga.LANGUAGES):
        text = to_csv(Season(boards) if len(boards) > 1 else boards[0], language=language)
        (folder / f"{name}-{language}.csv").write_bytes(text.encode())
        expected[f"{name}-{language}.csv"] = {"rules": {}, "games": list(map(outcome, boards))}
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


def outcome(board):
    buys_left = {name: board.buys_left(name) for name in board.players}
    return {"totals": board.totals, "winners": board.winners, "buys_left": buys_left}


def save():
    folder = DATA / "released" / bazonga.__version__
    folder.mkdir(exist_ok=True)
    save_csvs(folder / "csv")
    saved = values()
    (folder / "values.pickle").write_bytes(pickle.dumps(saved))
    (folder / "board.json").write_text(saved["board"].to_json(history=True))
    for name in ["season", "game", "view", "host"]:
        (folder / f"{name}.json").write_text(saved[name].to_json())
    loaded = {
        name: type(saved[name]).from_json((folder / f"{name}.json").read_text())
        for name in ["board", "season", "game", "view", "host"]
    }
    expected = {"pickles": facts(saved), "files": facts(loaded), "seeds": seeded_games()}
    (folder / "facts.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    save()
