"""Each reason is checked against the position, worked out again from the public view."""

from collections import Counter
from types import SimpleNamespace

from bazonga import Card, Rank, cards_needed
from bazonga.play import Buy, ExpertBot, RandomBot, advise, play_game
from benchmarks.yardstick import PairsBot
from tests.play.coach.helpers import decisions, house_game


def rank_of(details, key="rank"):
    return Card.parse(details[key]).rank


def needed(hand, view):
    return cards_needed(hand, view.spec, rules=view.rules)


def unseen(view, rank):
    """All copies, less those in sight and those that a rival took and has not put down."""
    shown = [*view.hand, *view.discards, *(card for meld in view.table for card in meld)]
    taken = {name: Counter() for name in view.players if name != view.player}
    for event in view.events:
        if event.player in taken:
            taken[event.player] -= Counter(str(event.move).split())
            taken[event.player].update([str(event.taken)] if event.taken else [])
    shown += [Card.parse(text) for cards in taken.values() for text in cards.elements()]
    return 4 * view.rules.decks - sum(card.rank is rank for card in shown)


def ending(game, player, option):
    game = game.copy()
    for move in option.moves[:-1]:
        game.apply(player, move)
    view, card = game.view(player), option.moves[-1].card
    hand = view.hand - card
    return SimpleNamespace(
        hand=hand,
        rank=card.rank,
        held=view.hand.count(card.rank),
        down=player in view.down,
        needed=needed(hand, view),
        twos=hand.count(Rank.TWO),
        points=sum(view.rules.points[card.rank] for card in hand),
        fits=card.rank in [meld.rank for meld in view.table],
    )


def is_danger(view, details):
    name = details["player"]
    return name in view.down - {view.player} and view.hand_sizes[name] == details["count"]


def separates(reason, view, best, worse, is_for_best):
    """Whether a reason about a turn is true, and a respect in which the best beats the other."""
    told, own = reason.details, best if is_for_best else worse
    checks = {
        "down": lambda: best.down and not worse.down,
        "wait": lambda: worse.down and not best.down and best.needed == 0,
        "contract": lambda: best.needed < worse.needed and told.get("needed", 0) == own.needed,
        "twos": lambda: 0 < best.twos - worse.twos * (not is_for_best) == told["count"],
        "group": lambda: (
            best.held < worse.held == told.get("count", worse.held) and rank_of(told) is own.rank
        ),
        "table": lambda: worse.fits and not best.fits and rank_of(told) is worse.rank,
        "bought": lambda: any(
            (event.player, event.move) == (told["player"], Buy())
            and event.taken.rank is rank_of(told) is worse.rank
            for event in view.events
        ),
        "points": lambda: (
            best.points < worse.points
            and told["count"] == (best.points if is_for_best else worse.points - best.points)
        ),
        "unseen": lambda: (
            (rank_of(told), rank_of(told, "other")) == (best.rank, worse.rank)
            and unseen(view, best.rank) == told["count"] < told["other_count"]
            and unseen(view, worse.rank) == told["other_count"]
        ),
        "hopeless": lambda: best.rank is Rank.TWO and told["needed"] == needed(view.hand, view),
        "danger": lambda: is_danger(view, told),
    }
    return checks[reason.kind]()


def supports(reason, view, buys):
    """Whether a reason about a buy is true, and on the side of the best option."""
    told, card = reason.details, view.top_discard
    before, after = needed(view.hand, view), needed(view.hand + card, view)
    checks = {
        "contract": lambda: (after < before) == buys and told.get("needed", 0) == after,
        "twos": lambda: buys and card.is_wild,
        "table": lambda: buys and any(m.rank is card.rank and m.wild_count for m in view.table),
        "group": lambda: buys and told["count"] == view.hand.count(card.rank),
        "unseen": lambda: buys and told["count"] == unseen(view, card.rank),
        "buys": lambda: (
            told.get("rounds", 0) == len(view.rules.rounds) - view.round_number
            and told.get("buys") in {None, view.buys_left[view.player]}
            and (buys or told["rounds"] > 0)
        ),
        "price": lambda: not buys and told["count"] == view.rules.buy_cost,
        "points": lambda: not buys,
        "danger": lambda: not buys and is_danger(view, told),
    }
    return checks[reason.kind]()


def facts(option):
    return [r for r in option.reasons if r.kind not in {"close", "estimate", "forced", "out"}]


def check_turn(game, view, options):
    best, *others = (ending(game, view.player, option) for option in options)
    assert (options[0].reasons[0].kind == "out") == (not best.hand)
    for reason in facts(options[0]):
        assert any(separates(reason, view, best, other, True) for other in others), reason
        if reason.kind == "points":
            assert best.points <= others[0].points
    for option, worse in zip(options[1:], others, strict=True):
        for reason in facts(option):
            assert separates(reason, view, best, worse, False), reason


def test_every_reason_is_true_and_agrees_with_the_ranking():
    bots = {"Ann": ExpertBot(), "Ben": PairsBot(), "Cy": ExpertBot(), "Dee": RandomBot()}
    games = {1: play_game(bots, 1), **{seed: house_game(seed) for seed in range(20, 26)}}
    met = set()
    for seed, finished in games.items():
        for game, view in decisions(finished, seed):
            options = advise(view).options
            if view.can_buy:
                for reason in facts(options[0]) + facts(options[1]):
                    assert supports(reason, view, buys=bool(options[0].moves)), reason
            else:
                check_turn(game, view, options)
            met |= {reason.kind for option in options for reason in facts(option)}
    assert met == {
        *("down", "wait", "contract", "twos", "group", "table", "bought", "points", "unseen"),
        *("hopeless", "danger", "buys", "price"),
    }
