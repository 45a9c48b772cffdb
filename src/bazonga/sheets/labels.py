"""How a cell names a round: by its number, by its contract, or by both."""

from __future__ import annotations

import re
from typing import NamedTuple

from bazonga.cards.meld import MIN_SET
from bazonga.rules.round_spec import RoundSpec
from bazonga.sheets.vocabulary import KNOWN, RESERVED, Vocabulary, any_of
from bazonga.sheets.vocabulary.kinds import Heading, Word

BLOCKED = re.compile(
    r"\b"
    + "".join(f"(?<!{word} )" for word in KNOWN.words[Word.NOT])
    + rf"{KNOWN.pattern(Heading.BLOCKED)}\b"
)
_EDGES = " .:,()[]\u2013\u2014-\ufe0f\u20e3"  # the last two make an emoji of a digit
_LETTERED = re.compile(rf"{KNOWN.pattern(Word.ROUND_LETTER)}([1-9])|([1-9])[a^]")  # "m1", "1a"
_COUNT_OF_SETS = re.compile(rf"([1-9])(?:/| {KNOWN.pattern(Word.OF)} )(\d)")  # "2/3", "2 da 3"
_SPOKEN_SETS = re.compile(r"(one|two(?= \d.)|three(?= \d.)) (\d)(?:'?s)?")  # "one 4", "two 3s"
_WITH_A_REMARK = re.compile(r"([1-9]) ?\((?!b$|bazonga)\D.*")  # "1 (Ann deals)"
_NAMED_SETS = re.compile(r"(?:([1-9]) )?(\w+)")  # "2 tris"
_ANY_ROUND = KNOWN.pattern(Word.ROUND)
_LAST = KNOWN.pattern(Word.LAST)
_NUMBER = "|".join(KNOWN.numbers)
_LAST_ROUND = re.compile(rf"{_LAST} {_ANY_ROUND}|{_ANY_ROUND} {_LAST}")
_MAY_START_A_LABEL = re.compile(
    rf"[\d#n]|{_ANY_ROUND}|{KNOWN.pattern(Word.SET)}|(?:{_NUMBER})(?![a-z])"
    rf"|{'|'.join(KNOWN.set_sizes)}"
)

_COUNT = rf"(?:\d|{any_of(KNOWN.numbers)})"
_SETS = (
    rf"(?:(?:{_COUNT} )?{KNOWN.pattern(Word.SET)} {KNOWN.pattern(Word.OF)} {_COUNT}"
    rf"|(?:{_COUNT} )?{any_of(KNOWN.set_sizes)}|{_COUNT} of a kind|\d da \d"
    rf"|{_COUNT} (?:\d'?s|(?:three|four|five|sixe)s))"
)
#: A pattern for a contract in words, such as ``2 sets of 3``.
CONTRACT = rf"{_SETS}(?: (?:\+|&|{KNOWN.pattern(Word.AND)}) {_SETS})*"
#: A pattern for a round's number with a word, such as ``round 2`` or ``seconda mano``.
NUMBERED = (
    rf"(?:(?!r ){_ANY_ROUND}\.? ?(?:#|no?[.°] ?)?(?:\d{{1,3}}|{_COUNT})"
    rf"|(?:\d(?:st|nd|rd|th|[°ºªa^])|{any_of(KNOWN.numbers)}|{_LAST}) {_ANY_ROUND}(?! \d+:)"
    rf"|{_ANY_ROUND} {_LAST})"
)


class Label(NamedTuple):
    """A round's label."""

    number: int | None = None
    sets: tuple[int, ...] | None = None
    is_last: bool = False
    has_remark: bool = False  # as "Round 2 was close" has
    is_reserved: bool = True  # if not, it may be a player's name, as "V" may


class _Grammar:
    """The labels that can be made of some words."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        word = vocabulary.pattern(Word.ROUND)
        sets = vocabulary.pattern(Word.SET)
        of = vocabulary.pattern(Word.OF)
        also = vocabulary.pattern(Word.AND)
        self.figures = {name: str(number) for name, number in vocabulary.numbers.items()}
        self.number_words = re.compile(rf"(?<![a-z])(?:{'|'.join(self.figures)})(?![a-z])")
        self.word = re.compile(word)
        self.set_sizes = vocabulary.set_sizes
        self.numbered = re.compile(
            rf"(?:{word}[ ._-]*)?(?:#|no\.? ?|n[.°] ?)? ?(\d{{1,3}})(?:[.,]0+|st|nd|rd|th|[°ºª])?"
            rf"( {word})?(?:[ .:)(,\u2013\u2014-]+(.*))?"
        )
        self.sets = re.compile(rf"(?:(\d) )?{sets} {of} (\d{{1,3}})|(\d) ?[x\xd7] ?(\d)")
        self.between_sets = re.compile(rf" ?(?:\+|&|,| {also} ) ?")

    def read(self, text: str) -> Label | None:
        text = self.number_words.sub(lambda word: self.figures[word[0]], text)
        if sets := self._contract(text):
            return Label(sets=sets)
        numbered = self.numbered.fullmatch(text)
        if not numbered or not int(numbered[1]):
            return None
        rest = numbered[3] or ""
        sets = self._contract(rest)
        # After a bare number only a contract may follow: "25 December" is no round.
        if rest and not sets and not self.word.match(text):
            return None
        return Label(int(numbered[1]), sets, has_remark=bool(rest) and not sets)

    def _contract(self, text: str) -> tuple[int, ...] | None:
        sizes: list[int] = []
        for part in self.between_sets.split(text):
            if (named := _NAMED_SETS.fullmatch(part)) and named[2] in self.set_sizes:
                sizes += [self.set_sizes[named[2]]] * int(named[1] or 1)
            elif sets := self.sets.fullmatch(part):
                sizes += [int(sets[2] or sets[4])] * int(sets[1] or sets[3] or 1)
            elif "+" in text and re.fullmatch(r"\d{1,3}", part):
                sizes.append(int(part))
            else:
                return None
        return tuple(sorted(sizes))


_RESERVED = _Grammar(RESERVED)
_KNOWN = _Grammar(KNOWN)


def read_label(text: str) -> Label | None:
    """The round that a text in lower case names, as ``2``, ``r2``, ``ii`` or ``1 set of 4`` do."""
    text = BLOCKED.sub("", text).strip(_EDGES)
    if text == "a":  # a player's initial
        return None
    if _LAST_ROUND.fullmatch(text):
        return Label(is_last=True, is_reserved=False)
    if lettered := _LETTERED.fullmatch(text):
        return Label(int(lettered[1] or lettered[2]), is_reserved=False)
    if remarked := _WITH_A_REMARK.fullmatch(text):
        return _RESERVED.read(text) or Label(int(remarked[1]), has_remark=True, is_reserved=False)
    short = _COUNT_OF_SETS.fullmatch(text) or _SPOKEN_SETS.fullmatch(text)
    if short and int(short[2]) >= MIN_SET:
        count = KNOWN.numbers.get(short[1]) or int(short[1])
        return Label(sets=(int(short[2]),) * count, is_reserved=False)
    if not _MAY_START_A_LABEL.match(text):  # most prose stops here, for speed
        return None
    if label := _RESERVED.read(text):
        return label
    if re.fullmatch(r"\d+[ivx]+", text):  # a slip, and no Roman numeral
        return None
    label = _KNOWN.read(re.sub(r"^(\d)[ao^] ", r"\1 ", text))  # "1a mano" is "1ª mano"
    return label and label._replace(is_reserved=False)


def describes(text: str, spec: RoundSpec) -> bool:
    """Whether a text has the numbers of a contract, as ``3-3``, ``33`` and ``2 threes`` have."""
    numbers = ""
    for word in re.findall(r"\d|[^\W\d]+", text.casefold()):
        forms = (word, word.removesuffix("s"), word.removesuffix("es"))
        counts = (KNOWN.numbers.get(form) or KNOWN.set_sizes.get(form) for form in forms)
        if word.isdecimal():
            numbers += word
        elif word not in {"a", "x"}:  # as in "4 of a kind" and "2 x 3"
            numbers += str(next(filter(None, counts), ""))
    sizes = "".join(map(str, spec.sets))
    is_one_size = len(set(spec.sets)) == 1
    return numbers == sizes or (is_one_size and numbers == f"{len(spec.sets)}{spec.sets[0]}")
