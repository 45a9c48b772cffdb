"""What ``data/released/0.2.0`` was saved from. That release wrote the files, which never change."""

import warnings

from bazonga import BazongaError, Entry, Hand, Rules, Season, validate_contract
from bazonga.play import (
    Draw,
    ExpertBot,
    Game,
    GreedyBot,
    Host,
    RandomBot,
    advise,
    play_game,
    review,
    simulate,
)
from bazonga.sheets import parse_sheet, read_games
from tests.helpers import night, played
from tests.released.facts import digest

SHEET = b"Round,Ann,Ben\n1,0,37\n2,24,0\n\nBen was Bazonga\n"


def board():
    """A board with every kind of action that 0.2.0 has in its history, and one to redo."""
    board = night(out_bonus=10, buy_cost=5)
    board.undo_buy("Dee")
    board.enter("Ann", 0)
    board.enter("Dee", 85, bazonga=True)
    board.finish_round()
    board.undo_round()
    board.correct_score(1, "Ben", 38)
    board.correct_round(3, {"Ann": 0, "Dee": 13, "Ben": 112}, ["Ben"])
    board.reseat(["Ben", "Ann", "Dee"])
    board.set_dealer(next(name for name in board.seated if name != board.dealer))
    board.rename("Dee", "Zoë")
    board.enter("Ben", Hand("K 7h"))
    board.end_early()
    board.undo()
    return board


def game():
    bots = {"Ann": GreedyBot(), "Ben": GreedyBot()}
    return play_game(bots, 2, Rules(rounds=Rules().rounds[:2], out_bonus=10))


def view():
    """What Ann sees after her last draw."""
    whole = game()
    draws = [index for index, made in enumerate(whole.history) if made == ("Ann", Draw())]
    return whole.at(draws[-1] + 1).view("Ann")


def host():
    """A host in the middle of a buy window: Ann has declined, and Cy has not answered."""
    bots = {"Ben": GreedyBot(), "Dee": RandomBot(3)}
    host = Host(Game(["Ann", "Ben", "Cy", "Dee"], seed=7), bots)
    while host.step():
        pass
    host.decline("Ann")
    return host


def errors():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        parse_sheet(SHEET.decode())
    found = [each.message for each in caught]
    for call in [
        lambda: Rules(decks=0),
        lambda: played(1).enter("Ben", 2),
        lambda: played(1).rename("Ben", "Cy"),
        lambda: parse_sheet("Round,Ann,Ben\n1,0,x37"),
        lambda: host().submit("Cy", Draw(), expected_version=0),
    ]:
        try:
            call()
        except BazongaError as error:
            found.append(error)
    return found


def values():
    """Values that are equal to their pickles."""
    return {
        "board": board(),
        "kind": board().history[0].kind,
        "entry": Entry(Hand("K 7h"), True),
        "adjustment": board().adjustments[0],
        "result": board().results[0],
        "standing": board().standings[-1],
        "season standing": Season([played()]).standings[0],
        "view": view(),
        "round end": view().last_round,
        "report": simulate({"A": GreedyBot(), "B": GreedyBot()}, 2, seed=1),
    }


def sentences():
    """Values whose words may be improved, so that only their pickles have the released ones."""
    return {
        "action": board().history[-1],
        "violation": validate_contract(["6 6 9", "T T"], Rules().round(1)).violations[0],
        "advice": advise(view()),
        "mistake": review(game(), "Ann")[0],
    }


def others():
    return {
        "season": Season([played(), board(), played(players=("Cy", "Dee", "Ann"))]),
        "reading": read_games(SHEET)[0],
        "game": game(),
        "host": host(),
    }


def seeded_games():
    rules = Rules(rounds=Rules().rounds[:2])
    tables = [{name: ExpertBot() for name in "ABCD"[:size]} for size in (2, 3, 4)]
    return [digest(play_game(bots, seed, rules)) for seed, bots in enumerate(tables)]
