"""Steps in words. Each is a label and a whole sentence, so that no language needs agreement between them."""

from collections.abc import Callable

from ...project.files.nodes import as_word
from ...project.model import Trait
from ...project.steps.model import CHANGING_ROLLS, Action, Condition, Step, Steps, Who, is_choice, options_of
from ..language import language
from ..text import Span, Text, concatenate
from .catalog import Catalog

_OPPOSITES = {Condition.ACCEPTED: Condition.REFUSED, Condition.REFUSED: Condition.ACCEPTED}


def steps_in_words(catalog: Catalog, steps: Steps, name_of_tile: Callable[[str], Text]) -> Text:
    """Where any step has a label, each has a line, and none can be read as falling under the label above."""
    lines: list[Text] = []
    labelled, asks_which = False, is_choice(steps)
    for option, joint in zip(options_of(steps), ("steps.either", "steps.or"), strict=False):
        lines += [catalog.say(joint)] if asks_which else []
        lines += [catalog.say("steps.choose")] if any(step.concerns_chosen for step in option) else []
        for step in option:
            if step.action is not Action.NOTHING or asks_which or step.alternative:
                label = _label(catalog, step, labelled, name_of_tile)
                sentence = _sentence(catalog, step, name_of_tile)
                lines.append(
                    _directed(catalog.say("steps.line", label=label, sentence=sentence))
                    if label
                    else sentence
                )
                labelled = labelled or bool(label)
    if not (labelled or asks_which):
        return catalog.sentences(lines)
    return concatenate([part for line in lines for part in ("\n", line)][1:], catalog.language.tag)


def _sentence(catalog: Catalog, step: Step, name_of_tile: Callable[[str], Text]) -> Text:
    key = f"steps.{as_word(step.action)}"
    if step.partner:
        return catalog.say(f"{key.removesuffix('_with')}.{step.partner}")
    if step.action in CHANGING_ROLLS:
        change, lasts = step.action.name.lower().removeprefix("roll_"), "until" if step.target else "once"
        name = name_of_tile(step.target) if step.target else ""
        keys = (f"steps.roll.{change}_{lasts}", f"steps.roll.{lasts}")
        return catalog.sentences(catalog.say(each, count=step.distance or 0, name=name) for each in keys)
    if step.action is Action.BACK_TO:
        return catalog.say(key + "_start" * (step.target == Trait.START), name=name_of_tile(step.target))
    return catalog.say(f"{key}_roll") if step.rolls else catalog.say(key, count=step.distance or 0)


def _label(
    catalog: Catalog, step: Step, after_label: bool, name_of_tile: Callable[[str], Text]
) -> Text | None:
    condition = None
    if step.condition is Condition.ON:
        condition = catalog.say(
            f"steps.{'unless' if step.unless else 'if'}.tile", name=name_of_tile(step.tile)
        )
    elif step.unless and step.condition in _OPPOSITES:
        condition = catalog.say(f"steps.if.{_OPPOSITES[step.condition]}")
    elif step.condition:
        condition = catalog.say(f"steps.{'unless' if step.unless else 'if'}.{as_word(step.condition)}")
    if step.who is Who.YOU and condition:
        return _capitalised(condition)
    if step.who is Who.YOU and not after_label:
        return None
    who = catalog.say(f"steps.who.{step.who}")
    return _directed(catalog.say("steps.label", who=who, condition=condition)) if condition else who


def _directed(text: Text) -> Text:
    """Made of placeholders alone, it has no letter of its own that would give it its direction."""
    return text.with_spans((Span("\u200f"), *text.spans)) if language(text.language).right_to_left else text


def _capitalised(text: Text) -> Text:
    first, *rest = text.spans
    dotted = first.text.startswith("i") and text.language.split("-")[0] in ("tr", "az")
    capital = "İ" if dotted else first.text[:1].title()
    return text.with_spans((first._replace(text=capital + first.text[1:]), *rest))
