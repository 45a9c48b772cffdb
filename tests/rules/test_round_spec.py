import pytest

from bazonga import ROUNDS, RoundSpec
from tests.helpers import refused


def test_the_six_contracts():
    assert [str(spec) for spec in ROUNDS] == [
        "two sets of three",
        "one set of four",
        "two sets of four",
        "one set of five",
        "two sets of five",
        "one set of six",
    ]


def test_the_order_of_sets_is_no_part_of_a_contract():
    assert RoundSpec([13, 3, 3]) == RoundSpec((3, 13, 3))
    assert str(RoundSpec([13, 3, 3])) == "two sets of three and one set of 13"
    assert RoundSpec([100] * 6).sets == (100,) * 6


@pytest.mark.parametrize("sets", [(), (2,), (3, 0), (101,), (3,) * 7, (10**5000,)], ids=range(6))
def test_nonsense_is_no_contract(sets):
    with refused("bad_setting", saying="set"):
        RoundSpec(sets)


@pytest.mark.parametrize("sets", [3.0, "33", (3.0,), (True,)])
def test_sizes_are_integers(sets):
    with pytest.raises(TypeError):
        RoundSpec(sets)


def test_the_sizes_may_be_separate_arguments():
    assert RoundSpec(3, 3) == RoundSpec((3, 3)) == RoundSpec(sets=[3, 3]) == ROUNDS[0]
    assert (RoundSpec(4).sets, RoundSpec(5, 3, 4).sets) == ((4,), (3, 4, 5))
    with refused("bad_setting", saying="from 3 to 100, not 2"):
        RoundSpec(2, 3)
