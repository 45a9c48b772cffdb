"""Each reason is checked against the position, with arithmetic that the library has no part in."""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import product
from types import SimpleNamespace

import attrs
import pytest

from bazonga import Card, Hand, Rank
from bazonga.play import (
    Buy,
    Draw,
    ExpertBot,
    GoDown,
    GreedyBot,
    LayMeld,
    RandomBot,
    advise,
    play_game,
    review,
)
from benchmarks.coaching import at_a_real_table
from benchmarks.yardstick import PairsBot
from tests.play.coach.helpers import blocks, decisions, house_game

TWO = Rank.TWO
SEED = 2


def rank_of(details, key="rank"):
    return Card.parse(details[key]).rank


def counted(cards):
    return Counter(card.rank for card in cards)


def points(held, view):
    return sum(view.rules.points[rank] * count for rank, count in held.items())


def needed(held, view):
    """Try every way of giving the longest ranks to the sets of the contract."""
    sets, rules, found = view.spec.sets, view.rules, []
    longest = sorted((held[rank] for rank in Rank if rank is not TWO), reverse=True)[: len(sets)]
    for ranks in product(range(len(sets)), repeat=len(sets)):
        cards, naturals, supply = Counter(), Counter(), 4 * rules.decks
        for rank, size in zip(ranks, sets, strict=True):
            cards[rank] += size
            naturals[rank] += rules.min_naturals
        if rules.distinct_contract_ranks and len(cards) < len(sets):
            continue
        if max(sum(max(0, size - supply) for size in cards.values()), *naturals.values()) <= supply:
            missing = sum(max(0, cards[rank] - longest[rank]) for rank in cards) - held[TWO]
            found.append(max(missing, sum(max(0, naturals[r] - longest[r]) for r in cards)))
    return min(found, default=None)


@lru_cache(maxsize=1)
def unseen(view):
    """All copies, less those in sight and those that a rival took and has not put down."""
    shown = [*view.hand, *view.discards, *(card for meld in view.table for card in meld)]
    taken = {name: Counter() for name in view.players if name != view.player}
    for event in view.events:
        if event.player in taken:
            taken[event.player] -= Counter(str(event.move).split())
            taken[event.player].update([str(event.taken)] if event.taken else [])
    shown += [Card.parse(text) for cards in taken.values() for text in cards.elements()]
    return Counter(dict.fromkeys(Rank, 4 * view.rules.decks)) - counted(shown)


def ending(game, player, option):
    """How things stand after the whole of an option."""
    game = game.copy()
    for move in option.moves[:-1]:
        game.apply(player, move)
    view, rank = game.view(player), option.moves[-1].card.rank
    held = counted(view.hand) - Counter([rank])
    return SimpleNamespace(
        option=option,
        held=held,
        rank=rank,
        taken=sum(getattr(move, "take_two", False) for move in option.moves),
        down=player in view.down,
        needed=needed(held, view),
        points=points(held, view),
        on_table={meld.rank for meld in view.table},
        wilds=Counter(meld.rank for meld in view.table for card in meld if card.is_wild),
        could_lay=[move for move in view.legal_moves if isinstance(move, GoDown | LayMeld)],
    )


def is_danger(view, details):
    rivals = {details["player"]} if "player" in details else view.down
    sizes = [view.hand_sizes[name] for name in rivals & view.down - {view.player}]
    return details["count"] in sizes and details["count"] <= 4


def twos_are_as_told(reason, view, best, worse, is_for_best):
    """Only a two that is in the hand can be kept or given up, and only one not taken is missed."""
    count, text, held = reason.details["count"], reason.text(), view.hand.count(TWO)
    if is_for_best:
        return count == best.held[TWO] and ("keep" not in text or count <= held)
    if "give up" in text and (worse.taken or count != held - worse.held[TWO]):
        return False
    if "could have taken" in text and (worse.taken or count > best.taken):
        return False
    return count == best.held[TWO] - worse.held[TWO]


def separates(reason, view, best, worse, is_for_best):
    """Whether a reason about a turn is true, and is a respect in which the best beats the other."""
    told, own = reason.details, best if is_for_best else worse
    # A reason about the discards is true only if each option keeps what the other throws.
    swapped = all(
        one.held[other.rank] == other.held[other.rank] + 1
        for one, other in [(best, worse), (worse, best)]
    )
    checks = {
        "down": lambda: best.down and not worse.down,
        "wait": lambda: worse.down and (not best.down or len(worse.on_table) > len(best.on_table)),
        "contract": lambda: (
            not (best.down or worse.down)
            and best.needed < worse.needed
            and told.get("needed", 0) == own.needed
        ),
        "twos": lambda: (
            best.held[TWO] > worse.held[TWO]
            and twos_are_as_told(reason, view, best, worse, is_for_best)
        ),
        "group": lambda: (
            swapped
            and rank_of(told) is own.rank
            and view.hand.count(own.rank) == own.held[own.rank] + 1
            and best.held[best.rank] + 1 < best.held[worse.rank]
            and told.get("count", best.held[worse.rank]) == best.held[worse.rank]
            and told.get("other", str(worse.rank)) == str(worse.rank)
            and (not is_for_best or ("other" in told) == bool(best.held[best.rank]))
        ),
        "table": lambda: (
            swapped
            and rank_of(told) is worse.rank
            and worse.rank in worse.on_table & best.on_table
            and best.rank not in best.on_table
        ),
        "bought": lambda: (
            swapped
            and view.buys_left[told["player"]]
            and any(
                (event.player, event.move) == (told["player"], Buy())
                and event.taken.rank is rank_of(told) is worse.rank
                for event in view.events
            )
        ),
        "points": lambda: (
            best.points < worse.points
            and told["count"] == (best.points if is_for_best else worse.points - best.points)
        ),
        "unseen": lambda: (
            swapped
            and (rank_of(told), rank_of(told, "other")) == (best.rank, worse.rank)
            and unseen(view)[best.rank] == told["count"] < told["other_count"]
            and unseen(view)[worse.rank] == told["other_count"]
        ),
    }
    return checks[reason.kind]()


def tables_differ(reason, best, worse):
    rank = rank_of(reason.details)
    if "twos" in reason.text():
        return worse.wilds[rank] > best.wilds[rank]
    return rank in worse.on_table - best.on_table


def is_risk(reason, view, best, others):
    told, text = reason.details, reason.text()
    if "other" in told:
        laid = [each for each in others if each.down]
        return (
            told["count"] == best.points
            and told["other"] in [each.points for each in laid]
            and ("Waiting" in text) != best.down
        )
    if "each two" in text:
        return best.held[TWO] and told["count"] == view.rules.points[TWO]
    return not best.down if "Bazonga" in text else best.could_lay


def holds_for_turn(reason, view, own, endings, shown):
    """Whether a reason is true. One for the best option must compare it with one that is shown."""
    told, best, totals = reason.details, endings[0], view.totals
    other = endings[:2][-1] if own is best else best
    checks = {
        "out": lambda: not own.held,
        "score": lambda: (
            not own.held
            and view.round_number == len(view.rules.rounds)
            and totals[told["player"]] == min(totals.values())
            and totals[view.player] - totals[told["player"]] == told["count"] > 0
        ),
        "forced": lambda: len(endings) == 1,
        "hand": lambda: (
            counted(Hand(told["cards"])) == own.held - other.held
            and counted(Hand(told["other"])) == other.held - own.held
        ),
        "sets": lambda: tables_differ(reason, best, endings[1] if own is best else own),
        "risk": lambda: own is best and is_risk(reason, view, best, shown),
        "close": lambda: (endings[1] if own is best else own).option.cost < 1,
        "danger": lambda: is_danger(view, told),
        "hopeless": lambda: (
            best.rank is TWO
            and told
            == {"needed": needed(counted(view.hand), view), "count": view.rules.points[TWO]}
        ),
        "held_back": lambda: any(
            move in best.could_lay
            and told.get("cards") == (str(move.meld) if isinstance(move, LayMeld) else None)
            and told["cost"] == other.option.cost
            for other in shown
            for move in other.option.moves
        ),
    }
    if reason.kind in checks:
        return checks[reason.kind]()
    if own is best:
        return any(separates(reason, view, best, other, True) for other in shown)
    return separates(reason, view, best, own, False)


def holds_for_buy(reason, view, options):
    """Whether a reason about a buy is true, and on the side of the best option."""
    told, rank, buys = reason.details, view.top_discard.rank, bool(options[0].moves)
    held, sets = counted(view.hand), [meld for meld in view.table if meld.rank is rank]
    bought, to_come = held + Counter([rank]), len(view.rules.rounds) - view.round_number
    before, after, left = needed(held, view), needed(bought, view), view.buys_left[view.player]

    def says(words):
        return words in reason.text()

    def helpful():
        return [each for each in Rank if needed(bought + Counter([each]), view) < after]

    checks = {
        "close": lambda: options[1].cost < 1,
        "contract": lambda: (
            view.player not in view.down
            and told.get("needed", 0) == (before if says("Without") else after)
            and (after < before) == (buys or says("helps") or says("completes"))
        ),
        "free": lambda: (
            not buys
            and all(needed(held + counted([card]), view) == 0 for card in Hand(told["cards"]))
        ),
        "cards": lambda: not buys and told == {"held": held.total(), "count": held.total() + 2},
        "risk": lambda: view.player not in view.down,
        "twos": lambda: rank is TWO and (buys or told["count"] == view.rules.points[TWO]),
        "table": lambda: (
            sets
            and (not says("win you a two") or sum(m.wild_count for m in sets) > held[rank])
            and (not says("until you have gone down") or view.player not in view.down)
        ),
        "group": lambda: (
            rank_of(told) is rank
            and told.get("count", 0) == held[rank]
            and (held[rank] if buys else not (sets or held[rank]))
        ),
        "unseen": lambda: buys and told["count"] == unseen(view)[rank] <= 3,
        "draw": lambda: (
            buys
            and told["count"] == sum(map(unseen(view).get, helpful(), [0] * 13))
            and told["unseen"] == unseen(view).total()
        ),
        "buys": lambda: (
            (told == {"buys": left, "rounds": to_come} and says("spare") == buys)
            if to_come
            else (says("last round") if buys else says("one buy") and left == 1)
        ),
        "price": lambda: not buys and told["count"] == view.rules.buy_cost,
        "points": lambda: (
            not buys and told == {"held": points(held, view), "count": points(bought, view)}
        ),
        "danger": lambda: not buys and is_danger(view, told),
    }
    return checks[reason.kind]()


def check_buy(view, advice):
    for option in advice.options:
        assert all(holds_for_buy(each, view, advice.options) for each in option.reasons), advice
    about_card_and_hand = {"contract", "twos", "table", "group", "points"}
    assert about_card_and_hand & {reason.kind for reason in advice.best.reasons}

    held, card = counted(view.hand), counted([view.top_discard])
    completes = view.player not in view.down and needed(held, view)
    completes = completes and needed(held + card, view) == 0
    assert ("completes your contract" in advice.text()) == bool(completes)


def check_text(advice):
    """Each option that is shown has a fact of its own, and names what it is compared with."""
    for option, heading, lines in blocks(advice):
        facts = [each.text() for each in option.reasons if each.kind not in {"close", "estimate"}]
        assert set(facts) & set(lines), advice.text()
        assert option is advice.best or "the best: " in heading
        assert not heading.startswith("0.0")
        for line in lines:
            if "little difference" in line:
                assert option is advice.best
                assert "instead of" in line


def check_risks(view, advice, best, endings):
    """Advice to hold the contract back gives both totals, Bazonga, and each rival near the end."""
    laid = next(each for each in endings if each.down)
    (_, _, lines), *_ = blocks(advice)
    told = " ".join(lines)
    assert laid.option.cost > 0
    assert re.search(rf"leaves {best.points} points? in your hand, against {laid.points} ", told)
    assert "you are Bazonga" in told
    near = {view.hand_sizes[name] for name in view.down if view.hand_sizes[name] <= 4}
    dangers = [each for each in advice.best.reasons if each.kind == "danger"]
    assert {each.details["count"] for each in dangers} == near
    assert all(each.text() in lines for each in dangers)


def check_turn(game, view, advice, knows_score):
    endings = [ending(game, view.player, option) for option in advice.options]
    in_text = [option for option, _, _ in blocks(advice)]
    best, shown = endings[0], [each for each in endings[1:] if each.option in in_text]
    for own in endings:
        for reason in own.option.reasons:
            assert holds_for_turn(reason, view, own, endings, shown), (str(view.hand), reason)

    kinds = [reason.kind for reason in advice.best.reasons]
    is_behind = knows_score and view.totals[view.player] > min(view.totals.values())
    assert ("out" in kinds) == (not best.held)
    if best.held:
        assert ("held_back" in kinds) == bool(best.could_lay)
    else:
        assert ("score" in kinds) == (is_behind and view.round_number == len(view.rules.rounds))
    if "held_back" in kinds:
        statement, why = advice.best.reasons[kinds.index("held_back") :][:2]
        assert why.kind in {"wait", "twos"}
        assert f"  {statement}\n  {why}" in advice.text()
        assert "risk" in kinds
        if not best.down:
            check_risks(view, advice, best, endings)


@cache
def positions():
    bots = {"Ann": ExpertBot(), "Ben": PairsBot(), "Cy": ExpertBot(), "Dee": RandomBot()}
    games = {SEED: play_game(bots, SEED), **{seed: house_game(seed) for seed in range(20, 26)}}
    games[4] = play_game(dict.fromkeys(["Ann", "Ben"], GreedyBot()), 4)
    return [
        (game.copy(), view) for seed, each in games.items() for game, view in decisions(each, seed)
    ]


def kinds_met(coach, chosen):
    met = set()
    for game, view in chosen:
        advice = coach(view)
        check_text(advice)
        if view.can_buy:
            check_buy(view, advice)
        else:
            check_turn(game, view, advice, knows_score=coach is advise)
        met |= {reason.kind for option in advice.options for reason in option.reasons}
    return met


@pytest.mark.slow
def test_every_reason_is_true_and_whatever_is_held_back_is_told_with_its_cost():
    assert kinds_met(advise, positions()) == {
        *("down", "wait", "held_back", "contract", "twos", "group", "table", "bought", "points"),
        *("unseen", "draw", "hopeless", "danger", "buys", "price", "out", "score", "close"),
        *("forced", "hand", "sets", "risk", "free", "cards"),
    }


def test_at_a_real_table_every_reason_is_true_and_needs_no_memory():
    starts = [
        (g, view) for g, view in positions() if view.can_buy or view.events[-1].move == Draw()
    ]
    met = kinds_met(at_a_real_table, starts[::3])
    assert met >= {"held_back", "contract", "group", "table", "points", "danger", "buys"}
    assert not met & {"unseen", "draw", "bought", "score"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "bots", [[GreedyBot()] * 3, [RandomBot(), PairsBot(), ExpertBot()]], ids=["greedy", "mixed"]
)
def test_every_reason_in_a_review_is_true_and_a_better_play_that_waits_names_its_risk(bots):
    game = play_game(dict(zip(["Ann", "Ben", "Cy"], bots, strict=True)), seed=4)
    waits = 0
    for player in ["Ann", "Ben"]:
        for mistake in review(game, player):
            then = game.at(mistake.index)
            view = then.view(player)
            if view.can_buy or mistake.reasons[0].kind == "out":
                continue
            advice = advise(view)
            best, *others = (ending(then, player, option) for option in advice.options)
            played = ending(then, player, attrs.evolve(advice.best, moves=mistake.played))
            for reason in mistake.reasons:
                if reason.kind == "risk":
                    assert is_risk(reason, view, best, [played, *others])
                else:
                    assert holds_for_turn(reason, view, played, [best, played], []), mistake
            could_go_down = best.could_lay and not best.down
            assert ("you are Bazonga" in mistake.text()) == bool(could_go_down)
            waits += bool(could_go_down)
    assert waits
