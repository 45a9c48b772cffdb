import copy
import pickle

import pytest

from bazonga import Scoreboard
from tests.helpers import PLAYERS, played


class ClubBoard(Scoreboard):
    def __init__(self, club):
        super().__init__(PLAYERS)
        self.club = club
        self.notes = ["wet evening"]


class SlottedBoard(Scoreboard):
    __slots__ = ("__table", "club", "notes", "unset")

    def __init__(self, club):
        super().__init__(PLAYERS)
        self.club = club
        self.notes = ["wet evening"]
        self.__table = 4

    def table(self):
        return self.__table


COPIERS = [
    Scoreboard.copy,
    copy.copy,
    copy.deepcopy,
    lambda board: pickle.loads(pickle.dumps(board)),
    lambda board: pickle.loads(pickle.dumps(board, protocol=0)),
]


@pytest.mark.parametrize("kind", [ClubBoard, SlottedBoard])
@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_or_a_pickle_keeps_the_subclass_and_its_attributes(kind, copier):
    board = kind("Tuesday")
    board.record_buy("Ann")
    twin = copier(board)
    assert (type(twin), twin.club, twin.notes) == (kind, "Tuesday", ["wet evening"])
    twin.undo()
    twin.club = "Friday"
    assert (board.buys_left("Ann"), twin.buys_left("Ann"), board.club) == (5, 6, "Tuesday")


def test_a_deep_copy_has_attributes_of_its_own():
    board = SlottedBoard("Tuesday")
    twin = copy.deepcopy(board)
    twin.notes.clear()
    assert (board.notes, twin.table()) == (["wet evening"], 4)


def test_loading_gives_the_subclass_without_calling_its_init(tmp_path):
    played().save(tmp_path / "board.json")
    for board in ClubBoard.load(tmp_path / "board.json"), ClubBoard.from_json(played().to_json()):
        assert (type(board), board, vars(board)) == (ClubBoard, played(), {})
