import copy
import json
import pickle
import traceback

import attrs
import pytest

from bazonga import (
    LANGUAGES,
    BazongaError,
    Card,
    Code,
    Hand,
    Meld,
    ParseError,
    RuleError,
    Rules,
    Scoreboard,
    validate_hand,
)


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


@pytest.mark.parametrize(
    "call",
    [
        lambda: Scoreboard(["Ann", "Ben"]).record_buy("\ud83d"),
        lambda: Scoreboard(["Ann", "\ud83d"]),
        lambda: Rules.from_dict({"points": {"\ud83d": 1}}),
        lambda: Rules.from_dict({"\ud83d": 1}),
        lambda: Scoreboard.load("\udc80"),
        lambda: validate_hand("\ud83d"),
        lambda: validate_hand("K").text("\ud83d"),
    ],
)
def test_every_message_and_detail_can_be_encoded(call):
    with pytest.raises(BazongaError) as caught:
        call()
    for language in LANGUAGES:
        data = [each.to_dict(language) for each in caught.value.violations]
        assert b"\\ud" in json.dumps([str(caught.value), data], ensure_ascii=False).encode()


@pytest.mark.parametrize("name", ["it", "IT", "it-IT", "it_CH", "it.UTF-8", "it_IT.UTF-8@euro"])
def test_a_language_is_a_tag_or_the_name_of_a_locale(name):
    assert Card("K").text(name) == "re"
    assert Card("K").text("C.UTF-8") == "king"


@pytest.mark.parametrize("name", ["it-IT,it;q=0.9", "it,en", "it-", "it-IT en", ""])
def test_a_list_of_languages_is_refused(name):
    with pytest.raises(RuleError, match="There is no language"):
        Card("K").text(name)


@pytest.mark.parametrize("kind", [BazongaError, ParseError, RuleError])
def test_every_error_is_made_the_same_way_and_named_by_its_public_module(kind):
    violations = validate_hand("7h 7h 7h").violations
    error = pickle.loads(pickle.dumps(kind(violations)))
    assert (error.violations, str(error)) == (violations, violations[0].message)
    assert traceback.format_exception_only(kind("No.")) == [f"bazonga.{kind.__name__}: No.\n"]


def test_a_number_too_long_to_write_is_a_detail_in_words():
    with pytest.raises(RuleError) as caught:
        Rules(decks=10**5000)
    assert '"value": "a huge number"' in json.dumps(caught.value.violations[0].to_dict())
