"""Adding an expansion to a game. The standard game tells what each side has changed."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from functools import partial
from itertools import count

from ...base.problem import ProblemError, Problems
from ...editions.records import standard_game
from ...graphics.art.library import has_own_art, plain_art
from ...i18n.language import ENGLISH
from ...i18n.messages.locale_files import FREE_RULES
from ...project.loading import Project, require_valid
from ...project.model import IMPRINT, Game
from ..edit.changing import Change, changing
from ..edit.settings import game_settings, set_game_setting
from ..exchange import Answers, Difference, Imported, ImportPlan
from .file import Expansion, expansion_of, read_expansion
from .pieces import Amendment, PieceMerge
from .unpacking import Unpacked, unpacked

# The subjects of the differences that are no pieces. No id can be like them.
SETTINGS, HOUSE_RULES = "game.yaml", "house rules"
# Those that go together are taken or kept as one.
_SHARED_SETTINGS = (("die",), ("hand_size",), ("min_players", "max_players"))
# A rule that has this share of another's letters, in their order, is that rule reworded.
_ALIKE = 0.75
# For pictures whose maker has given no name. They serve in every language.
_AND_OTHERS, _UNKNOWN = "et al.", "?"
# A house rule's texts, by their language and the end of their key.
_Rule = dict[tuple[str, str], str]


def plan_expansion(project: Project, data: bytes, file: str, lang: str = ENGLISH) -> ImportPlan:
    try:
        with unpacked(*read_expansion(data, file), file) as opened:
            return _plan(_amendments(require_valid(project), opened, (), lang))
    except ProblemError as refusal:
        return ImportPlan.refused(refusal, Problems())


def add_expansion(project: Project, data: bytes, file: str, answers: Answers) -> Imported:
    with changing(project.folder) as change, unpacked(*read_expansion(data, file), file) as opened:
        project = require_valid(change.project())
        asked = _plan(_amendments(project, opened, ()))
        kept = asked.declined(answers)
        made = [
            amendment
            for amendment in _amendments(project, opened, asked.conflicts.keys() - kept)
            if not any(each.conflict in kept and each.doubt != "clash" for each in amendment.differences)
        ]
        for amendment in made:
            amendment.make(change)
        for name, icon in opened.icons_for(plain_art(project.folder)).items() if made else ():
            change.write(name, icon)
        require_valid(change.project())
    files = tuple(project.folder.root / name for name in change.edited)
    return Imported(
        replace(_plan(made), left={"kept": tuple(sorted(kept))}), change.saved, files, change.started
    )


def _plan(amendments: list[Amendment]) -> ImportPlan:
    return ImportPlan(tuple(each for amendment in amendments for each in amendment.differences))


def _amendments(
    project: Project, opened: Unpacked, taken: Collection[str], lang: str = ENGLISH
) -> list[Amendment]:
    mine, theirs = replace(expansion_of(project), game=project.game), opened.expansion
    found = [
        *PieceMerge(mine, project.folder, opened, taken, lang).amendments(),
        *_settings(mine.game, theirs.game),
    ]
    found += _house_rules(mine, theirs)
    has_pictures = not all(map(opened.art.is_standard, theirs.game.picture_names))
    if has_pictures and any(each.field in ("art", "icon", "top") for each in _plan(found).differences):
        found += _artist(project, theirs.game)
    return found


def _settings(*games: Game) -> Iterator[Amendment]:
    for names in _SHARED_SETTINGS:
        mine, theirs, usual = (
            {n: game_settings(game)[n] for n in names} for game in (*games, standard_game())
        )
        if theirs not in (mine, usual):
            conflict = None if mine == usual else names[-1]
            shown = [
                Difference(SETTINGS, n, mine[n], theirs[n], conflict) for n in names if mine[n] != theirs[n]
            ]
            yield Amendment(shown, partial(_set, theirs))


def _set(values: dict[str, str], change: Change) -> None:
    for name, value in values.items():
        set_game_setting(change, name, value, None)


def _artist(project: Project, theirs: Game) -> Iterator[Amendment]:
    """Or the credits would give one side's pictures to the other."""
    game = project.game
    mine = (game.artist or game.author).strip(_UNKNOWN) if has_own_art(project) else None
    new = (theirs.artist or theirs.author).strip(_UNKNOWN)
    if mine and (new or _AND_OTHERS) in mine:
        return
    if named := ", ".join(filter(None, (mine, new))):
        both = f"{named} {_AND_OTHERS}" if "" in (mine, new) else named
    else:
        both = _UNKNOWN if game.author else ""
    if both != game.artist and len(both) <= IMPRINT["artist"]:
        yield Amendment([Difference(SETTINGS, "artist", game.artist, both)], partial(_set, {"artist": both}))


def _house_rules(mine: Expansion, theirs: Expansion) -> Iterator[Amendment]:
    """A new one comes after the project's own, and a reworded one is asked about."""
    own, new = _rules_of(mine), _rules_of(theirs)
    taken = set(own)
    keys = (key for number in count(1) if (key := f"{FREE_RULES}.{number}") not in taken)
    # Where one text holds them all, a rule is a line of it.
    whole = own.pop(FREE_RULES, {})
    for rule in new.values():
        if all(text in whole.get((tag, ""), "").splitlines() for (tag, _), text in rule.items()):
            continue
        key = max(own, key=lambda key: _likeness(own[key], rule), default="")
        old = own.pop(key) if key and _likeness(own[key], rule) >= _ALIKE else {}
        key = key if old else next(keys)
        changed = {part: text for part, text in rule.items() if old.get(part) != text}
        conflict = key if changed.keys() & old.keys() else None
        if shown := [
            Difference(HOUSE_RULES, "text", old.get(p, ""), text, conflict) for p, text in changed.items()
        ]:
            yield Amendment(shown, partial(_write_rule, key, changed, whole))


def _rules_of(side: Expansion) -> dict[str, _Rule]:
    rules: dict[str, _Rule] = {}
    for message in side.house_rules:
        key = ".".join(message.key.split(".")[:2])
        rules.setdefault(key, {})[message.language, message.key.removeprefix(key)] = message.last_form
    return rules


def _likeness(one: _Rule, other: _Rule) -> float:
    shared = (part for part in one.keys() & other.keys() if part[1] != ".title")
    return max((SequenceMatcher(None, one[part], other[part]).ratio() for part in shared), default=0)


def _write_rule(key: str, texts: _Rule, whole: _Rule, change: Change) -> None:
    for (tag, ending), text in texts.items():
        if (tag, "") in whole:
            whole[tag, ""] += f"\n{text}"
            change.set_message(tag, FREE_RULES, whole[tag, ""])
        else:
            change.set_message(tag, key + ending, text)
