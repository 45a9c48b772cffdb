import copy
import json
import pickle

import attrs
import pytest

from bazonga import BazongaError, Code, Hand, Meld, RuleError, Scoreboard, validate_hand


@pytest.mark.parametrize(
    "call", [lambda: Hand.parse("x"), lambda: Meld.parse("6 9"), lambda: Scoreboard.load("absent")]
)
def test_errors_are_value_errors_and_pickle(call):
    with pytest.raises(BazongaError) as caught:
        call()
    error, twin = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, ValueError)
    assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))


def test_a_code_is_its_name_in_lower_case():
    for code in Code:
        assert code == f"{code}" == json.loads(json.dumps(code)) == code.name.lower()


def test_a_copy_of_a_violation_can_still_be_translated():
    (violation,) = validate_hand("7h 7h 7h").violations
    twins = [
        copy.deepcopy(violation),
        pickle.loads(pickle.dumps(violation)),
        attrs.evolve(violation, player="Ann"),
    ]
    for twin in twins:
        assert twin.text("it") == violation.text("it") != violation.message


def test_a_message_that_an_app_wrote_is_not_replaced_by_a_translation():
    (violation,) = validate_hand("7h 7h 7h").violations
    assert attrs.evolve(violation, message="Count again.").text("it") == "Count again."


def test_a_verdict_is_plain_data():
    verdict = validate_hand("7h 7h 7h")
    assert verdict.to_dict("it") == {
        "ok": False,
        "violations": [verdict.violations[0].to_dict("it")],
    }
    assert validate_hand("7h").to_dict() == {"ok": True, "violations": []}
    with pytest.raises(RuleError, match="no language"):
        validate_hand("7h").to_dict("xx")
