"""Every call on a board, legal or not, beside a plain model of the rulings."""

import copy
import json
import pickle
from dataclasses import dataclass, field

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bazonga import ROUNDS, RuleError, Rules, Scoreboard
from tests.scoreboard.test_saved import check_schema

RULES = Rules(
    rounds=ROUNDS[:3],
    decks=1,
    max_buys=2,
    bazonga_penalty=25,
    out_bonus=10,
    buy_cost=3,
    unused_buy_bonus=1,
)
NAMES = ["Ann", "Ben", "Cy", "Dee", "Ed"]
names, points = st.sampled_from(NAMES), st.sampled_from([0, 2, 5, 5, 85, 85])
numbers, rngs = st.integers(0, 3), st.randoms(use_true_random=False)


class RefusedError(Exception):
    pass


def require(condition):
    if not condition:
        raise RefusedError


def check_cells(cells):
    require(all(score != 2 and (score == 85 or not mark) for score, mark in cells.values()))
    require([score for score, _ in cells.values()].count(0) <= 1)


@dataclass
class Model:
    seated: list
    dealer: str
    left: list = field(default_factory=list)
    rounds: list = field(default_factory=list)
    entries: dict = field(default_factory=dict)
    buys: list = field(default_factory=list)
    adjustments: list = field(default_factory=list)
    ended: bool = False

    @property
    def over(self):
        return self.ended or len(self.rounds) == 3

    def buys_left(self, name):
        return 2 - self.buys.count(name) - sum(each["buys"].count(name) for each in self.rounds)

    def total(self, name):
        total = sum(amount for who, amount, _ in self.adjustments if who == name)
        for number, each in enumerate(self.rounds, 1):
            if name in each["cells"]:
                score, mark = each["cells"][name]
                total += score + 25 * mark - 10 * (score == 0) + 3 * each["buys"].count(name)
                total -= self.buys_left(name) * (number == 3)
        return total

    def standings(self):
        marks = {name: (name in self.left, self.total(name)) for name in self.seated + self.left}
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
        check_cells(self.entries)

    def check_round(self, cells, seats, blocked):
        check_cells(cells)
        require(set(cells) == set(seats) and blocked == all(score for score, _ in cells.values()))

    def finish_round(self, blocked):
        require(not self.over)
        self.check_round(self.entries, self.seated, blocked)
        seats = {"seats": self.seated.copy(), "dealer": self.dealer}
        self.rounds.append({"cells": self.entries, "buys": self.buys, "blocked": blocked, **seats})
        self.entries, self.buys, self.dealer = {}, [], self.next_to(self.dealer)

    def record_round(self, scores, blocked):
        self.entries = {name: (score, False) for name, score in scores.items()}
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
        each.update(cells={name: (score, False) for name, score in scores.items()}, blocked=blocked)
        self.check_round(each["cells"], each["seats"], blocked)
        for name, count in (buys or {}).items():
            each["buys"] = [name] * count
            require(name in each["seats"] and self.buys_left(name) >= 0)

    def undo_round(self):
        require(self.rounds and self.rounds[-1]["seats"] == self.seated)
        played = [name for each in self.rounds for name in each["seats"]]
        require(all(who in played or n <= len(self.rounds) for who, _, n in self.adjustments))
        last = self.rounds.pop()
        self.buys, self.dealer = sorted(self.buys + last["buys"]), last["dealer"]
        self.entries, self.ended = {}, False

    def end_early(self):
        require(self.rounds and not self.over)
        self.entries, self.buys, self.ended = {}, [], True

    def join(self, name, total, after):
        require(not self.over and name not in self.seated and len(self.seated) < 4)
        require(after in [None, *self.seated])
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
        self.entries.pop(name, None)
        self.buys = [each for each in self.buys if each != name]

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
        self.board = Scoreboard(NAMES[:3], RULES, dealer=dealer)
        self.line, self.now = [(Model(NAMES[:3], dealer), self.board.to_json())], 0

    @property
    def model(self):
        return self.line[self.now][0]

    def call(self, method, *arguments, **keywords):
        model, before = copy.deepcopy(self.model), self.board.to_json(history=True)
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
            assert self.board.to_json(history=True) == before
        else:
            self.now += 1
            self.line[self.now :] = [(model, self.board.to_json())]
            assert self.board.history[-1].kind == method

    def some_scores(self, seats, rng):
        scores = {name: rng.choice([5, 85]) for name in seats}
        return scores | {rng.choice(seats): 0, rng.choice(seats * 9 + NAMES): rng.choice([0, 5, 5])}

    @rule(method=st.sampled_from(["record_buy", "undo_buy", "leave", "set_dealer"]), name=names)
    def call_on_a_player(self, method, name):
        self.call(method, name)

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
            self.call("enter", name, scores[name], scores[name] == 85)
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
            assert self.board.to_json() == self.line[self.now][1]

    @rule(by_pickle=st.booleans())
    def restart(self, by_pickle):
        old, text = self.board, self.board.to_json(history=True)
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
        assert board.rematch() == Scoreboard(model.seated, RULES, dealer=model.dealer)
        assert (len(board.history), board.can_undo) == (self.now, self.now > 0)
        assert board.can_redo == (self.now < len(self.line) - 1)
        assert Scoreboard.from_json(board.to_json()) == board


TestNight = Night.TestCase
TestNight.settings = settings(max_examples=60, stateful_step_count=50)
