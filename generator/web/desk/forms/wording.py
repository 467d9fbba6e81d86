"""Keys, flags and complaints in a game master's words. A key that is not here still shows."""

import re
from pathlib import Path

import yaml

from generator.core.flags import Flag

USUAL_KEYS = ("title", "text", "block", "blocks", "talents", "range", "lasts", "price", "about")
PROSE = (
    "text",
    "lives_text",
    "about",
    "look",
    "special",
    "lives_special",
    "tactic",
    "background",
    "notes",
)
LINE_EACH = ("blocks", "gear", "entries", "foes", "fight")
SHORT = {
    *("dice", "damage", "hit_die", "range", "lasts", "number", "short", "paper", "date", "hours"),
    *("dodge_with", "initiative_with", "wake_with", "failure_cost", "weapon_damage", "amount"),
    *("tags", "to", "from", "plural", "attack"),
}
COLOURS = ("ink", "accent", "chaos")

_HIDDEN = {
    *("Ruleset.id", "Settings.format", "Settings.defaults", "Settings.build", "PostFacts.imported"),
    *("PackOptions.sheets", "dpi", "anonymous"),
}

_WORDS = yaml.load(Path(__file__).with_suffix(".yaml").read_text("utf-8"), yaml.BaseLoader)
_KNOWN: dict[str, list[str]] = _WORDS["keys"]
_CHOICES: dict[str, str] = _WORDS["choices"]
_BLANKS: dict[str, str] = _WORDS["blanks"]
_OF_THE_TERMINAL = re.compile(
    r"(?:^|(?<=\. ))[^.]*(?:--|plumton |\.yaml)[^.]*\.?|[;.]? ?[Bb]y default, \S+$"
)
_MENDING_A_FILE = re.compile(r"add a line|check the indentation|start each entry|put \"quotes\"")


def is_hidden(model: str, key: str) -> bool:
    return not _HIDDEN.isdisjoint((key, f"{model}.{key}"))


def _words_for(model: str, key: str) -> list[str]:
    return _KNOWN.get(f"{model}.{key}") or _KNOWN.get(key) or [word(key)]


def label(model: str, key: str) -> str:
    return _words_for(model, key)[0]


def help_for(model: str, key: str, flag: Flag | None) -> str:
    if own := _words_for(model, key)[1:]:
        return own[0]
    text = _OF_THE_TERMINAL.sub("", flag.help).strip() if flag else ""
    return sentence(text) if text.rstrip(".") not in ("", label(model, key)) else ""


def usual_number(flag: Flag | None) -> str:
    """For a flag whose default is given only in its help."""
    return found[1] if flag and (found := re.search(r"default, (\d+)\.$", flag.help)) else ""


def word(choice: str, key: str = "") -> str:
    known = _CHOICES.get(f"{key}.{choice}") or _CHOICES.get(choice)
    return known or re.sub("[-_]", " ", choice).capitalize()


def row_label(key: str) -> str:
    return word(re.sub("s$", "", key))


def blank(model: str, key: str, is_required: bool) -> str:
    return "Choose…" if is_required else _BLANKS.get(key, "The usual")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * (not text.endswith((".", "?", "!")))


def complaint(message: str, hint: str, key: str = "", name: str = "") -> str:
    """A problem without the flags and syntax that only a terminal or a file has."""
    if key:
        message = re.sub(
            f"^“{re.escape(key)}”(?= (?:is|should|has|cannot) )", lambda _: name, message
        )
    text = f"{message}; {hint}" if hint and not _MENDING_A_FILE.match(hint) else message
    text = re.sub(r"(?:add )?--overrule", "tick “Overrule”", text)
    flags = re.compile(r"(?:add |give |use )?--([a-z][a-z-]*)")
    return sentence(
        flags.sub(
            lambda m: "set " * (m[0][0] != "-") + f"“{label('', m[1].replace('-', '_'))}”", text
        )
    )
