"""The screens' templates. They mark their words with `tr`, `trn` and `trc`, as the code does."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from ..app.kept_files import id_of, kept_files
from ..base.phrases import Phrase, current_voice, listed, numeral, opening, tr, trc, trn
from ..base.platform import IN_BROWSER
from ..base.platform.bytecode import find_compiled, keep_compiled
from ..i18n.known_languages import own_name
from ..i18n.language import language
from ..project.print_choices import Facing, Flip, Guides, Sides
from ..wording.catalogues import catalogue_tags
from .voice import SETTINGS


def _as_html(mark: Callable[..., Phrase]) -> Callable[..., Markup]:
    """A template's text may hold tags. Its arguments never do, unless they are HTML already."""

    def said(*texts: Any, **arguments: object) -> Markup:
        phrase, voice, html = mark(*texts, **arguments), current_voice(), Markup()
        for literal, value, style in voice.parts(phrase):
            html += Markup(literal) if "<" in phrase.text else escape(literal)
            html += value if isinstance(value, Markup) else voice.argument(value, style)
        return html

    return said


class _Bytecode(BytecodeCache):
    """Jinja checks a template's own source. How it is compiled depends on the settings below too."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(find_compiled(f"{bucket.key}.jinja", _compiler()) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        keep_compiled(f"{bucket.key}.jinja", _compiler(), bucket.bytecode_to_string())


@cache
def _compiler() -> bytes:
    return jinja2.__version__.encode() + Path(__file__).read_bytes()


TEMPLATES = Environment(
    bytecode_cache=None if IN_BROWSER else _Bytecode(),
    loader=FileSystemLoader(Path(__file__).with_name("html")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals |= {mark.__name__: _as_html(mark) for mark in (tr, trn, trc)}
TEMPLATES.globals |= {each.__name__: each for each in (Sides, Flip, Guides, Facing, listed, numeral, opening)}
TEMPLATES.filters["plain_json"] = lambda words: json.dumps(
    {name: html.unescape() for name, html in words.items()}
)
TEMPLATES.globals |= {"IN_BROWSER": IN_BROWSER, "kept_files": kept_files, "id_of_kept": id_of}
TEMPLATES.globals |= {"SETTINGS": SETTINGS, "name_of_language": lambda tag: language(tag).name}
TEMPLATES.globals |= {"studio_languages": lambda: {tag: own_name(tag) for tag in catalogue_tags()}}
TEMPLATES.globals["modules"] = sorted(
    path.name for path in Path(__file__).with_name("static").glob("*.js") if not path.name.startswith("play")
)
