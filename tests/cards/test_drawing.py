from xml.etree import ElementTree

import pytest

from bazonga import Card, Hand, Meld, Rank, Suit, shuffled_deck

SVG = "{http://www.w3.org/2000/svg}"
EVERY_CARD = [Card(rank, suit) for rank in Rank for suit in [None, *Suit]]


def parsed(value):
    return ElementTree.fromstring(value.to_svg())


def shapes(value):
    """What is drawn, without the picture's name."""
    return b"".join(ElementTree.tostring(each) for each in parsed(value)[1:])


@pytest.mark.parametrize(
    ("value", "name"),
    [
        (Card("Qh"), "queen of hearts"),
        (Hand("K Th"), "10 of hearts, king"),
        (Hand(), "no cards"),
        (Meld("2 2 2c as A"), "set of rank ace: 2, 2, 2 of clubs"),
    ],
)
def test_a_picture_has_a_name_and_a_notebook_shows_it(value, name):
    svg = parsed(value)
    assert (svg.get("role"), svg.get("aria-label"), svg[0].text) == ("img", name, name)
    assert value._repr_svg_() == value.to_svg()


@pytest.mark.parametrize("value", [Hand(EVERY_CARD), Hand(), Meld("2 2 2 as K")], ids=range(3))
def test_a_picture_needs_nothing_from_outside_and_claims_no_id(value):
    elements = list(parsed(value).iter())
    tags = {each.tag.removeprefix(SVG) for each in elements}
    assert tags <= {"svg", "title", "g", "rect", "path"}
    assert not {"id", "class", "style", "href"} & {key for each in elements for key in each.attrib}
    assert all(each.get("fill") for each in elements if each.tag in (f"{SVG}rect", f"{SVG}path"))


def test_no_two_cards_look_alike():
    assert len({shapes(card) for card in EVERY_CARD}) == len(EVERY_CARD)


def test_hearts_and_diamonds_share_one_ink_and_the_other_suits_another():
    clubs, diamonds, hearts, spades = (parsed(Card(Rank.ACE, s))[1][-1].get("fill") for s in Suit)
    assert clubs == spades != hearts == diamonds


def test_only_a_set_of_twos_shows_the_rank_that_it_stands_for():
    assert shapes(Meld("6 6 2")) == shapes(Hand("6 6 2"))
    assert len({shapes(Meld("2 2 2 as K")), shapes(Meld("2 2 2 as Q")), shapes(Hand("2 2 2"))}) == 3


@pytest.mark.parametrize(("count", "rows"), [(1, 1), (13, 1), (14, 2), (26, 2), (104, 8)])
def test_a_long_hand_wraps_and_every_card_is_inside_the_picture(count, rows):
    svg = parsed(Hand(shuffled_deck(1)[:count]))
    places = {tuple(map(int, each.get("transform")[10:-1].split())) for each in svg[1:]}
    assert (len(places), len({y for _, y in places})) == (count, rows)
    width, height = max(x for x, _ in places) + 64, max(y for _, y in places) + 90
    assert svg.get("viewBox") == f"0 0 {width} {height}"
    assert width < 390
