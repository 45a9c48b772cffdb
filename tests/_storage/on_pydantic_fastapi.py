"""The values as the input of a FastAPI route, and typed plain data as its output."""

import asyncio
from typing import Annotated

import httpx
import pytest
from fastapi import Body, FastAPI
from pydantic import BaseModel

from bazonga import Card, Hand, Meld, RoundSpec, Rules, Scoreboard
from bazonga.types import ScoreboardData


class Values(BaseModel):
    card: Card
    hand: Hand
    meld: Meld
    spec: RoundSpec
    rules: Rules = Rules()


@pytest.fixture
def board():
    return Scoreboard(["Ann", "Ben"])


@pytest.fixture
def call(board):
    app = FastAPI()

    @app.put("/entries/{player}")
    def enter(player: str, hand: Annotated[Hand, Body()]) -> ScoreboardData:
        board.enter(player, hand)
        return board.to_dict()

    @app.post("/echo")
    def echo(values: Values) -> Values:
        return values

    @app.get("/table")
    def table() -> dict[str, Card | Hand | Meld]:
        return {"top": Card("Qh"), "hand": Hand("K 7"), "set": Meld("6 6 2"), "none": Hand()}

    async def request(method, path, body):
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://test") as client:
            return await client.request(method, path, json=body)

    return lambda method, path, body=None: asyncio.run(request(method, path, body))


def test_a_route_takes_a_hand_and_returns_the_board(call, board):
    answer = call("PUT", "/entries/Ben", ["K", "7h", "2"])
    assert (answer.status_code, answer.json()) == (200, board.to_dict())
    assert answer.json()["entered"]["Ben"]["points"] == 37


@pytest.mark.parametrize("cards", [["K", "7x"], [7], "K 7", {"K": 2}])
def test_bad_cards_are_the_clients_fault(call, cards):
    answer = call("PUT", "/entries/Ben", cards)
    assert answer.status_code == 422
    assert answer.json()["detail"][0]["msg"].startswith("Hand")


def test_openapi_shows_the_hand_and_the_board_in_full(call, board):
    document = call("GET", "/openapi.json").json()
    route = document["paths"]["/entries/{player}"]["put"]
    schemas = document["components"]["schemas"]
    hand = route["requestBody"]["content"]["application/json"]["schema"]
    assert (hand["type"], hand["items"]) == ("array", {"type": "string"})
    answer = route["responses"]["200"]["content"]["application/json"]["schema"]
    assert answer == {"$ref": "#/components/schemas/ScoreboardData"}

    board.record_round({"Ann": 0, "Ben": 37})
    data = board.to_dict()
    for name, part in [
        ("ScoreboardData", data),
        ("RulesData", data["rules"]),
        ("StandingData", data["standings"][0]),
        ("RoundResultData", data["results"][0]),
    ]:
        assert set(schemas[name]["properties"]) == set(schemas[name]["required"]) == set(part)


def test_every_value_goes_in_and_comes_back(call):
    meld = {"rank": "6", "cards": ["2c", "6h", "6s"]}
    sent = {"card": "Qh", "hand": ["7", "K"], "meld": meld, "spec": [3, 3], "rules": {"decks": 3}}
    assert call("POST", "/echo", sent).json() == sent | {"rules": Rules(decks=3).to_dict()}


def test_a_route_returns_values_in_a_dict_whose_type_names_them(call):
    meld = {"rank": "6", "cards": ["2", "6", "6"]}
    assert call("GET", "/table").json() == {
        "top": "Qh",
        "hand": ["7", "K"],
        "set": meld,
        "none": [],
    }
