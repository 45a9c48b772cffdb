import json
import pickle

import pytest

from bazonga import BazongaError, Code, Hand, Meld, Scoreboard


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
