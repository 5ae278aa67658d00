"""The bots, by the names that users give them."""

from ..view import BotMaker
from .bluffer import Bluffer
from .racer import Racer
from .random_bot import RandomBot

BOTS: dict[str, BotMaker] = {"random": RandomBot, "racer": Racer, "bluffer": Bluffer}
