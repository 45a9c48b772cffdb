import re

import pytest

from bazonga import LANGUAGES, ROUNDS, RoundSpec, Scoreboard, taunt, validate_hand, validate_meld
from tests import catalogues
from tests.helpers import english_in, refused, run_python

TRANSLATED = [language for language in LANGUAGES if language != "en"]
PLACEHOLDER = re.compile(r"\{(\w+)[^}]*\}")
# Words that Italian has as they are.
SAME_IN_ITALIAN = {"", "round", "bazonga", "bot", "set"}


def forms(message):
    """The English and the translated forms, each as a tuple."""
    return (
        (message.id, message.string) if message.pluralizable else ((message.id,), (message.string,))
    )


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_has_each_sentence_with_the_same_placeholders(language):
    catalogue = catalogues.read(language)
    messages = [message for message in catalogue if message.id]
    assert {message.id for message in messages} == {m.id for m in catalogues.template() if m.id}
    for message in messages:
        english, translated = forms(message)
        assert all(translated), message.id
        assert not message.fuzzy, message.id
        assert len(translated) == (catalogue.num_plurals if message.pluralizable else 1)
        # A singular may leave its count out.
        free = {"count"} if message.pluralizable else set()
        wanted = set(PLACEHOLDER.findall(english[-1]))
        assert all(set(PLACEHOLDER.findall(form)) | free == wanted | free for form in translated), (
            message.id
        )


def test_no_italian_is_left_in_english():
    for message in filter(lambda m: m.id and "short=" not in m.id, catalogues.read("it")):
        english, translated = forms(message)
        for form in translated:
            words = PLACEHOLDER.sub("", form)
            assert not english_in(re.sub(r"(?<!\w)'[^']*'", "", words)), form
            assert form not in english or set(re.split(r"\W+", words.lower())) <= SAME_IN_ITALIAN, (
                form
            )


def test_contracts_have_the_plurals_of_italian():
    assert [spec.text("it") for spec in ROUNDS[:2]] == ["due set di tre", "un set di quattro"]
    assert RoundSpec((3, 3, 20)).text("it") == "due set di tre e un set di 20"
    assert (
        validate_meld("K").text("it") == "Un set richiede almeno tre carte, ma K ha solo una carta."
    )


def test_a_language_may_have_a_region_but_must_be_known():
    assert LANGUAGES[0] == "en"
    assert {ROUNDS[0].text(tag) for tag in ["it", "IT", "it-IT", "it_CH"]} == {"due set di tre"}
    assert ROUNDS[0].text("en-GB") == str(ROUNDS[0])
    for tag in ["xx", "", "../it", "italian"]:
        with refused("bad_setting", saying="no language"):
            validate_hand("K").text(tag)
    with pytest.raises(TypeError, match="language must be"):
        ROUNDS[0].text(None)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["{0}", "%s", "{player}", r"\1"])
def test_a_name_comes_through_as_typed(language, name):
    board = Scoreboard([name, "Ben"])
    board.record_buy(name)
    assert name in board.undo().text(language)
    lines = [taunt(name, language, variant=variant) for variant in range(-8, 8)]
    assert (len(set(lines)), lines[8]) == (8, taunt(name, language))
    assert all(name in line for line in lines)


def test_english_opens_no_catalogue():
    program = (
        "import sys; sys.addaudithook(lambda event, a: event == 'open' and print(a[0]));"
        "import bazonga; bazonga.validate_meld('K').text(); print('-'); bazonga.taunt('A', 'it')"
    )
    before, after = run_python("-c", program).stdout.split("\n-\n")
    assert ("it.mo" in before, "it.mo" in after) == (False, True)
