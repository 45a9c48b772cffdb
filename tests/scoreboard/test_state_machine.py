"""Every call on a board, legal or not, beside a plain model of the rulings."""

import copy
import json
import pickle
import random
from dataclasses import dataclass, field

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bazonga import ROUNDS, Entry, Occasion, Rank, RuleError, Rules, Scoreboard
from tests.scoreboard.test_saved import check_schema

pytestmark = pytest.mark.slow

HOUSE = {"rounds": 3, "max_buys": 2, "seats": 4, "five": 5, "penalty": 25, "out_bonus": 10}
CHANGES = [
    *[{"rounds": count} for count in [1, 2, 3, 4]],
    *[{"max_buys": 1}, {"seats": 3}, {"five": 6}, {"penalty": 0, "out_bonus": 7}],
]
NAMES = ["Ann", "Ben", "Cy", "Dee", "Ed"]
names, points = st.sampled_from(NAMES), st.sampled_from([0, 2, 5, 5, 85, 85])
numbers, rngs = st.integers(0, 3), st.randoms(use_true_random=False)


def rules_of(house):
    return Rules(
        rounds=ROUNDS[: house["rounds"]],
        points={**Rules().points, Rank.FIVE: house["five"]},
        decks=1,
        hand_size={3: 13, 4: 11}[house["seats"]],
        max_buys=house["max_buys"],
        bazonga_penalty=house["penalty"],
        out_bonus=house["out_bonus"],
        buy_cost=3,
        unused_buy_bonus=1,
    )


HOUSES = {rules_of(HOUSE | change): HOUSE | change for change in CHANGES}


def cells_of(scores, before=None):
    """A player who had a mark before keeps it, unless they now went out."""
    marked = {name for name, (_, mark) in (before or {}).items() if mark}
    return {
        name: tuple(n) if isinstance(n, Entry) else (n, name in marked and n > 0)
        for name, n in scores.items()
    }


class RefusedError(Exception):
    pass


def require(condition):
    if not condition:
        raise RefusedError


@dataclass
class Model:
    seated: list
    dealer: str
    left: list = field(default_factory=list)
    just_left: list = field(default_factory=list, compare=False)
    rounds: list = field(default_factory=list)
    entries: dict = field(default_factory=dict)
    buys: list = field(default_factory=list)
    adjustments: list = field(default_factory=list)
    ended: bool = False
    house: dict = field(default_factory=HOUSE.copy)
    title: str = ""

    @property
    def over(self):
        return self.ended or len(self.rounds) == self.house["rounds"]

    def has_played(self, name):
        return any(name in each["seats"] for each in self.rounds)

    def check_cells(self, cells):
        possible = [0, 85] + [5] * (self.house["five"] == 5)
        require(all(n in possible and (n == 85 or not mark) for n, mark in cells.values()))
        require([score for score, _ in cells.values()].count(0) <= 1)

    def buys_left(self, name):
        used = self.buys.count(name) + sum(each["buys"].count(name) for each in self.rounds)
        return self.house["max_buys"] - used

    def total(self, name):
        total = sum(amount for who, amount, _ in self.adjustments if who == name)
        for number, each in enumerate(self.rounds, 1):
            if name in each["cells"]:
                score, mark = each["cells"][name]
                total += score + self.house["penalty"] * mark + 3 * each["buys"].count(name)
                total -= self.house["out_bonus"] * (score == 0)
                total -= self.buys_left(name) * (number == self.house["rounds"])
        return total

    def standings(self):
        marks = {
            name: (self.over and not self.has_played(name), self.total(name))
            for name in self.seated
        }
        marks |= {name: (2, self.total(name)) for name in self.left}
        return [
            (1 + sum(other < marks[name] for other in marks.values()), name, name in self.left)
            for name in sorted(marks, key=marks.get)
        ]

    def next_to(self, name):
        return (self.seated * 2)[self.seated.index(name) + 1]

    def playing(self, name):
        require(name in self.seated and not self.over)

    def record_buy(self, name):
        self.playing(name)
        require(self.buys_left(name))
        self.buys = sorted([*self.buys, name])

    def undo_buy(self, name):
        require(name in self.buys)
        self.buys.remove(name)

    def enter(self, name, score, mark):
        self.playing(name)
        self.entries[name] = score, mark
        self.check_cells(self.entries)

    def clear_entry(self, name):
        require(name in self.seated + self.left)
        self.entries.pop(name, None)

    def check_round(self, cells, seats, blocked):
        self.check_cells(cells)
        require(set(cells) == set(seats) and blocked == all(score for score, _ in cells.values()))

    def finish_round(self, blocked):
        require(not self.over)
        self.check_round(self.entries, self.seated, blocked)
        seats = {"seats": self.seated.copy(), "dealer": self.dealer}
        self.rounds.append({"cells": self.entries, "buys": self.buys, "blocked": blocked, **seats})
        self.just_left = []
        self.entries, self.buys, self.dealer = {}, [], self.next_to(self.dealer)

    def record_round(self, scores, blocked):
        self.entries = cells_of(scores, self.entries)
        self.finish_round(blocked)

    def recorded(self, number):
        require(1 <= number <= len(self.rounds))
        return self.rounds[number - 1]

    def correct_score(self, number, name, score, mark):
        each = self.recorded(number)
        require(name in each["cells"])
        each["cells"][name] = score, each["cells"][name][1] if mark is None else mark
        self.check_round(each["cells"], each["seats"], each["blocked"])

    def correct_round(self, number, scores, blocked, buys):
        each = self.recorded(number)
        each.update(cells=each["cells"] | cells_of(scores, each["cells"]), blocked=blocked)
        self.check_round(each["cells"], each["seats"], blocked)
        for name, count in (buys or {}).items():
            each["buys"] = sorted([who for who in each["buys"] if who != name] + [name] * count)
            require(name in each["seats"] and self.buys_left(name) >= 0)

    def undo_round(self, keep_scores=False):
        require(self.rounds and self.rounds[-1]["seats"] == self.seated and not self.entries)
        require(
            all(self.has_played(who) or n <= len(self.rounds) for who, _, n in self.adjustments)
        )
        last = self.rounds.pop()
        self.buys, self.dealer = sorted(self.buys + last["buys"]), last["dealer"]
        self.entries, self.ended = last["cells"] if keep_scores else {}, False

    def end_early(self):
        require(self.rounds and not self.over and len(self.entries) < len(self.seated))
        self.entries, self.buys, self.ended = {}, [], True

    def join(self, name, total, after):
        require(
            not self.over and name not in self.seated and len(self.seated) < self.house["seats"]
        )
        require(after in [None, *self.seated])
        if total is None and name in self.left and name in self.just_left:
            total = self.total(name)
        if total is None:
            total = max(map(self.total, self.seated + [name] * (name in self.left)))
        if total != self.total(name):
            self.adjustments.append((name, total - self.total(name), len(self.rounds) + 1))
        self.left = [each for each in self.left if each != name]
        self.seated.insert(self.seated.index(after or self.seated[-1]) + 1, name)

    def leave(self, name):
        self.playing(name)
        require(len(self.seated) > 2)
        self.dealer = self.next_to(name) if name == self.dealer else self.dealer
        self.seated.remove(name)
        self.left.append(name)
        self.just_left.append(name)
        self.entries.pop(name, None)
        self.buys = [each for each in self.buys if each != name]

    def remove(self, name):
        require(not self.over and not self.has_played(name))
        if name not in self.left:
            self.leave(name)
        self.left.remove(name)
        self.just_left = [each for each in self.just_left if each != name]
        self.adjustments = [each for each in self.adjustments if each[0] != name]

    def set_rules(self, rules):
        house = HOUSES[rules]
        last = house["rounds"]
        require(len(self.rounds) + bool(self.entries or self.buys) <= last)
        self.house, self.ended = house, self.ended and len(self.rounds) < last
        self.adjustments = [(who, amount, min(n, last)) for who, amount, n in self.adjustments]
        require(all(self.buys_left(name) >= 0 for name in NAMES))
        for each in [*self.rounds, {"seats": self.seated, "cells": self.entries}]:
            require(len(each["seats"]) <= house["seats"])
            self.check_cells(each["cells"])

    def set_occasion(self, occasion):
        self.title = occasion.title

    def reseat(self, order):
        require(not self.over and sorted(order) == sorted(self.seated))
        self.seated = list(order)

    def set_dealer(self, name):
        self.playing(name)
        self.dealer = name

    def adjust(self, name, amount):
        require(name in self.seated + self.left)
        self.adjustments.append((name, amount, len(self.rounds) + (not self.over)))

    def rename(self, old, new):
        require(
            old in self.seated + self.left and (old == new or new not in self.seated + self.left)
        )
        vars(self).update(eval(repr(vars(self)).replace(repr(old), repr(new))))
        for buys in [self.buys, *(each["buys"] for each in self.rounds)]:
            buys.sort()


class Night(RuleBasedStateMachine):
    @initialize(dealer=st.sampled_from(NAMES[:3]))
    def sit_down(self, dealer):
        self.board = Scoreboard(NAMES[:3], rules_of(HOUSE), dealer=dealer)
        self.line, self.now = [(Model(NAMES[:3], dealer), self.board.to_json(history=False))], 0
        self.stamped = {}

    @property
    def model(self):
        return self.line[self.now][0]

    def call(self, method, *arguments, **keywords):
        model, before = copy.deepcopy(self.model), self.board.to_json()
        try:
            getattr(model, method)(*arguments, **keywords)
        except RefusedError:
            model = None
        try:
            getattr(self.board, method)(*arguments, **keywords)
        except RuleError:
            assert model is None
        else:
            assert model is not None
        if model in [None, self.model]:
            assert self.board.to_json() == before
        else:
            self.now += 1
            self.line[self.now :] = [(model, self.board.to_json(history=False))]
            assert self.board.history[-1].kind == method
        self.check_stamp()

    def some_scores(self, seats, rng):
        scores = {name: rng.choice([5, 85, Entry(85, True)]) for name in seats}
        return scores | {rng.choice(seats): 0, rng.choice(seats * 9 + NAMES): rng.choice([0, 5, 5])}

    @rule(method=st.sampled_from(["record_buy", "undo_buy", "leave", "set_dealer"]), name=names)
    def call_on_a_player(self, method, name):
        self.call(method, name)

    @rule(method=st.sampled_from(["clear_entry", "remove"]), name=names)
    def take_back(self, method, name):
        self.call(method, name)

    @rule(seed=st.integers(0, 10**6))
    def several_calls_that_are_likely_to_be_accepted(self, seed):
        rng = random.Random(seed)
        name = rng.choice([each for each in NAMES if each not in self.model.seated])
        self.call("join", name, None, None)
        name = rng.choice(self.model.seated)
        for method in ["record_buy", rng.choice(["undo_buy", "set_dealer"]), "clear_entry"]:
            self.call(method, name)

    @rule(rules=st.sampled_from(list(HOUSES)))
    def set_rules(self, rules):
        self.call("set_rules", rules)

    @rule(title=st.sampled_from(["", "Natale"]))
    def set_occasion(self, title):
        self.call("set_occasion", Occasion(title))

    @rule()
    def reopen_with_the_scores(self):
        self.call("undo_round", keep_scores=True)

    @rule(method=st.sampled_from(["undo_round", "end_early"]))
    def go_back_or_stop(self, method):
        self.call(method)

    @rule(name=names, score=points, mark=st.booleans())
    def enter(self, name, score, mark):
        self.call("enter", name, score, mark)

    @rule(rng=rngs, blocked=st.sampled_from([False, False, True]))
    def enter_the_rest_and_finish(self, rng, blocked):
        scores = self.some_scores(self.model.seated, rng)
        for name in self.board.waiting_for:
            self.call("enter", name, *cells_of(scores)[name])
        self.call("finish_round", blocked)

    @rule(rng=rngs, blocked=st.sampled_from([False, False, True]))
    def record_round(self, rng, blocked):
        self.call("record_round", self.some_scores(self.model.seated, rng), blocked=blocked)

    @rule(number=numbers, name=names, score=points, mark=st.none() | st.booleans())
    def correct_score(self, number, name, score, mark):
        self.call("correct_score", number, name, score, mark)

    @rule(number=numbers, rng=rngs, buys=st.none() | st.builds(lambda a, b: {a: b}, names, numbers))
    def correct_round(self, number, rng, buys):
        seats = [each["seats"] for each in self.model.rounds] + [NAMES] * 3
        scores = self.some_scores(seats[number - 1], rng)
        if rng.random() < 0.3:
            scores.popitem()
        self.call("correct_round", number, scores, blocked=all(scores.values()), buys=buys)

    @rule(name=names, total=st.none() | st.integers(-5, 5), after=st.none() | names)
    def join(self, name, total, after):
        self.call("join", name, total, after)

    @rule(rng=rngs, fewer=st.sampled_from([0, 0, 1]))
    def reseat(self, rng, fewer):
        self.call("reseat", rng.sample(self.model.seated, len(self.model.seated) - fewer))

    @rule(name=names, amount=st.integers(-200, 200))
    def adjust(self, name, amount):
        self.call("adjust", name, amount)

    @rule(old=names, new=names)
    def rename(self, old, new):
        self.call("rename", old, new)

    @rule(steps=st.sampled_from([-2, -1, 1, 2]))
    def undo_or_redo(self, steps):
        self.go_to(min(max(self.now + steps, 0), len(self.line) - 1))

    @rule()
    def undo_everything_and_redo_it(self):
        for place in 0, len(self.line) - 1, self.now:
            self.go_to(place)

    def go_to(self, place):
        while self.now != place:
            self.board.undo() if place < self.now else self.board.redo()
            self.now += 1 if place > self.now else -1
            assert self.board.to_json(history=False) == self.line[self.now][1]
            self.check_stamp()

    def check_stamp(self):
        """One stamp never stands for two boards, or for two things that undo or redo would do."""
        around = [text for _, text in self.line[max(self.now - 1, 0) : self.now + 2]]
        seen = self.now > 0, around, self.board.history[-1:]
        assert self.stamped.setdefault(self.board.stamp, seen) == seen

    @rule(by_pickle=st.booleans())
    def restart(self, by_pickle):
        old, text = self.board, self.board.to_json()
        check_schema(text)
        self.board = pickle.loads(pickle.dumps(old)) if by_pickle else Scoreboard.from_json(text)
        assert (self.board, self.board.history) == (old, old.history)
        assert json.loads(json.dumps(self.board.to_dict())) == old.to_dict()

    @invariant()
    def the_board_agrees_with_the_model(self):
        board, model = self.board, self.model
        players = model.seated + model.left
        assert list(board.totals.items()) == [(name, model.total(name)) for name in players]
        assert [(s.place, s.player, s.has_left) for s in board.standings] == model.standings()
        assert [board.buys_left(name) for name in players] == list(map(model.buys_left, players))
        assert (board.dealer, board.entered) == (
            None if model.over else model.dealer,
            model.entries,
        )
        assert (HOUSES[board.rules], board.ended_early) == (model.house, model.ended)
        assert [
            (each.player, each.points, each.round) for each in board.adjustments
        ] == model.adjustments
        assert board.rematch() == Scoreboard(
            model.seated, board.rules, dealer=model.dealer, occasion=Occasion(model.title)
        )
        assert (len(board.history), board.can_undo) == (self.now, self.now > 0)
        assert board.can_redo == (self.now < len(self.line) - 1)
        assert Scoreboard.from_json(board.to_json(history=False)) == board


TestNight = Night.TestCase
TestNight.settings = settings(max_examples=50, stateful_step_count=50)
