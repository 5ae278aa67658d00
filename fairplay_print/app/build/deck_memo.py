"""Keeping what is made of the whole deck while someone rewords the rulebook's paragraphs."""

import os
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TypeVar

from ...i18n.messages.locale_files import LOCALES
from ...layout.context import DrawContext
from ...project.cache import lazy
from ...project.files.text_files import digest_of_file
from ...project.model import own_art
from ...project.problem import Problems
from ..workspace import PROJECT_FOLDERS

T = TypeVar("T")

_ABOUT_PIECES = ("rules.cards.", "rules.components.", "rules.die.")


def _is_prose(key: str) -> bool:
    return key.startswith("rules.") and not key.startswith(_ABOUT_PIECES)


class DeckMemo:
    """A result holds until anything in the project changes but the rulebook's prose.

    One that reported a problem is not kept, so that the problem is reported every time.
    """

    def __init__(self, context: DrawContext, is_on: bool) -> None:
        self._context, self._is_on = context, is_on

    def get(self, name: Hashable, work: Callable[[], T]) -> T:
        if not self._is_on:
            return work()
        context, catalog = self._context, self._context.catalog
        cache, key, inputs = context.folder.cache, (name, catalog.language.tag), self._inputs
        result: T
        if kept := cache.find("decks", key, inputs):
            result, said, lacking = kept
        else:
            reports = context.problems.reports
            with catalog.listening() as (said, lacking):
                result = work()
            if context.problems.reports == reports and not any(map(_is_prose, said)):
                cache.put("decks", key, inputs, (result, said, lacking))
        catalog.note(said, lacking)
        return result

    @lazy
    def _inputs(self) -> object:
        context, catalog, files = self._context, self._context.catalog, self._files()
        # A project's own templates may print any message.
        has_templates = any(
            name.startswith("templates/") and name != "templates/theme.yaml" for name in files
        )
        words = [
            {key: message for key, message in messages.items() if has_templates or not _is_prose(key)}
            for messages in catalog.chain
        ]
        art = []  # A piece's own may lie anywhere in the project.
        for piece in context.game.pieces:
            if name := own_art(piece):
                with Problems().gather():
                    art.append(context.art.picture(name, piece.place, context.theme.ink))
        fonts = context.setter.fonts.signature
        return context.whole_game, context.low_ink, fonts, files, art, catalog.instead, words

    def _files(self) -> dict[str, object]:
        """All but the locales. Links to folders are not followed, so with one it never compares equal."""
        root, cache = self._context.folder.root, self._context.folder.cache
        files: dict[str, object] = {}
        for top in PROJECT_FOLDERS:
            for parent, folders, names in os.walk(root / top):
                inside = Path(parent).relative_to(root).as_posix()
                files |= {f"{inside}/{name}": object() for name in folders if Path(parent, name).is_symlink()}
                if inside != LOCALES:
                    files |= {f"{inside}/{name}": digest_of_file(Path(parent, name), cache) for name in names}
        return files
