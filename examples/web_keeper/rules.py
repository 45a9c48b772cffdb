"""The routes of the house rules and the cards."""

from fastapi import APIRouter

from bazonga import Card, Rank, Rules
from web_keeper.answers import Json, Language
from web_keeper.games import board_of

router = APIRouter()


@router.get("/rules")
def house_rules(language: Language, game: int | None = None) -> Json:
    """The settings and the help of a game, or of the standard rules."""
    rules = Rules() if game is None else board_of(game).rules
    settings = [setting.to_dict() for setting in rules.settings(language)]
    return {"settings": settings, "text": rules.text(language)}


@router.get("/cards")
def cards(language: Language) -> Json:
    """A card of each rank, for the keys that count a hand."""
    keys = [
        {
            "card": str(card),
            "symbol": card.symbol,
            "name": card.text(language),
            "svg": card.to_svg(),
        }
        for card in map(Card, Rank)
    ]
    return {"cards": keys}
