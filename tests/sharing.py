"""Every command starts with an empty cache. In the tests, it may borrow what an earlier one worked out.

A result is lent only where all that it depends on is equal, as in a workspace that stays open. Each test
still reads its own files, and imposes and writes everything itself.
"""

import os
from collections import OrderedDict
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from threading import Lock

from fairplay_print.base.cache import Cache
from fairplay_print.i18n.messages.catalog import _checked
from fairplay_print.i18n.messages.validation import _keys
from fairplay_print.project.files import folder
from fairplay_print.project.files.folder import BUILT_IN

_BUILT_IN_FOLDERS = tuple(f"{BUILT_IN / name}{os.sep}" for name in ("content", "templates"))
# Several for a key, so that one test's odd project does not push the standard one out.
_VERSIONS, _KEYS = 4, 30_000


@lru_cache(maxsize=4096)
def _is_built_in(path):
    return f"{path}{os.sep}".startswith(_BUILT_IN_FOLDERS)


def _is_no_projects_own(key):
    """A built-in file, or the check of the messages."""
    parts = key if isinstance(key, tuple) else (key,)
    paths = (os.path.abspath(p) if isinstance(p, str) else p for p in parts if isinstance(p, str | Path))  # noqa: PTH100
    return parts[0] in (_checked, _keys) or any(map(_is_built_in, paths))


class SharedResults:
    def __init__(self, patch):
        self._kinds = {"games", "files", "texts", "pictures"}
        self._kept, self._lock = OrderedDict(), Lock()
        find, store = Cache.find, Cache._store

        def find_or_borrow(cache, kind, key, depends_on):
            found = find(cache, kind, key, depends_on)
            if found is None and self._lends(kind, key):
                return self._borrow((kind, key), depends_on)
            return found

        def store_and_lend(cache, kind, key, depends_on, result):
            store(cache, kind, key, depends_on, result)
            if self._lends(kind, key):
                self._keep((kind, key), depends_on, result)

        patch.setattr(Cache, "find", find_or_borrow)
        patch.setattr(Cache, "_store", store_and_lend)
        self._look_once_for_built_in_files(patch)

    @contextmanager
    def only(self, *kinds):
        before, self._kinds = self._kinds, self._kinds & {*kinds}
        try:
            yield
        finally:
            self._kinds = before

    def _look_once_for_built_in_files(self, patch):
        """No test changes them, and one page looks for hundreds."""

        def once(function, is_built_in, key=lambda *arguments: arguments):
            found = {}

            def remembered(*arguments):
                if "files" not in self._kinds or not is_built_in(arguments[0]):
                    return function(*arguments)
                if (slot := key(*arguments)) not in found:
                    found[slot] = function(*arguments)
                return found[slot]

            return remembered

        is_root, find = BUILT_IN.__eq__, folder._find
        patch.setattr(
            folder, "_listing", once(folder._listing, lambda path: is_root(path) or _is_built_in(path))
        )
        for name, function, key in (
            ("_directories", folder._directories, lambda _, parts, place: tuple(parts)),
            ("_names", folder._names, lambda _, name, place: name),
            ("_find", lambda *given: list(find(*given)), lambda _, folders, names, place: (*folders, *names)),
        ):
            patch.setattr(folder, name, once(function, is_root, key))

    def _lends(self, kind, key):
        return kind in self._kinds and (kind != "files" or _is_no_projects_own(key))

    def _borrow(self, slot, depends_on):
        with self._lock:
            versions = self._kept.get(slot, [])
            for at, (inputs, result) in enumerate(versions):
                if inputs == depends_on:
                    versions.insert(0, versions.pop(at))
                    self._kept.move_to_end(slot)
                    return result
        return None

    def _keep(self, slot, depends_on, result):
        with self._lock:
            others = [each for each in self._kept.pop(slot, []) if each[0] != depends_on]
            self._kept[slot] = [(depends_on, result), *others][:_VERSIONS]
            if len(self._kept) > _KEYS:
                self._kept.popitem(last=False)
