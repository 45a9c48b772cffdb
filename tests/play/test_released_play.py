"""The hosts and the advice that 0.3.0 saved."""

import pickle

import pytest

from bazonga.play import Advice, Buy, Host
from tests.helpers import DATA, english_in

SAVED = DATA / "released" / "0.3.0"
# Ben has discarded and Cy is next. In the last two, only Ben had not answered.
AWAITED = {"open": ("Cy",), "discarder-then-person": ("Cy",), "discarder-then-bot": ()}


@pytest.fixture(params=["json", "pickle"])
def load(request):
    if request.param == "json":
        return lambda name: Host.from_json((SAVED / f"host-{name}.json").read_text())
    return lambda name: pickle.loads((SAVED / "hosts-in-a-buy-window.pickle").read_bytes())[name]


@pytest.mark.parametrize("name", AWAITED)
def test_a_host_saved_in_a_buy_window_opens_and_its_game_can_be_finished(load, name):
    host = load(name)
    assert host.waiting_for == AWAITED[name]
    assert host.timer_key.endswith("buy") == (name == "open")
    for _ in range(2_000):
        if not host.step():
            host.time_out(host.timer_key)
    assert len(host.game.scoreboard.results) == 2


@pytest.mark.parametrize("name", AWAITED)
def test_the_discarder_who_was_being_asked_may_still_answer(load, name):
    load(name).decline("Ben")
    host = load(name)
    host.submit("Ben", Buy(), host.game.version)
    assert host.game.history[-1] == ("Ben", Buy())


def test_pickled_advice_and_mistakes_keep_each_reason_in_each_language():
    values = pickle.loads((SAVED / "coach.pickle").read_bytes())
    assert len(values) > 20
    for value, said in values:
        holders = value.options if isinstance(value, Advice) else [value]
        reasons = [reason for holder in holders for reason in holder.reasons]
        assert [reason.text() for reason in reasons] == said
        assert not english_in(" ".join([value.text("it"), *(each.text("it") for each in reasons)]))


def test_a_pickled_reason_gets_the_plural_that_its_sentence_has_gained():
    values = pickle.loads((SAVED / "coach.pickle").read_bytes())
    said = " ".join(value.text("it") for value, _ in values)
    assert "mancano due carte" in said
    assert "manca due carte" not in said
