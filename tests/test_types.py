"""Plain data is what its types say. Run this module to renew the JSON Schemas made from them."""

import json
from functools import cache
from typing import get_type_hints

import jsonschema
import pytest
from pydantic import TypeAdapter
from typing_extensions import is_typeddict

from bazonga import Meld, Rules, Season, types, validate_hand
from bazonga.play import GreedyBot as Bot
from bazonga.play import Host, advise, best_play, parse_move, review, simulate
from tests.helpers import ROOT, night, played
from tests.released import v0_1, v0_2
from tests.test_public_api import public_classes

SCHEMAS = {"board-data": types.ScoreboardData, "violation": types.ViolationData}


def schema_file(name):
    return ROOT / "docs" / f"{name}.schema.json"


def made_schema(name):
    text = json.dumps(TypeAdapter(SCHEMAS[name]).json_schema())
    # This only repeats the default, and older versions of pydantic leave it out.
    schema = json.loads(text.replace('"additionalProperties": true, ', ""))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


@cache
def examples():
    """A value of each class that has plain data."""
    board, game, view = night(), v0_2.game(), v0_2.view()
    season, verdict, advice = Season([played(), board]), validate_hand("7h 7h 7h"), advise(view)
    return [
        *(Meld("2 2 2 as K"), Rules(max_laps=None), *Rules().settings(), verdict),
        *(*verdict.violations, board, played(), board.occasion, *board.results, *board.standings),
        *(*board.adjustments, *board.history, season, *season.standings, *season.records),
        *(season.head_to_head("Ann", "Ben"), *map(parse_move, v0_1.MOVES)),
        *(view, *view.events, view.last_round, Host(game), *game.narrate()),
        *(best_play("5 5 5 K", Rules().round(1)), advice, *advice.options),
        *(reason for option in advice.options for reason in option.reasons),
        *(*review(game, "Ann"), simulate({"A": Bot(), "B": Bot()}, 1, seed=1)),
    ]


def assert_is_exactly(kind, data):
    """pydantic refuses a missing key or a wrong type, and drops an unknown key."""
    assert (
        TypeAdapter(kind).validate_python(data, strict=True) == data == json.loads(json.dumps(data))
    )


@pytest.mark.parametrize(
    "kind",
    [kind for kind in public_classes() if hasattr(kind, "to_dict")],
    ids=lambda k: k.__name__,
)
def test_plain_data_is_of_its_declared_type(kind):
    declared = get_type_hints(kind.to_dict)["return"]
    assert is_typeddict(declared)
    assert getattr(types, declared.__name__) is declared
    values = [value for value in examples() if type(value) is kind]
    assert values
    for value in values:
        assert_is_exactly(declared, value.to_dict("Ann") if kind is Host else value.to_dict())


def test_records_are_of_their_declared_type():
    board = night()
    assert get_type_hints(board.to_records)["return"] == list[types.ScoreRecordData]
    assert_is_exactly(list[types.ScoreRecordData], board.to_records())


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_schema_is_in_step_with_its_type(name):
    assert json.loads(schema_file(name).read_text()) == made_schema(name)


def test_the_schemas_accept_real_data_and_refuse_other_data():
    board, violation = (json.loads(schema_file(name).read_text()) for name in SCHEMAS)
    jsonschema.validate(night().to_dict("it"), board)
    jsonschema.validate(validate_hand("7h 7h 7h").violations[0].to_dict(), violation)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(night().to_dict() | {"totals": {"Ann": "12"}}, board)


if __name__ == "__main__":
    for name in SCHEMAS:
        schema_file(name).write_text(json.dumps(made_schema(name), indent=2) + "\n")
