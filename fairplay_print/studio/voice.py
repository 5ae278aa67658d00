"""How the studio speaks: by names and screens, not by ids, keys and flags."""

from collections.abc import Callable, Mapping
from urllib.parse import quote

from ..base.frozen import frozen
from ..base.phrases import Phrase, Subject, opening, tr, trc, verbatim
from ..base.problem import Problem
from ..base.subjects import PieceId, SettingName, TextKey, UntranslatedTexts
from ..i18n.language import ENGLISH
from ..i18n.messages.own_words import piece_words_of
from ..project.files.extensions import PICTURE_ENDINGS
from ..project.print_options import OPTIONS
from ..wording.catalogues import Catalogue, TranslatedVoice

SETTINGS = {
    "kind": tr("Kind"),
    "name": tr("Name"),
    "text": tr("Text"),
    "count": tr("Copies"),
    "does": tr("What it does"),
    "traits": tr("Features"),
    "shape": tr("Shape"),
    "colour": tr("Colour"),
    "number": tr("Race number"),
    "body": trc("of a car", "Body"),
    "art": tr("Picture"),
    "crop": tr("The part that shows"),
    "icon": tr("Symbol"),
    "top": tr("A second picture, from above"),
    "author": tr("Author"),
    "version": trc("of a game", "Version"),
    "artist": tr("Who made your pictures"),
    "die": tr("The die"),
    "face": tr("Each face"),
    "hand_size": tr("Cards in a hand"),
    "min_players": tr("Fewest players"),
    "max_players": tr("Most players"),
    "seconds_per_turn": tr("Seconds a turn takes"),
    "minutes": tr("The number of minutes"),
    "paper": tr("Paper"),
    "second_lang": tr("Second language"),
    "margin": tr("Margin"),
    "bleed": tr("Bleed"),
    "card_size": tr("Card size"),
    "tile_size": tr("Tile size"),
    "thickness": tr("A card's thickness"),
    "tile_thickness": tr("A tile's thickness"),
    "copies": tr("Sets"),
    "mark_inset": tr("The marks' inset"),
}


@frozen()
class Told:
    """`link` leads to where it can be mended."""

    is_error: bool
    cause: Phrase
    remedy: Phrase
    link: str


class StudioVoice(TranslatedVoice):
    """`names` gives each piece's name by its id. It is asked only when a piece is spoken of."""

    def __init__(self, catalogue: Catalogue, names: Callable[[], Mapping[str, str]]) -> None:
        super().__init__(catalogue)
        self._names = names

    def name(self, subject: Subject) -> Phrase:
        match subject:
            case PieceId(piece) if piece in self._names():
                return verbatim(self._names()[piece])
            case TextKey(key) if (words := piece_words_of(key)) and words[0] in self._names():
                named = tr("the name of {piece}") if words[1] == "name" else tr("the text of {piece}")
                return named.filled(piece=PieceId(words[0]))
            case TextKey():
                return tr("this text")
            case SettingName(name) if name in SETTINGS:
                return SETTINGS[name]
        return super().name(subject)

    def tell(self, problem: Problem, lang: str, pictures: Mapping[str, str]) -> Told:
        """`pictures` has each piece's id by its picture's file."""
        cause, subject = opening(problem.cause), problem.subject
        if problem.file and problem.file.lower().endswith(PICTURE_ENDINGS):
            subject = PieceId(pictures[problem.file]) if problem.file in pictures else None
            cause = tr(
                "{picture}: {cause}", picture=subject or "/".join(problem.file.split("/")[-2:]), cause=cause
            )
        return Told(problem.severity == "error", cause, problem.remedy, self._link(subject, lang))

    def _link(self, subject: Subject | None, lang: str) -> str:
        match subject:
            case PieceId(piece) if piece in self._names():
                return f"/pieces/{quote(piece)}?lang={lang}"
            case TextKey(key):
                if lang == ENGLISH and (words := piece_words_of(key)) and words[0] in self._names():
                    return self._link(PieceId(words[0]), lang)
                return f"/words?lang={lang}&key={quote(key)}"
            case UntranslatedTexts(tag):
                return f"/words/next?lang={tag or lang}&list=missing"
            case SettingName(name) if name in OPTIONS:
                return f"/?lang={lang}"
        return ""
