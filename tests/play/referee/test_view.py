import io
import json
import pickle
import random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bazonga import (
    LANGUAGES,
    BazongaError,
    Card,
    Hand,
    Meld,
    ParseError,
    RoundSpec,
    RuleError,
    Rules,
)
from bazonga.play import (
    Buy,
    Discard,
    Draw,
    Event,
    Game,
    GreedyBot,
    Host,
    LayOff,
    Phase,
    RoundEnd,
    View,
    advise,
    parse_move,
)
from tests import strategies
from tests.helpers import DATA, codes, edited, paths, refused
from tests.play.helpers import all_cards_are_there, play, play_randomly, random_move, stacked


def story(bens_other_cards="9c 9d", hidden="Qc 5c Ac"):
    """Each game in a few turns of a round, of which only Ben sees the given cards."""
    first, second, third = hidden.split()
    game = stacked(
        "3c 4c 6c 8c Tc Jc", f"7h 7s 2c 7d {bens_other_cards}", f"Jd {first} Kc {second} {third}"
    )
    yield game
    for player, text in [
        ("Ben", "draw"),
        ("Ben", "go down 7h 7s 2"),
        ("Ben", "lay off 7 on 0 taking a two"),
        ("Ben", "discard 2"),
        ("Ann", "draw"),
        ("Ann", "discard K"),
        ("Ben", "buy"),
        ("Ben", "draw"),
    ]:
        game.apply(player, parse_move(text))
        yield game


@pytest.mark.parametrize("player", ["Ann", None])
def test_hidden_cards_leave_no_trace_in_a_view(player):
    for one, other in zip(story(), story("2d Ah", "8d 2h 7d"), strict=True):
        view, twin = one.view(player), other.view(player)
        assert one.view("Ben") != other.view("Ben")
        assert (view, hash(view), repr(view)) == (twin, hash(twin), repr(twin))
        assert every_form(view) == every_form(twin)
        assert all_that_a_host_shows(one, player) == all_that_a_host_shows(other, player)


def all_that_a_host_shows(game, player):
    """The screens, the narration, and Ann's refusals, which name cards that may be hidden."""
    hosts = [Host(game), Host(game, {"Ben": GreedyBot()})]
    shown = [host.to_dict(player, language) for host in hosts for language in LANGUAGES]
    shown += [game.narrate(0, language) for language in LANGUAGES]
    for first in ["draw", "buy", "discard 3"]:
        for card in ["Qc", "5c", "Ac", "9c", "8d", "2h", "7d"]:
            script = [first, f"discard {card}", "lay A A A"]
            with pytest.raises(RuleError) as caught:
                hosts[0].submit_all("Ann", map(parse_move, script))
            shown.append([violation.to_dict() for violation in caught.value.violations])
    return shown


def every_form(view):
    guess = Game.from_view(view, seed=1)
    forms = [view.to_json(), view.to_dict(), repr(view), view.drawn]
    return [*forms, pickled(view), guess.to_json(), pickled(guess)]


def pickled(value):
    """A pickle that does not depend on which equal parts are the same object."""
    file = io.BytesIO()
    pickler = pickle.Pickler(file)
    pickler.fast = True
    pickler.dump(value)
    return file.getvalue()


@pytest.mark.parametrize("player", ["Ann", None])
def test_the_end_of_a_round_gives_away_nothing_of_the_next(player):
    """The second deals of two records differ in Ben's hand and in the pile."""
    game = stacked("3c 4c Kc", "7h 7s 2c", "Jd 7d")
    play(game, "draw; go down 7 7 7; discard 2; draw")
    game.apply("Ann", game.legal_moves("Ann")[-1])
    play(game, "draw")
    deck = json.loads(game.to_json())["shuffles"][1][0].split()
    deck[3:6], deck[8:] = deck[-3:], [*deck[8:-3], *deck[3:6]][::-1]
    other = Game.from_json(edited(game.to_json(), ["shuffles", 1, 0], " ".join(deck)))
    game = Game.from_json(game.to_json())
    assert game.view("Ben").drawn != other.view("Ben").drawn
    assert game.view(player).last_round.result.went_out == "Ben"
    assert every_form(game.view(player)) == every_form(other.view(player))
    assert all_that_a_host_shows(game, player) == all_that_a_host_shows(other, player)


def test_a_player_sees_the_card_last_drawn_in_this_round():
    drawn = [(game.view("Ann").drawn, game.view("Ben").drawn) for game in story()]
    assert [" ".join(str(card or "-") for card in pair) for pair in drawn] == [
        *("- -", "- Qc", "- Qc", "- Qc", "- Qc", "Kc Qc", "Kc Qc", "Kc 5c", "Kc Ac")
    ]
    *_, game = story()
    game.view("Ben")
    game.undo()
    assert (str(game.view("Ben").drawn), game.view(None).drawn) == ("5c", None)


def test_a_view_tells_how_the_last_round_ended():
    game = stacked("3c 4c Kc", "7h 7s 2c", "Jd 7d")
    play(game, "draw; go down 7 7 7")
    assert game.view("Ben").last_round is None
    outcome = play(game, "discard 2")
    end = RoundEnd(outcome.round_result, outcome.final_hands, (Meld("7d 7h 7s"),), Card.parse("2c"))
    assert (game.view("Ben").last_round, game.view("Ben").drawn) == (end, None)
    assert play_randomly(game.copy(), random.Random(1)).view(None).last_round.result.number == 2
    game.undo()
    assert game.view(None).last_round is None


FORMAT_2 = (DATA / "view-format-2.json").read_text()


def test_format_2_opens_for_good():
    view = View.from_json(FORMAT_2)
    assert (view.totals, view.rules.buy_cost) == ({"Ann": 110, "Ben": 168, "Cy": 161}, 20)
    assert (str(view.drawn), str(view.last_round.discard)) == ("6c", "4s")
    assert view.last_round.hands["Cy"] == Hand("4s 7s Th Ts Jc")
    assert View.from_json(view.to_json()).to_dict() == view.to_dict()


def test_the_card_drawn_and_the_last_round_are_kept_by_a_guess_and_by_saving():
    game = Game.from_json((DATA / "game-format-1.json").read_text())
    view = next(view for view in map(game.view, game.players) if view.drawn)
    guess = Game.from_view(view)
    for same in [guess, guess.copy(), guess.at(0), pickle.loads(pickle.dumps(guess))]:
        assert same.view(view.player).to_dict() == view.to_dict()
    assert View.from_json(view.to_json()).to_dict() == view.to_dict()


@pytest.mark.parametrize(
    "change",
    [
        lambda board: board.leave("Cy"),
        lambda board: board.enter("Cy", 10),
        lambda board: board.adjust("Cy", 5),
        lambda board: board.set_dealer("Cy"),
        lambda board: board.reseat(["Ben", "Ann", "Cy"]),
        lambda board: board.end_early(),
    ],
)
def test_a_scoreboard_that_no_refereed_game_has_is_refused(change):
    board = Game.from_view(View.from_json(FORMAT_2)).scoreboard
    change(board)
    with pytest.raises(ParseError, match="scoreboard is not that of a refereed game"):
        View.from_json(edited(FORMAT_2, ["scoreboard"], json.loads(board.to_json())))


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["phase"], "over", "phase does not fit"),
        (["turn"], None, "phase does not fit"),
        (["player"], None, "drawn does not agree"),
        (["last_round", "hands", "Cy"], ["4s"], "hands.Cy does not agree"),
        (["last_round", "result", "went_out"], "Cy", "result does not agree"),
        (["last_round", "discard"], "3c", "last_round: The decks hold only two 3c"),
    ],
)
def test_parts_of_a_view_that_disagree_are_refused(path, value, words):
    with pytest.raises(BazongaError, match=words):
        View.from_json(edited(FORMAT_2, path, value))


def test_a_view_shows_what_all_saw():
    *_, game = story()
    view = game.view("Ann")
    assert view.events[:1] + view.events[2:] == (
        Event("Ben", Draw()),
        Event("Ben", parse_move("lay off 7d on 0 taking a two"), taken=Card.parse("2c")),
        Event("Ben", Discard("2c")),
        Event("Ann", Draw()),
        Event("Ann", Discard("Kc")),
        Event("Ben", Buy(), taken=Card.parse("Kc")),
        Event("Ben", Draw()),
    )
    assert (view.down, view.top_discard, view.phase) == ({"Ben"}, Card.parse("2c"), "play")
    assert (view.hand_sizes, view.buys_left) == ({"Ann": 6, "Ben": 6}, {"Ann": 6, "Ben": 5})
    assert (game.view(None).hand, game.view(None).legal_moves) == (Hand(), ())


@pytest.mark.parametrize("players", [2, 9])
def test_a_guessed_game_fits_the_view_in_every_phase(players):
    rng = random.Random(players)
    game = Game([*"ABCDEFGHI"[:players]], 1, Rules(max_laps=9, rounds=Rules().rounds[:2]))
    while True:
        view = game.view(rng.choice([None, *game.players]))
        guess = Game.from_view(View.from_json(view.to_json()), seed=1)
        assert guess.view(view.player) == view
        assert (guess.scoreboard, all_cards_are_there(guess)) == (game.scoreboard, True)
        if game.is_over:
            return
        player, move = random_move(game, rng)
        guess = Game.from_view(game.view(player), seed=1)
        ended = guess.apply(player, move).round_result
        assert bool(game.apply(player, move).round_result) == bool(ended)


def test_a_guess_keeps_known_cards_in_place_and_deals_the_rest():
    *_, game = story()
    hands = [Game.from_view(game.view("Ann"), seed).view("Ben").hand for seed in [*range(20), 0]]
    assert all("Kc" in hand for hand in hands)
    assert (len(set(hands)), hands[0]) == (20, hands[-1])


def test_a_guessed_pile_holds_only_what_was_shuffled_into_it():
    game = Game([*"ABCDEFGHI"], seed=1)
    for _ in range(5):
        play(game, "draw")
        game.apply(game.turn, game.legal_moves(game.turn)[-1])
    view = game.view(game.turn)
    for seed in range(10):
        guess = Game.from_view(view, seed)
        drawer = view.events[-1].player
        if view.top_discard not in view.events[-2].reshuffled:
            assert any(card in view.events[-2].reshuffled for card in guess.view(drawer).hand)
        play(guess, "draw")
        (drawn,) = guess.view(view.player).hand - view.hand
        assert drawn in view.events[-2].reshuffled


def test_a_guessed_game_plays_on_and_is_saved_like_any_other():
    *_, game = story()
    guess = play_randomly(Game.from_view(game.view("Ann")), random.Random(1), 3)
    loaded = Game.from_json(guess.to_json())
    assert (len(loaded.history), loaded.view("Ben")) == (3, guess.view("Ben"))
    assert guess.view("Ann").events[:8] == game.view("Ann").events
    assert play_randomly(loaded, random.Random(1)).is_over


BENS = [*story()][-1].view("Ben")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"hand": Hand("7h 7h 3c 4c 6c 8c")}, "decks do not hold"),
        ({"hand": Hand("Kh " * 12), "hand_sizes": {"Ann": 6, "Ben": 12}}, "decks do not hold"),
        ({"hand": Hand()}, "not of the size"),
        ({"player": None, "drawn": None}, "not of the size"),
        ({"draw_pile_size": 3}, "do not add up"),
        ({"draw_pile_size": 10**9}, "do not add up"),
        ({"hand_sizes": {"Ann": 0, "Ben": 6}}, "do not add up"),
        ({"table_owners": ()}, "owners"),
        ({"table_owners": ("Ben", "Ben")}, "owners"),
        ({"events": BENS.events[2:]}, "owners"),
        ({"events": BENS.events[:-1]}, "turn does not follow"),
        ({"phase": Phase.OVER}, "phase"),
        ({"turn": "Ann"}, "hand's size"),
        ({"player": "Ann", "hand": Hand("Kc Kc 3c 4c 6c 8c")}, "elsewhere"),
        ({"legal_moves": (LayOff("7d", 99), *BENS.legal_moves)}, "legal moves"),
        ({"legal_moves": (*BENS.legal_moves, Discard("3"))}, "legal moves"),
        ({"legal_moves": BENS.legal_moves[1:]}, "legal moves"),
        ({"player": None, "drawn": None, "hand": Hand()}, "legal moves"),
    ],
)
def test_a_view_that_no_game_fits_is_neither_loaded_nor_played(changes, words):
    view = attrs.evolve(BENS, **changes)
    with refused("impossible_position", saying=words):
        Game.from_view(view)
    with pytest.raises(ParseError, match=words) as caught:
        View.from_json(view.to_json())
    assert codes(caught.value) == ["impossible_position"]


def test_a_view_with_other_names_or_too_small_a_contract_is_refused():
    with refused("impossible_position", saying="names"):
        Game.from_view(attrs.evolve(BENS, turn="Cy"))
    rules = attrs.evolve(BENS.rules, rounds=[RoundSpec((3, 3))])
    with refused("impossible_position", saying="without the contract"):
        Game.from_view(attrs.evolve(BENS, rules=rules))


def test_a_view_may_list_more_moves_than_the_referee_if_they_are_legal():
    view = attrs.evolve(BENS, legal_moves=(*BENS.legal_moves, Discard("Kc")))
    assert View.from_json(view.to_json()) == view


@pytest.mark.parametrize("kind", [View, Game, Host])
def test_data_for_a_screen_is_told_from_a_save(kind):
    for data in [BENS.to_dict(), Host(Game(["Ann", "Ben"])).to_dict("Ann")]:
        with pytest.raises(ParseError, match=r"data for a screen.*to_json"):
            kind.from_json(json.dumps(data))


def test_a_subclass_of_view_loads_as_itself():
    class Mine(View):
        pass

    assert type(Mine.from_json(BENS.to_json())) is Mine


@pytest.mark.slow
def test_whatever_view_loads_after_an_edit_can_be_advised_on():
    text = BENS.to_json()
    values = [None, 0, 1, 99, "Ann", "Ben", "2c", "K", "buy", "draw", "lay off 7d on 99", [], ""]
    loaded = 0
    for path in paths(text):
        for value in values:
            try:
                view = View.from_json(edited(text, path, value))
                assert advise(view).text()
            except BazongaError:
                continue
            loaded += 1
    assert loaded > 10


SAVED = [*story()][-1].view("Ann").to_json()


def test_the_json_serves_a_client_and_is_checked():
    assert json.loads(SAVED)["buys_left"] == {"Ann": 6, "Ben": 5}
    with pytest.raises(ParseError, match="can_buy does not agree"):
        View.from_json(edited(SAVED, ["can_buy"], True))


@given(st.sampled_from(paths(SAVED)), strategies.json_values)
def test_any_edit_gives_a_playable_view_or_a_bazonga_error(path, value):
    try:
        game = Game.from_view(View.from_json(edited(SAVED, path, value)), seed=1)
    except BazongaError:
        return
    assert all_cards_are_there(play_randomly(game, random.Random(1), 200))


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("draw_pile_size", -1, "draw_pile_size must not be negative"),
        ("turn", "Cy", "turn must be 'Ann' or 'Ben'"),
    ],
)
def test_a_value_that_no_view_can_have_is_named(key, value, cause):
    text = Game(["Ann", "Ben"], seed=1).view("Ann").to_json()
    with pytest.raises(ParseError, match=cause):
        View.from_json(edited(text, [key], value))
