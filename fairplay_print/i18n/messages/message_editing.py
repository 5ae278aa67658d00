"""Setting and deleting one message in the text of a locale file, and not one other byte."""

import re
from collections.abc import Collection, Mapping
from unicodedata import normalize

from ...base.cache import Cache
from ...base.phrases import tr
from ...base.problem import Place, ProblemError, Problems, did_you_mean
from ...base.subjects import TextKey
from ...project.files.editing import says_nothing
from ...project.files.nodes import as_word
from ...project.files.rewriting import LINE_ENDS, cannot_edit, line_end_of, rewritten
from ...project.files.yaml_files import parse_yaml, yaml_lines
from ...project.files.yaml_values import STEP, UNPRINTABLE, Quoted, Tree, folded, tree_of
from ..language import PLURAL_FORMS, is_plural_form
from .lenient_yaml import GUIDANCE, forgiven, slots_in
from .locale_files import EVERY_NUMBER, MAX_MESSAGE_LENGTH, remembered_messages, tidy

Group = dict[str, Tree]
_KEY = re.compile(r"\w+(\.\w+)*")
# An anchor, or a file that is all one flow.
_SHARED = re.compile(r"(?m)(?<![^\s\[{,])&\S|^[{}]")


def with_message(
    text: str, file: str, key: str, forms: str | Mapping[str, str], cache: Cache | None = None
) -> str:
    """`forms` is one text, or all the plural forms that the message is to have. Empty ones are deleted.

    In a file from `locale new`, a deleted text leaves its slot and its guidance.
    """
    return with_messages(text, file, {key: {EVERY_NUMBER: forms} if isinstance(forms, str) else forms}, cache)


def with_messages(
    text: str, file: str, messages: Mapping[str, Mapping[str, str]], cache: Cache | None = None
) -> str:
    """Many at once, in little more time than one."""
    wanted = {as_word(key): _checked(as_word(key), forms, Place(file)) for key, forms in messages.items()}
    cache = cache or Cache()
    before, earlier_problems = _read(cache, text, file)
    wanted = {key: forms for key, forms in wanted.items() if before.get(key, {}) != forms}
    if not wanted:
        return text
    start, end = _section(text, wanted, before)
    new = text[:start] + _rewritten(text[start:end], file, wanted) + text[end:]
    try:
        after, problems = _read(cache, new, file)
    except ProblemError:
        raise cannot_edit(file) from None
    if (
        after != {name: each for name, each in (before | wanted).items() if each}
        or problems > earlier_problems
    ):
        raise cannot_edit(file)
    return new


def _section(text: str, wanted: Mapping[str, dict[str, str]], before: Collection[str]) -> tuple[int, int]:
    """Where the one message stands that is reworded, if that part can be read apart from the rest.

    So a long file is parsed once for a letter, and not three times.
    """
    (key, forms), *others = wanted.items()
    if forms and key in before and not (others or GUIDANCE in text or _SHARED.search(text)):
        word, words = key.partition(".")[0], {each.partition(".")[0] for each in before}
        # A line that starts with the word, those under it, and the word that the next section starts with.
        found = [*re.finditer(rf"(?mi)^\W?{word}\b.*\n?(?:(?:[ #].*|\r?)(?:\n|\Z))*(?=(\w*))", text)]
        is_alone = len(found) == 1 and found[0][0].startswith(f"{word}:")
        if is_alone and (found[0][1] in words or found[0].end() == len(text)):
            return found[0].span()
    return 0, len(text)


def _rewritten(text: str, file: str, wanted: Mapping[str, dict[str, str]]) -> str:
    slots = _Slots(text)
    tree = {} if says_nothing(text) else tree_of(parse_yaml(slots.masked, file, Problems()))
    assert isinstance(tree, dict)
    for key, forms in wanted.items():
        tree = _put(tree, _find(tree, key) or _new_path(tree, key), forms, slots)
    return slots.unmasked(rewritten(slots.masked, file, tree))


def _read(cache: Cache, text: str, file: str) -> tuple[dict[str, dict[str, str]], int]:
    problems = Problems()
    messages = {} if says_nothing(text) else remembered_messages(cache, text, file, problems)
    return {key: message.forms for key, message in messages.items()}, len(list(problems))


def _checked(key: str, forms: Mapping[str, str], place: Place) -> dict[str, str]:
    """As the reader will give them back."""
    if not _KEY.fullmatch(key):
        raise place.refuse(
            tr("'{key}' cannot be a key.", key=key[:60]), tr("Use words with dots between, as in game.title.")
        )
    tidied = {form: tidy(normalize("NFC", text)) for form, text in forms.items()}
    for form, text in tidied.items():
        if not is_plural_form(form) and list(tidied) != [EVERY_NUMBER]:
            raise place.refuse(
                tr("'{form}' is not a plural form.", form=form), did_you_mean(form, PLURAL_FORMS)
            )
        if len(text) > MAX_MESSAGE_LENGTH:
            raise place.refuse(
                tr("{text} is over {most:,} characters long.", text=TextKey(key), most=MAX_MESSAGE_LENGTH),
                tr("Shorten it."),
            )
        if control := UNPRINTABLE.search(text.replace("\n", "")):
            raise place.refuse(
                tr(
                    "{text} holds the invisible character U+{code:04X}.",
                    text=TextKey(key),
                    code=ord(control[0]),
                ),
                tr("Retype the text."),
            )
    return {form: text for form, text in tidied.items() if text}


class _Slots:
    """What is typed into a slot need not be YAML, so a token stands in for each while the rest is edited."""

    def __init__(self, text: str) -> None:
        self.guided = GUIDANCE in text
        self.newline = line_end_of(text)
        self.prefix = "slot"
        while self.prefix in text:
            self.prefix += "x"
        self.originals: dict[str, str] = {}
        self.texts: dict[str, str] = {}
        self.filled: dict[str, str] = {}
        lines = yaml_lines(text)
        read = forgiven(text).split("\n")
        for slot in slots_in(lines):
            typed = [index for index in range(slot.first + 1, slot.end) if lines[index].strip()]
            has_cursor_line = slot.first + 1 < slot.end and lines[slot.first + 1].startswith(" ")
            end = (typed[-1] if typed else slot.first + has_cursor_line) + 1
            whole = "".join(lines[slot.first : end])
            token, original = self._token(), whole.rstrip(LINE_ENDS)
            self.originals[token] = original
            self.texts[token] = read[slot.first]
            head = f"{slot.indent}{slot.key}: {token}{slot.comment}{whole[len(original) :]}"
            lines[slot.first : end] = [head, *[""] * (end - slot.first - 1)]
        self.masked = "".join(lines)

    def _token(self) -> str:
        return f"{self.prefix}{len(self.originals) + len(self.filled)}"

    def holds(self, value: Tree) -> bool:
        return isinstance(value, str) and value in self.originals

    def fill(self, old: Tree, text: str) -> str:
        """The token for this text: that of the old slot, if it was one."""
        if not self.holds(old):
            token = self._token()
        elif self._text_of(token := str(old)) == text:
            return token
        self.filled[token] = text
        return token

    def _text_of(self, token: str) -> str:
        (node,) = parse_yaml(self.texts[token], "", Problems()).mapping().values()
        return tidy(node.text())

    def unmasked(self, masked: str) -> str:
        def restored(line: re.Match[str]) -> str:
            indent, key, token, comment = line.groups()
            if token not in self.filled:
                return self.originals[token]
            text, margin = self.filled[token], indent + " " * STEP
            body = [margin + each if each or not text else "" for each in folded(text)]
            return self.newline.join([f"{indent}{key}: >-{comment}", *body])

        line = rf"(?<![^{LINE_ENDS}])( *)([\w.-]+): ({self.prefix}\d+)([^{LINE_ENDS}]*)"
        return re.sub(line, restored, masked)


def _find(group: Group, key: str) -> list[str] | None:
    """The names that lead to a key, however its dots are shared out among them."""
    for name, item in group.items():
        word = as_word(name)
        if word == key:
            return [name]
        if (
            key.startswith(f"{word}.")
            and isinstance(item, dict)
            and (below := _find(item, key[len(word) + 1 :]))
        ):
            return [name, *below]
    return None


def _new_path(group: Group, key: str) -> list[str]:
    """Into the groups that there are. Dots stay where nesting would make it part of another message."""
    head, _, tail = key.partition(".")
    for name, item in group.items():
        word = as_word(name)
        if key.startswith(f"{word}."):
            rest = key[len(word) + 1 :]
            below = {} if item == "" and "." in rest else item
            if isinstance(below, dict) and not {rest, *map(as_word, below)} & {*PLURAL_FORMS}:
                return [name, *_new_path(below, rest)]
            return [_new_name(key)]
    has_dotted_keys = any(as_word(name).startswith(f"{head}.") for name in group)
    if not tail or tail in PLURAL_FORMS or has_dotted_keys:
        return [_new_name(key)]
    return [_new_name(head), *_new_path({}, tail)]


def _new_name(name: str) -> str:
    """Without quotes, a key in another script would be taken for more text of a slot above it."""
    return name if name.isascii() else Quoted(name)


def _put(group: Group, path: list[str], forms: dict[str, str], slots: _Slots) -> Group:
    name, old = path[0], group.get(path[0], "")
    new: Tree
    if path[1:]:
        new = _put(old if isinstance(old, dict) else {}, path[1:], forms, slots)
    else:
        new = _message(old, forms, slots)
    if new or slots.guided:
        return group | {name: new}
    return {each: item for each, item in group.items() if each != name}


def _message(old: Tree, forms: dict[str, str], slots: _Slots) -> Tree:
    old_forms = old if isinstance(old, dict) else {}
    was_slot = any(map(slots.holds, [old, *old_forms.values()]))

    def written(earlier: "Tree | None", text: str) -> str:
        is_new = not isinstance(earlier, str)
        return (
            slots.fill(earlier or "", text) if (was_slot and is_new) or slots.holds(earlier or "") else text
        )

    if EVERY_NUMBER in forms or not (forms or old_forms):
        return written(old, forms.get(EVERY_NUMBER, ""))
    names = {as_word(name): name for name in old_forms}
    kept = {form: name for form, name in names.items() if form in forms or slots.guided}
    new = {form: form for form in (*PLURAL_FORMS, *forms) if form in forms and form not in names}
    return {name: written(old_forms.get(name), forms.get(form, "")) for form, name in (kept | new).items()}
