"""The plain data that each ``to_dict()`` returns, as typed dictionaries.

At run time they are ordinary dictionaries, which ``json.dumps`` accepts. A type checker knows their
keys, and pydantic and FastAPI can validate and describe them. A card is its text, such as ``"Qh"``.
A hand is a list of cards, and a contract is a list of the sizes of its sets.
"""

from typing import Any, Literal, TypeAlias

# Before Python 3.12, pydantic accepts only this TypedDict.
from typing_extensions import TypedDict

# Cards and rules


class MeldData(TypedDict):
    """A ``Meld``."""

    rank: str
    cards: list[str]


class RulesData(TypedDict):
    """The house rules in a ``Rules``."""

    rounds: list[list[int]]
    points: dict[str, int]
    decks: int
    hand_size: int
    max_buys: int
    extras_on_going_down: bool
    oversize_contract: bool
    distinct_contract_ranks: bool
    min_naturals: int
    buy_own_discard: bool
    buy_first_card: bool
    bazonga_penalty: int
    max_laps: int | None
    out_bonus: int
    buy_cost: int
    unused_buy_bonus: int


#: The value of one house rule.
SettingValue: TypeAlias = bool | int | list[list[int]] | dict[str, int] | None


class SettingData(TypedDict):
    """A ``Setting``."""

    key: str
    label: str
    help: str
    value: SettingValue
    default: SettingValue
    least: int | None
    most: int | None
    for_scoring: bool


class ViolationData(TypedDict):
    """A ``Violation``."""

    code: str
    message: str
    player: str | None
    round: int | None
    line: int | None
    details: dict[str, Any]


class VerdictData(TypedDict):
    """A ``Verdict``."""

    ok: bool
    violations: list[ViolationData]


# Keeping score


class OccasionData(TypedDict):
    """An ``Occasion``. The date is written as ``"2026-12-25"``."""

    title: str
    date: str | None


class EntryData(TypedDict):
    """One player's entry for the round in play: the score as it was given, and its points."""

    score: int | list[str]
    bazonga: bool
    points: int


class RoundResultData(TypedDict):
    """A ``RoundResult``."""

    number: int
    spec: list[int]
    dealer: str
    points: dict[str, int]
    penalties: dict[str, int]
    buys: dict[str, int]
    bazongas: list[str]
    went_out: str | None
    extras: dict[str, int]
    blocked: bool
    scores: dict[str, int]


class AdjustmentData(TypedDict):
    """An ``Adjustment``."""

    round: int
    player: str
    points: int
    reason: str


class StandingData(TypedDict):
    """A ``Standing``."""

    place: int
    player: str
    total: int
    rounds_won: int
    bazonga_count: int
    buys_left: int
    has_left: bool


class ActionData(TypedDict):
    """An ``Action``, with its sentence."""

    kind: str
    player: str | None
    text: str


class AddedPointsData(TypedDict):
    """What each player's total holds beside the points of their hands."""

    penalties: dict[str, int]
    extras: dict[str, int]
    adjustments: dict[str, int]


class StartingTotalsData(TypedDict):
    """The total that ``Scoreboard.join`` would give to a newcomer, and to each player who left."""

    newcomer: int
    returning: dict[str, int]


class ScoreboardData(TypedDict):
    """All that a screen shows of a ``Scoreboard``."""

    players: list[str]
    seated: list[str]
    rules: RulesData
    is_over: bool
    ended_early: bool
    round_number: int | None
    current_spec: list[int] | None
    contract: str | None
    dealer: str | None
    entered: dict[str, EntryData]
    waiting_for: list[str]
    buys: dict[str, int]
    buys_left: dict[str, int]
    results: list[RoundResultData]
    adjustments: list[AdjustmentData]
    totals: dict[str, int]
    standings: list[StandingData]
    leaders: list[str]
    winners: list[str]
    outcome: str
    can_undo: bool
    can_redo: bool
    undo: ActionData | None
    redo: ActionData | None
    stamp: str
    occasion: OccasionData
    prompt: str
    added_points: AddedPointsData
    starting_totals: StartingTotalsData


class ScoreRecordData(TypedDict):
    """One player in one round: a row of ``Scoreboard.to_records``."""

    round: int
    contract: str
    player: str
    points: int
    penalty: int
    extras: int
    score: int
    total: int
    buys: int
    bazonga: bool
    went_out: bool
    dealt: bool
    blocked: bool


class SeasonStandingData(TypedDict):
    """A ``SeasonStanding``."""

    place: int
    player: str
    games: int
    wins: int
    mean_round_score: float
    best_total: int | None
    rounds_won: int
    bazonga_count: int
    win_rate: float


class GameRecordData(TypedDict):
    """One player in one game: a row of ``Season.to_records``."""

    game: int
    date: str | None
    title: str
    player: str
    place: int
    total: int
    won: bool
    rounds_played: int
    rounds_won: int
    bazonga_count: int
    buys: int


class SeasonRecordData(TypedDict):
    """A ``SeasonRecord``, with its sentence."""

    kind: Literal["best_total", "worst_round", "winning_streak", "most_bazongas"]
    players: list[str]
    value: int
    text: str


class HeadToHeadData(TypedDict):
    """A ``HeadToHead``, with its sentence."""

    games: int
    ahead: int
    behind: int
    level: int
    text: str


class SeasonData(TypedDict):
    """All that a screen shows of a ``Season``."""

    games: int
    unfinished: int
    standings: list[SeasonStandingData]
    leaders: list[str]
    outcome: str
    remarks: list[str]
    table: list[list[str]]
    records: list[SeasonRecordData]


# Playing


class DrawData(TypedDict):
    """A ``Draw``."""

    kind: Literal["draw"]


class BuyData(TypedDict):
    """A ``Buy``."""

    kind: Literal["buy"]


class GoDownData(TypedDict):
    """A ``GoDown``."""

    kind: Literal["go_down"]
    melds: list[MeldData]


class LayMeldData(TypedDict):
    """A ``LayMeld``."""

    kind: Literal["lay_meld"]
    meld: MeldData


class LayOffData(TypedDict):
    """A ``LayOff``."""

    kind: Literal["lay_off"]
    card: str
    target: int
    take_two: bool


class DiscardData(TypedDict):
    """A ``Discard``."""

    kind: Literal["discard"]
    card: str


#: Any move. Its ``kind`` tells which.
MoveData: TypeAlias = DrawData | BuyData | GoDownData | LayMeldData | LayOffData | DiscardData


class EventData(TypedDict):
    """An ``Event``."""

    player: str
    move: MoveData
    taken: str | None
    reshuffled: list[str]


class RoundEndData(TypedDict):
    """A ``RoundEnd``."""

    result: RoundResultData
    hands: dict[str, list[str]]
    table: list[MeldData]
    discard: str


class ViewData(TypedDict):
    """A ``View``."""

    player: str | None
    players: list[str]
    rules: RulesData
    version: int
    turn: str | None
    phase: str
    hand: list[str]
    table: list[MeldData]
    table_owners: list[str]
    discards: list[str]
    draw_pile_size: int
    hand_sizes: dict[str, int]
    buys_left: dict[str, int]
    results: list[RoundResultData]
    events: list[EventData]
    legal_moves: list[MoveData]
    drawn: str | None
    last_round: RoundEndData | None
    round_number: int
    spec: list[int]
    can_buy: bool
    top_discard: str | None
    down: list[str]
    totals: dict[str, int]


class HostData(ViewData):
    """All that one screen shows of a game that a ``Host`` runs."""

    waiting_for: list[str]
    can_decline: bool
    timer_key: str
    prompt: str


class NarrationData(TypedDict):
    """A ``Narration``."""

    index: int
    player: str | None
    text: str


class PlanData(TypedDict):
    """A ``Plan``."""

    moves: list[MoveData]
    points_left: int
    goes_out: bool


class ReasonData(TypedDict):
    """A ``Reason``, with its sentence."""

    kind: str
    details: dict[str, str | int | float]
    text: str


class OptionData(TypedDict):
    """An ``Option``."""

    moves: list[MoveData]
    cost: float
    reasons: list[ReasonData]


class AdviceData(TypedDict):
    """An ``Advice``, with its text."""

    options: list[OptionData]
    text: str


class MistakeData(TypedDict):
    """A ``Mistake``, with its text."""

    index: int
    played: list[MoveData]
    better: list[MoveData]
    cost: float
    round: int
    reasons: list[ReasonData]
    text: str


class ReportData(TypedDict):
    """A ``Report``. Where a key is a round's number, it is written as text, as JSON needs."""

    games: int
    win_rate: dict[str, float]
    win_interval: dict[str, list[float]]
    mean_score: dict[str, float]
    bazonga_rate: dict[str, float]
    blocked_rate: dict[str, float]
    score_interval: dict[str, list[float]]
    mean_turns: dict[str, float]
    mean_buys: dict[str, float]
