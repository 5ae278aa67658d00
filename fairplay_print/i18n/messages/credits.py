"""Whose edition it is, for the cover, the credits and the files' metadata."""

from dataclasses import replace

from ...project.files.folder import BUILT_IN, Folder
from ...project.model import Game
from ..language import ENGLISH, is_english
from ..text import Text, concatenate
from .catalog import Catalog
from .locale_files import locale_files

ABOUT_THE_KIT = "rules.credits.kit"


def byline(catalog: Catalog, game: Game) -> Text:
    """Empty for a game with neither author nor version."""
    parts: list[Text | str] = []
    for key, value in (("author", game.author), ("version", game.version)):
        if value:
            parts += [" · ", replace(catalog.say(f"game.{key}", **{key: value}), place=game.place)]
    return concatenate(parts[1:], catalog.language.tag)


def kit_credit(catalog: Catalog, game: Game, has_own_art: bool) -> Text:
    """Our sentence claims the words and the art, so it is said only of a kit that still has ours."""

    def is_rewritten(key: str) -> bool:
        """Rather than translated."""
        found = catalog.find(key)
        return bool(found and found.is_reworded and locale_files(Folder(BUILT_IN), found.language))

    def say(key: str, **values: str) -> Text:
        said = catalog.say(f"rules.credits.{key}", **values)
        return replace(said, place=game.place) if values else said

    artist = (game.artist or game.author) if has_own_art else ""
    variant = say("variant", author=game.author) if game.author else None
    version = say("version", version=game.version) if game.version else None
    art = say("art_by", artist=artist) if any(map(str.isalnum, artist)) else None
    new = catalog.find("rules.credits.unofficial")
    # A stored translation gets no English that its owner has not called for.
    is_sayable = is_english(catalog.language.tag) or bool(new and new.language != ENGLISH)
    is_changed = variant or art or (is_sayable and (has_own_art or is_rewritten("rules.components.tiles")))
    if is_rewritten(ABOUT_THE_KIT) or not is_changed:
        return catalog.sentences(filter(None, (say("kit"), variant, version, art)))
    art = art or say("other_art" if has_own_art else "our_art")
    return catalog.sentences(filter(None, (variant or say("unofficial"), version, art)))
