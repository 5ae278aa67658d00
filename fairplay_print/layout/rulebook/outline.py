"""templates/rulebook.yaml and summary.yaml as pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from ...base.phrases import tr
from ...graphics.arranging import scaled
from ...graphics.geometry import Rect
from ...graphics.picture import Picture
from ...i18n.language import ENGLISH
from ...i18n.messages.credits import byline
from ...i18n.text import Text
from ..context import DrawContext
from ..pages.flow import Block
from ..pages.passages import Illustration, Passage
from ..pages.style import Book, PageStyle
from ..pieces.looks import icon_of
from ..templates.entries import Entry, Values, read_template
from ..templates.layers import LEAST_SIZE
from ..templates.sandbox import Variables, length_of
from ..templates.step_limit import STEP_LIMIT, StepLimit
from . import bluff, catalogue, examples, house_rules, race_chart, setup
from .facts import Facts

RULEBOOK, SUMMARY = "rulebook.yaml", "summary.yaml"
MAX_ENTRIES_DRAWN = 2_000
# About 80 pages.
MAX_CHARACTERS = 400_000
# Rulebooks whose last sheet a small cut may save.
_JUST_OVER = (7, 8, 9)
_ASSEMBLY = "art/assembly/"
_WITHOUT_TEXT = ("figure", "picture", "art")
_KINDS = {
    "heading": (),
    "subheading": (),
    "paragraph": ("wide",),
    "callout": ("icon",),
    "step": ("with_previous",),
    "bullet": ("icon",),
    "option": ("icon",),
    "art": ("wide", "description"),
    "picture": ("height", "description"),
    "figure": (),
    "group": (),
    "include": (),
}
_FIGURES: dict[str, Callable[[PageStyle, Facts], list[Block]]] = {
    "components": catalogue.components,
    "cards": catalogue.card_entries,
    "tiles": catalogue.tile_entries,
    "card_notes": catalogue.card_notes,
    "tile_notes": catalogue.tile_notes,
    "die": catalogue.die_table,
    "setup": setup.diagram,
    "examples": examples.panels,
    "house_rules": house_rules.section,
    "house_examples": examples.house_panels,
    "sample_game": race_chart.sample_game,
    "exchange": bluff.exchange,
    "tips": bluff.tips,
    "variants": bluff.variants,
    "replay_commands": race_chart.replay_commands,
}


def draw_rulebook(
    context: DrawContext,
    facts: Facts,
    width: float,
    height: float,
    multiple_of: int = 1,
    name: str = RULEBOOK,
) -> Book:
    style = PageStyle(context, width, height, context.large_print, dense=name == SUMMARY)
    footer = context.say("rules.footer", edition=facts.edition)
    books = [style.book(rulebook_blocks(style, facts, name), footer, multiple_of)]
    pages, per_sheet = len(books[0].pages), 1 if name == SUMMARY else 2
    if not facts.crowded and (pages > 1 if name == SUMMARY else pages in _JUST_OVER):
        books.append(draw_rulebook(context, replace(facts, crowded=True), width, height, multiple_of, name))
    return min(books, key=lambda book: -(-len(book.pages) // per_sheet))


def rulebook_blocks(style: PageStyle, facts: Facts, name: str = RULEBOOK) -> list[Block]:
    context = style.context
    if context.large_print:
        facts = _without_small_print(context, facts)
    facts = _without_untranslated_sections(context, facts)
    components = catalogue.components(style, facts) if name == RULEBOOK else []
    variables = context.templates.variables | {
        STEP_LIMIT: StepLimit(),
        "width": style.width,
        "height": style.frame.height,
        "components_height": sum(block.picture.height + block.space_above for block in components),
        "printing": facts.printing,
        "guides": facts.guides,
        "on_board": facts.on_board,
        "crowded": facts.crowded,
        "has_examples": any(example.kind != "piece" for example in facts.games.examples),
        "has_sample_game": facts.games.sample_game is not None,
        "has_bluff": facts.games.exchange is not None,
        "has_variants": bool(facts.games.variants),
        "plain_turn": _can_tell_the_plain_turn(context),
    }
    blocks: list[Block] = []
    with context.problems.gather():
        outline = _Outline(style, facts, components)
        template = read_template(context.folder, name, _KINDS, MAX_CHARACTERS)
        # All are counted before any is set, so that too long a book is refused at once.
        for values, text in list(outline.written_out(template.entries, variables)):
            blocks += outline.blocks(values, text)
        # A project's own template need not ask for them, and the game cannot be played without.
        if "house_rules" not in outline.figures:
            blocks += house_rules.section(style, facts)
    return blocks


def _without_small_print(context: DrawContext, facts: Facts) -> Facts:
    """A card is shown by its symbol, and the sample game's chart is left out."""
    symbols = {}
    for card in context.game.cards:
        icon = context.art.picture(icon_of(context.art, card)).fitted(Rect(1, 1, 14, 14))
        symbols[card.id] = replace(facts.pieces[card.id], fronts=(Picture(16, 16, (icon,)),))
    return replace(facts, pieces={**facts.pieces, **symbols}, games=facts.games._replace(sample_game=None))


def _without_untranslated_sections(context: DrawContext, facts: Facts) -> Facts:
    """A translation that has the rest needs neither of these, so it gets no page of English for them."""
    rest, bluff, variants = (context.catalog.find(f"{key}.title") for key in ("sample", "bluff", "variants"))
    games = facts.games
    if rest and bluff and bluff.language == ENGLISH != rest.language:
        games = games._replace(exchange=None, tips=())
    if rest and variants and variants.language == ENGLISH != rest.language:
        games = games._replace(variants=())
    return replace(facts, games=games)


def _can_tell_the_plain_turn(context: DrawContext) -> bool:
    """Not in place of someone's own words for the steps that have an exception in them."""

    def is_own(key: str) -> bool:
        found = context.catalog.find(f"rules.turn.{key}")
        return bool(found and found.is_reworded)

    return is_own("no_receiver") or not (is_own("draw_unless") or is_own("give_unless"))


def cover_facts(context: DrawContext, minutes: tuple[int, int]) -> tuple[tuple[str, Text], ...]:
    """An icon and a text for the players, the age and the playing time."""
    game, (shortest, longest) = context.game, sorted(minutes)
    if game.min_players == game.max_players:
        players = context.say("game.players_even", count=game.min_players)
    else:
        players = context.say("game.players", fewest=game.min_players, most=game.max_players)
    if shortest == longest:
        time = context.say("game.minutes_even", count=shortest)
    else:
        time = context.say("game.minutes", shortest=shortest, longest=longest)
    return ("players", players), ("age", context.say("game.age", age=game.min_age)), ("clock", time)


class _Outline:
    def __init__(self, style: PageStyle, facts: Facts, components: list[Block]) -> None:
        self.style, self.facts, self._components = style, facts, components
        self.steps = self.spent = self.characters = 0
        self.figures: set[str] = set()

    def written_out(
        self, entries: Sequence[Entry], variables: Variables
    ) -> Iterator[tuple[Values, Text | None]]:
        for entry in entries:
            self.spent += 1 + len(Values(entry, variables).sequence("for_each"))
            if self.spent > MAX_ENTRIES_DRAWN:
                raise entry.place.refuse(
                    tr("The rulebook's loops give over {most:,} entries.", most=MAX_ENTRIES_DRAWN),
                    tr("Loop over fewer items."),
                )
            for values in entry.repeats(variables):
                if entry.kind in ("group", "include"):
                    yield from self.written_out(entry.children, values.variables)
                elif entry.kind in _WITHOUT_TEXT:
                    yield values, None
                elif (text := self._text(values)) is not None and (text or not text.key):
                    # A message is empty if the deck lacks the piece that it is about.
                    yield values, text

    def _text(self, values: Values) -> Text | None:
        context, text = self.style.context, None
        with context.problems.gather():
            text = values.text(values.entry.kind, context.catalog.language.tag, steps_per_character=0)
            self.characters += length_of(text)
        if self.characters > MAX_CHARACTERS:
            raise values.entry.place.refuse(
                tr("The rulebook has over {most:,} characters.", most=MAX_CHARACTERS),
                tr("Shorten it, or loop over fewer items."),
            )
        return text

    def blocks(self, values: Values, text: Text | None) -> list[Block]:
        with self.style.context.problems.gather():
            blocks = self._entry(values) if text is None else [self._words(values, text)]
            return [
                block if block.place.file else replace(block, place=values.entry.place) for block in blocks
            ]
        return []

    def _entry(self, values: Values) -> list[Block]:
        style, kind = self.style, values.entry.kind
        context = style.context
        if kind == "figure":
            name = values.choice("figure", _FIGURES, "")
            if name in self.figures:
                raise values.entry.place.refuse(
                    tr("The figure '{name}' stands twice.", name=name), tr("Remove one of them.")
                )
            self.figures.add(name)
            return (name == "components" and self._components) or _FIGURES[name](style, self.facts)
        if kind == "picture":
            return self._picture(values)
        name, wide = values.string(kind), values.truth("wide")
        if name.startswith(_ASSEMBLY):
            art = context.assembly_picture(name, values.entry.place)
        else:
            art = context.art.picture(context.illustration(name), values.entry.place)
        size = scaled(art, style.width if wide else style.column)
        placed = context.art.placed(art, Rect(0, 0, size.width, size.height), "contain")
        picture = Picture(size.width, size.height, (placed,))
        shown = Illustration(picture, partial(self._description, values, name))
        return [Block(picture, wide, 3, passages=(Passage("panel", pictures=[shown]),))]

    def _picture(self, values: Values) -> list[Block]:
        style, context = self.style, self.style.context
        height, facts = values.number("height", 50, 1), cover_facts(context, self.facts.minutes)
        if (is_cover := (name := values.string("picture")) == "cover.yaml") and style.is_large:
            name, height = "cover_large.yaml", min(height * style.scale, style.frame.height)
        least = {LEAST_SIZE: style.least} if style.is_large else {}
        picture = context.templates.draw(name, style.width, height, facts=facts, **least)
        shown = Illustration(picture, partial(self._description, values, name))
        passage = Passage(
            "cover" if is_cover else "plate", [text for _, text in facts] * is_cover, None, [shown]
        )
        blocks = [Block(picture, True, 3, passages=(passage,))]
        # A cover that has no place for it, such as a project's copy of an earlier one, gets it below.
        if (
            is_cover
            and (line := byline(context.catalog, context.game))
            and not context.templates.reads(name, "byline")
        ):
            blocks.append(
                Block(style.text(line.bolded(), style.width, "center"), True, keep_with_previous=True)
            )
        return blocks

    def _description(self, values: Values, name: str) -> Text:
        context, key = self.style.context, f"web.assembly.{name.removeprefix(_ASSEMBLY)}"
        if "description" in values:
            return values.text("description", context.catalog.language.tag)
        if name == "cover.yaml":
            return context.say("web.cover")
        return (
            context.say(key)
            if context.catalog.find(key)
            else context.catalog.literal(PurePosixPath(name).stem)
        )

    def _words(self, values: Values, text: Text) -> Block:
        match values.entry.kind:
            case "heading":
                self.steps = 0
                return self.style.heading(text)
            case "subheading":
                self.steps = 0 if self.style.is_dense else self.steps
                return self.style.subheading(text)
            case "paragraph":
                return self.style.paragraph(text, values.truth("wide"))
            case "callout":
                return self.style.callout(text, values.string("icon", "finish"))
            case "step":
                self.steps += 1
                return replace(
                    self.style.step(self.steps, text), keep_with_previous=values.truth("with_previous")
                )
        return self.style.bullet(text, values.string("icon"), indented=values.entry.kind == "option")
