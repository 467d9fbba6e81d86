"""What differs since the mark, thing by thing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from generator.core.notation import slug
from generator.core.project import Project
from generator.core.visibility import for_templates
from generator.game.changes.facts import (
    HARM,
    TEXT,
    Sections,
    Thing,
    collect_ruleset_facts,
    collect_shared_facts,
)
from generator.game.changes.mark import Mark
from generator.game.comparing.text_diff import DiffRun, diff_words, shorten_diff
from generator.game.game import Game
from generator.game.rules.ruleset import Ruleset

_SHORT = 6  # Words. A longer fact is shown once, with its changes marked.
_MOST_ROWS = 5  # Of one table that are listed.
_CONTEXT = 12  # Words on either side of a change.


@for_templates
@dataclass(frozen=True)
class Change:
    section: str  # Such as Rules, Spells or Gear.
    name: str
    how: Literal["new", "gone", "changed", "reworded"]
    label: str = ""  # Which of its facts, unless that goes without saying.
    was: str = ""
    now: str = ""
    gm: bool = False  # Kept from the players.

    @property
    def title(self) -> str:
        return f"{self.name}, {self.label}" if self.label else self.name

    def runs(self, context: int = _CONTEXT) -> list[DiffRun]:
        """Return the words that follow the title."""
        if self.how == "reworded":
            return shorten_diff(diff_words(self.was, self.now), context)
        if self.how == "changed":
            was, now = self.was or "none", self.now or "none"
            return [DiffRun("same", f"{was}, now {now}")]
        if self.how == "gone":
            return [DiffRun("same", "Taken out.")]
        words = self.now.split()
        told = " ".join(words[: context * 4])
        if len(words) > context * 4:
            told += " …"
        return [DiffRun("same", f"New. {told}" if words and context else "New.")]

    def __str__(self) -> str:
        forms = {"same": "{}", "cut": "[-{}-]", "new": "{{+{}+}}"}
        return f"{self.title}: " + " ".join(forms[m].format(words) for m, words in self.runs())


def list_changes_since(mark: Mark, project: Project, game: Game, ruleset: Ruleset) -> list[Change]:
    """List the changes. The ruleset in use is set against the one that was in use then."""
    is_in_use = ruleset.id == slug(project.settings.rules)
    now = collect_ruleset_facts(project, game, ruleset) | collect_shared_facts(project, game)
    return list(diff_sections(mark.facts(mark.rules if is_in_use else ruleset.id), now))


def diff_sections(before: Sections, after: Sections) -> Iterator[Change]:
    """Yield what differs. A section or a fact that only one side has is another release's."""
    for section in filter(before.__contains__, after):
        old, new = before[section], after[section]
        for key, thing in new.items():
            change = Change(section, thing.name, "new", gm=thing.gm)
            if key in old and (thing.gm or not old[key].gm):
                secrets = (side.get(f"{key} secret") for side in (old, new))
                was, now = (each.facts.get("secret", "") if each else "" for each in secrets)
                for each in _diff_thing(old[key], thing, change):
                    yield replace(each, gm=each.gm or _moves_words_to_secret(each, was, now))
            elif key in old or not _is_empty(thing):  # What it said while secret stays so.
                yield replace(change, now=_describe_thing(section, thing))
        for key, thing in old.items():
            if key not in new and not _is_empty(thing):
                yield Change(section, thing.name, "gone", gm=thing.gm)


def _moves_words_to_secret(change: Change, old_secret: str, new_secret: str) -> bool:
    """Whether words were moved into a secret, and so must not be shown even as taken out."""
    hidden = set(slug(new_secret).split("-")) - set(slug(old_secret).split("-"))
    cut = (run.words for run in diff_words(change.was, change.now) if run.mark == "cut")
    return any(word in hidden for words in cut for word in slug(words).split("-") if len(word) > 3)


def _is_empty(thing: Thing) -> bool:
    return thing.facts == {"secret": ""}


def _describe_thing(section: str, thing: Thing) -> str:
    short = (
        fact if label == HARM else f"{label} {fact}"
        for label, fact in thing.facts.items()
        if section != "Tables" and label != TEXT and 0 < len(fact.split()) <= _SHORT
    )
    figures = ", ".join(short)
    text = thing.facts.get(TEXT, "")
    return f"{figures[:1].upper()}{figures[1:]}. {text}" if figures else text


def _diff_thing(old: Thing, new: Thing, about: Change) -> Iterator[Change]:
    if old.name != new.name:
        yield replace(about, how="changed", label="name", was=old.name, now=new.name)
    if new.gm and not old.gm:
        yield replace(about, how="changed", was="open to all", now="for the GM alone")
    is_table = about.section == "Tables"
    labels = list(new.facts | old.facts)
    if not is_table:
        labels = [label for label in new.facts if label in old.facts]
    found = []
    for label in labels:
        was, now = old.facts.get(label, ""), new.facts.get(label, "")
        if was.split() != now.split():
            is_prose = any(len(each.split()) > _SHORT or each.endswith(".") for each in (was, now))
            said = f"on {label}" if is_table and label != "die" else label
            change = replace(about, label="" if label in (TEXT, HARM) else said, was=was, now=now)
            found.append(replace(change, how="reworded" if is_prose else "changed"))
    if is_table and len(found) > _MOST_ROWS:
        found = [*(each for each in found if each.label == "die"), _diff_rows(old, new, about)]
    yield from found


def _diff_rows(old: Thing, new: Thing, about: Change) -> Change:
    """Compare a table's rows by their words, since one new entry moves all that follow."""
    was, now = ([text for key, text in each.facts.items() if key != "die"] for each in (old, new))
    known, kept = set(was), set(now)
    cut, put = [t for t in was if t not in kept], [t for t in now if t not in known]
    if not (cut or put):
        return replace(about, how="changed", was="the same entries", now="on other rolls")
    return replace(about, how="reworded", label="entries", was="; ".join(cut), now="; ".join(put))
