import copy
import json
import pickle

import attrs
import pytest

from bazonga import BazongaError, Code, Hand, Meld, RuleError, Scoreboard, Violation, validate_hand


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


def test_a_violation_has_only_its_public_fields():
    (violation,) = validate_hand("7h 7h 7h").violations
    fields = attrs.asdict(violation)
    assert list(fields) == ["code", "message", "player", "round", "line", "details"]
    assert Violation(**fields) == violation
    for twin in copy.deepcopy(violation), pickle.loads(pickle.dumps(violation)):
        assert twin.text("it") == violation.text("it") != violation.message


def test_a_verdict_is_plain_data():
    verdict = validate_hand("7h 7h 7h")
    assert verdict.to_dict("it") == {
        "ok": False,
        "violations": [verdict.violations[0].to_dict("it")],
    }
    assert validate_hand("7h").to_dict() == {"ok": True, "violations": []}
    with pytest.raises(RuleError, match="no language"):
        validate_hand("7h").to_dict("xx")
