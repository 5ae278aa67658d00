"""The bots, by the names that users give them."""

from ..view import BotMaker
from .bluffer import Bluffer
from .racer import Racer
from .uniform import Uniform

BOTS: dict[str, BotMaker] = {"random": Uniform, "racer": Racer, "bluffer": Bluffer}
