import json

import jsonschema
import pytest
from hypothesis import given, settings
from pydantic import BaseModel, TypeAdapter, ValidationError

from bazonga import Card, Hand, Meld, RoundSpec, Rules
from tests import strategies
from tests.helpers import run_python

ADAPTERS = {kind: TypeAdapter(kind) for kind in [Card, Hand, Meld, RoundSpec, Rules]}
PLAIN = [
    (Card("Qh"), "Qh"),
    (Hand("K 7h"), ["7h", "K"]),
    (Meld("2 2 2 as K"), {"rank": "K", "cards": ["2", "2", "2"]}),
    (RoundSpec(3, 4), [3, 4]),
    (Rules(decks=3), Rules(decks=3).to_dict()),
]


@given(strategies.values)
@settings(max_examples=60)
def test_each_value_survives_json(value):
    adapter = ADAPTERS[type(value)]
    text = adapter.dump_json(value)
    assert adapter.validate_json(text) == adapter.validate_json(text, strict=True) == value
    assert adapter.validate_python(value) is value


@pytest.mark.parametrize(("value", "plain"), PLAIN)
def test_the_plain_form_is_that_of_to_dict_and_fits_the_schema(value, plain):
    adapter = ADAPTERS[type(value)]
    assert adapter.dump_python(value) == json.loads(adapter.dump_json(value)) == plain
    assert adapter.validate_python(plain) == value
    for mode in ["validation", "serialization"]:
        schema = jsonschema.Draft202012Validator(adapter.json_schema(mode=mode))
        assert (schema.is_valid(plain), schema.is_valid(7)) == (True, False)


def test_house_rules_may_leave_keys_out_and_are_written_whole():
    adapter = ADAPTERS[Rules]
    assert adapter.validate_python({"decks": 3}) == Rules(decks=3)
    jsonschema.validate({"decks": 3}, adapter.json_schema())
    assert not jsonschema.Draft202012Validator(adapter.json_schema()).is_valid({"deks": 3})
    assert adapter.json_schema(mode="serialization")["required"] == list(Rules().to_dict())


@pytest.mark.parametrize(
    ("kind", "data", "code", "words"),
    [
        (Card, "Qx", "unreadable_cards", "Cannot read 'Qx'"),
        (Card, "{reason}", "unreadable_cards", "'{reason}'"),
        (Card, 12, "damaged_data", "Card must be text"),
        (Hand, "K 7", "damaged_data", "Hand must be a list"),
        (Hand, ["K", None], "damaged_data", "Hand[1] must be text"),
        (Hand, ["K"] * 5_001, "too_large", "5000 items at most"),
        (Meld, {"rank": "6", "cards": ["6", "6", "7"]}, "mixed_ranks", "one rank"),
        (Meld, {"rank": "6h", "cards": ["6", "6", "6"]}, "damaged_data", "without a suit"),
        (Meld, {"cards": ["6", "6", "6"]}, "damaged_data", "lacks 'rank'"),
        (RoundSpec, [2], "bad_setting", "from 3 to 100"),
        (RoundSpec, [True], "damaged_data", "whole number"),
        (Rules, {"deks": 3}, "damaged_data", "unknown key 'deks'"),
        (Rules, {"decks": 0}, "bad_setting", "from 1 to 10"),
    ],
    ids=range(13),
)
def test_bad_data_is_a_validation_error_with_our_code(kind, data, code, words):
    with pytest.raises(ValidationError) as caught:
        ADAPTERS[kind].validate_python(data)
    (error,) = json.loads(json.dumps(caught.value.errors()))
    assert error["type"] == code
    assert words in error["msg"]


@pytest.mark.parametrize("junk", [None, True, -1, 2.5, float("nan"), "", "\ud83d", [], [[]], {}])
def test_no_data_raises_another_error(junk):
    inside = [{"rank": junk, "cards": junk}, {"rounds": junk}, {"points": junk}, {1: junk}]
    for kind, adapter in ADAPTERS.items():
        for data in [junk, [junk], object(), b"K", *inside]:
            try:
                value = adapter.validate_python(data)
            except ValidationError:
                continue
            assert type(value) is kind


def test_values_work_in_unions_as_keys_and_as_defaults():
    class Table(BaseModel):
        plays: list[Card | Hand | Meld | int]
        owners: dict[Card, str]
        rules: Rules = Rules()
        spec: RoundSpec | None = None

    table = Table(plays=[Hand("K"), Card("K"), Meld("K K K"), 7], owners={"Qh": "Ann"})
    assert table.model_dump()["plays"] == [["K"], "K", {"rank": "K", "cards": ["K"] * 3}, 7]
    assert Table.model_validate_json(table.model_dump_json()) == table
    assert Table.model_json_schema()["properties"]["rules"]["default"] == Rules().to_dict()


def test_the_library_does_not_import_pydantic():
    program = "import sys, bazonga; bazonga.Hand('K').to_svg(); print(*sys.modules)"
    loaded = run_python("-c", program).stdout.split()
    assert "bazonga.hand" in loaded
    assert not {"pydantic", "pydantic_core"} & set(loaded)
