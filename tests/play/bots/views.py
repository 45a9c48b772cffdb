"""A few views from a game whose moves do not depend on the network."""

from bazonga.play import Game, GreedyBot, Phase, RandomBot, play_game


def sample_views():
    """Late and early, down and not, after buys and discards by the others."""
    bots = {"Ann": GreedyBot(), "Ben": RandomBot(1), "Cy": GreedyBot(), "Dee": RandomBot(2)}
    game, views = Game(bots, seed=3), []
    for player, move in play_game(bots, seed=3).history:
        game.apply(player, move)
        if (view := game.view("Ann")).phase is Phase.PLAY and view.turn == "Ann":
            views.append(view)
    return views[1::12]
