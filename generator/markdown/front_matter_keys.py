"""Read the front matter of Jekyll, Hugo and Obsidian as our own keys."""

import difflib
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar

from generator.core.located import Fields, Items, Scalar, locate
from generator.core.models import Model
from generator.core.problems import Problem, refuse, warn
from generator.core.validation import validate

_YES = ("true", "yes", "on", "y", "t", "1")
_NO = ("false", "no", "off", "n", "f", "0")
# Keys are compared in lower case, less their spaces, hyphens and underscores.
_HIDES_IF_YES = ("draft", "private", "hidden", "secret", "gm", "headless", "unlisted")
_HIDES_IF_NO = ("published", "publish", "dgpublish", "share", "public", "visible")
_OPTS_IN = ("publish", "dgpublish", "share", "public")  # Their tools publish only what says so.
_HIDDEN_STATES = ("draft", "private", "hidden", "secret", "unpublished", "unlisted", "skip")
_SOURCES = {  # The first that is there counts.
    "title": ("title",),
    "date": ("date", "publishdate", "pubdate", "published", "created", "datecreated"),
    "updated": ("updated", "lastmod", "modified", "lastmodifiedat"),
    "publish_date": ("publishdate", "pubdate", "published"),
    "expiry_date": ("expirydate", "unpublishdate"),
    "permalink": ("permalink", "url"),
    "slug": ("slug",),
    "imported": ("imported",),
}
_TAGS = ("tags", "tag", "categories", "category")
_USUAL = {"title", "date", "updated", "tags", "permalink", "imported"}  # Taken as they are.
_HIDING = (*_HIDES_IF_YES, *_HIDES_IF_NO)
_OFTEN_TYPED = (
    *("draft", "published", "private", "hidden"),
    *("title", "date", "tags", "permalink", "updated"),
)
_KNOWN = frozenset(
    (*_HIDES_IF_YES, *_HIDES_IF_NO, *_TAGS, *(key for each in _SOURCES.values() for key in each))
)


Facts = TypeVar("Facts", bound=Model)


def read_facts(kind: type[Facts], written: Fields) -> Facts:
    """Validate the front matter of a chapter, an adventure or a handout.

    Other tools' keys are passed over, but a near miss of ours is refused. Where `kind` can be
    for the GM alone, whatever would hide a post makes it so.
    """
    ours = tuple(_normalise_key(field.alias or name) for name, field in kind.model_fields.items())
    fields = Fields((), written.location)
    for key, value in written.items():
        name = _normalise_key(str(key))
        if name in ours or (name not in _KNOWN and _find_near_miss(name, ours)):
            fields[key] = value
    facts = validate(kind, fields)
    if "gm" not in ours:
        return facts
    _refuse_misspelt_hiding(written)
    return facts.model_copy(update={"gm": True}) if is_hidden(written) else facts


def convert_post_fields(written: Fields) -> Fields:
    """Put a post's front matter into its own keys, and drop those that mean nothing here."""
    tags = str(written.get("tags"))
    if written.keys() <= _USUAL and "#" not in tags and "[[" not in tags:
        return written
    given = _normalise_keys(written)
    _refuse_misspelt_hiding(written)
    _warn_of_misspelt_keys(written, given)
    own = Fields((), written.location)
    for name, keys in _SOURCES.items():
        for key in keys:
            if key in given and _is_meant(key, given[key]):
                own[name] = given[key]
                break
    if is_hidden(given):
        own["draft"] = True
    if "imported" in given:  # Blogger's labels are as they were typed, “#” and all.
        own["tags"] = given.get("tags", ())
    elif labels := list(_read_tags(given)):
        own["tags"] = Items(labels, locate(labels[0]))
    if aliases := given.get("aliases", given.get("alias")):
        own["aliases"] = [each for each in _as_list(aliases) if isinstance(each, str)]
    return own


def is_hidden(fields: Any) -> bool:
    given = _normalise_keys(fields)
    build = _normalise_keys(given.get("build"))  # Hugo's.
    return (
        any(_is_yes(key, given[key]) for key in _HIDES_IF_YES if key in given)
        or any(_is_no(key, given[key]) for key in _HIDES_IF_NO if key in given)
        or any(
            str(each).lower() in _HIDDEN_STATES
            for key in ("status", "visibility")
            for each in _as_list(given.get(key, []))
        )
        or any(str(build.get(key)).lower() in ("never", "link", *_NO) for key in ("render", "list"))
        or bool(given.get("password"))
    )


def asks_to_be_published(fields: Fields) -> bool:
    """Test whether a note asks to be published, as a vault's chosen few do."""
    given = _normalise_keys(fields)
    return any(str(given.get(key)).lower() in _YES for key in _OPTS_IN)


def is_silent_on_publishing(fields: Fields) -> bool:
    keys = (*_OPTS_IN, "published", "draft", "imported")
    return _normalise_keys(fields).keys().isdisjoint(keys) and not is_hidden(fields)


def hides_descendants(section: Fields) -> bool:
    """Test whether a folder's _index.md tells Hugo to hide what is in the folder."""
    return any(map(is_hidden, _as_list(_normalise_keys(section).get("cascade", []))))


@cache
def _normalise_key(key: str) -> str:
    return re.sub(r"[\s_-]", "", key).lower()


def _normalise_keys(fields: Any) -> dict[str, Any]:
    """Return the values by their plain keys.

    Hugo's `params` are read as if they stood with the rest.
    """
    plain: dict[str, Any] = {}
    for key, value in fields.items() if isinstance(fields, dict) else ():
        name = _normalise_key(str(key))
        if name in plain and name in _KNOWN:
            raise refuse(locate(key), f"“{key}” is here twice", "keep one of them")
        plain[name] = value
    return _normalise_keys(plain["params"]) | plain if "params" in plain else plain


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _is_yes(key: str, value: Any) -> bool:
    """Test whether a key says yes.

    `gm: Ann` names who ran the game, but a `draft` or `publish` in doubt must not go out.
    """
    word = str(value).lower()
    if word not in (*_YES, *_NO) and key in ("draft", "private", "publish", "published"):
        raise refuse(locate(value), f"“{key}” is neither yes nor no", "write one of those")
    return word in _YES


def _is_no(key: str, value: Any) -> bool:
    if key == "published" and _is_meant(key, value):
        return False
    return not _is_yes(key, value) and str(value).lower() in _NO


def _is_meant(key: str, value: Any) -> bool:
    """Test whether a key means here what it seems to.

    `published` is a date in Hugo alone. Elsewhere, `url` is where a note was clipped from.
    """
    if key == "url":
        return isinstance(value, str) and bool(value) and "//" not in value
    if key in ("published", "created", "datecreated", "modified"):
        return isinstance(value, str) and bool(re.search(r"\d{4}", value))
    return bool(value != "")


def _read_tags(given: dict[str, Any]) -> Iterator[Any]:
    for key in _TAGS:
        value = given.get(key, [])
        if isinstance(value, str):
            # Jekyll parts them with spaces, but `tags: play reports` has always been one tag here.
            is_jekyll_s = key == "categories" or (key == "tags" and "layout" in given)
            by_spaces = "," not in value and (is_jekyll_s or value.startswith("#"))
            words = value.split(None if by_spaces else ",")
            value = [Scalar.at(word.strip(), locate(value)) for word in words]
        for tag in _as_list(value):
            marked = isinstance(tag, str) and re.fullmatch(r"#(\D.*)|\[\[(.*)\]\]", tag)
            if marked:
                tag = Scalar.at(marked[1] or marked[2], locate(tag))
            yield tag


def _refuse_misspelt_hiding(written: Fields) -> None:
    """Refuse such as `darft: yes`, which would publish what was meant to be hidden."""
    for key, meant in _find_misspelt_keys(written):
        hiding_words = _YES if meant in _HIDES_IF_YES else _NO
        if meant in _HIDING and str(written[key]).lower() in hiding_words:
            raise refuse(locate(key), f"“{key}” is not known here", f"did you mean “{meant}”?")


def _warn_of_misspelt_keys(written: Fields, given: dict[str, Any]) -> None:
    for key, meant in _find_misspelt_keys(written):
        if meant not in _HIDING and meant not in given:
            warn(Problem(locate(key), f"“{key}” is not known here", f"did you mean “{meant}”?"))


def _find_misspelt_keys(written: Fields) -> Iterator[tuple[str, str]]:
    for key in written:
        name = _normalise_key(str(key))
        meant = "" if name in _KNOWN else _find_near_miss(name, _OFTEN_TYPED)
        if meant:
            yield key, meant


@cache
def _find_near_miss(key: str, known: tuple[str, ...]) -> str:
    anagrams = [each for each in known if sorted(each) == sorted(key)]
    return "".join(anagrams or difflib.get_close_matches(key, known, 1, cutoff=0.8))
