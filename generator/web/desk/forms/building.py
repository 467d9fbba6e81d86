"""A form for any model. The same pass draws it and reads what was typed in it.

A field that still shows what the file had gives back the file's own value, however that was
written, so that saving changes only what he changed.
"""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel
from pydantic_core import PydanticUndefined
from werkzeug.datastructures import MultiDict

from generator.core.notation import slug
from generator.core.text import tidy
from generator.web.desk.files.saved_text import plain_ends
from generator.web.desk.forms import wording
from generator.web.desk.forms.choices import Choices
from generator.web.desk.forms.field import Field
from generator.web.desk.forms.notations import notation_for
from generator.web.desk.forms.shapes import Shape, shape_of

Posted = MultiDict[str, str]

_ROWS = "/rows"  # Ends the name of the hidden field that lists a list's rows.


class FormBuilder:
    def __init__(self, choices: Choices, posted: Posted | None = None) -> None:
        self._choices = choices
        self._posted = posted or MultiDict()

    def form(self, model: Any, old: Any, name: str = "") -> Field:
        top = Field(name, "", "", is_required=True)
        return self._fill(top, shape_of(model), old, None, "")

    def _fill(self, field: Field, shape: Shape, old: Any, default: Any, owner: str) -> Field:
        """`owner` is the name of the model that has this field."""
        rows = shape.entry or shape.keyed
        if shape.models and (len(shape.models) == len(shape.types) or isinstance(old, dict)):
            self._group(field, shape, old, default)
        elif rows and (rows.models or rows.entry):
            self._rows(field, shape, rows, old)
        else:
            self._single(field, shape, old, default, owner)
        return field

    def _group(self, field: Field, shape: Shape, old: Any, default: Any) -> None:
        was = shape.spelt_out(old) if isinstance(old, str) else old
        was = was if isinstance(was, dict) else {}
        kinds = {kind: each for each in shape.models for kind in _kinds_of(each)}
        chosen = self._posted.get(f"{field.name}/kind", was.get("kind"))
        model = kinds.get(str(chosen), shape.models[0])
        written = {slug(key): key for key in was}
        others = {key for each in shape.models for key in _keys_of(each)} - set(_keys_of(model))
        value = {key: each for key, each in was.items() if key not in others}
        for key, info in _keys_of(model).items():
            if wording.is_hidden(model.__name__, key):
                continue
            inner = shape_of(info.annotation, *info.metadata)
            as_written = written.get(slug(key), key)
            child = Field(f"{field.name}/{key}", as_written, wording.label(model.__name__, key))
            child.help = wording.help_for(model.__name__, key, inner.flag)
            child.is_required, child.is_short = info.is_required(), key in wording.SHORT
            child.is_usual = child.is_required or as_written in was or key in wording.USUAL_KEYS
            if key == "kind" and len(shape.models) > 1:
                child.choices, child.redraws = {kind: wording.word(kind) for kind in kinds}, True
            usual = None if info.default is PydanticUndefined else info.default
            child.placeholder = wording.usual_number(inner.flag)
            self._fill(child, inner, was.get(as_written), usual, model.__name__)
            field.children.append(child)
            value[as_written] = child.value
        field.kind = "group"
        field.is_changed = any(child.is_changed for child in field.children)
        value = {key: each for key, each in value.items() if each is not None}
        if field.is_changed:
            field.value = _shortest(value, shape) or ({} if field.is_required else None)
        else:
            field.value = {} if old is None and field.is_required else old

    def _rows(self, field: Field, shape: Shape, row: Shape, old: Any) -> None:
        was = old if old is None or isinstance(old, list) or shape.keyed else shape.spelt_out(old)
        entries: list[tuple[str, Any]] = []
        if isinstance(was, dict) and shape.keyed:
            entries = list(was.items())
        elif isinstance(was, list):
            entries = [("", each) for each in was]
        known = {str(number): entry for number, entry in enumerate(entries)}
        field.kind, field.text = "rows", self._posted.get(field.name + _ROWS, " ".join(known))
        for mark in field.text.split():
            key, each = known.get(mark, ("", None))
            child = Field(f"{field.name}/{mark}", key, wording.row_label(field.key))
            child.is_required = bool(row.models)
            field.children.append(self._fill(child, row, each, None, ""))
            child.is_changed = child.is_changed or mark not in known
            if shape.keyed and not key:
                child.key = slug(child.title) or mark
                child.key += f"-{mark}" * (child.key in dict(entries))
        field.is_keyed = bool(shape.keyed)
        filled = [child for child in field.children if child.value is not None]
        field.is_changed = field.text.split() != list(known) or any(
            child.is_changed for child in field.children
        )
        if not field.is_changed:
            field.value = old
        elif shape.keyed:
            field.value = {child.key: child.value for child in filled} or None
        elif isinstance(old, dict) and len(filled) == 1:
            field.value = filled[0].value
        else:
            field.value = [child.value for child in filled] or None

    def _single(self, field: Field, shape: Shape, old: Any, default: Any, owner: str) -> None:
        key = field.name.rpartition("/")[2]
        field.choices = field.choices or {word: wording.word(word, key) for word in shape.words}
        if shape.types == (bool,) and default is None and not field.is_required:
            field.choices = {"yes": "Yes", "no": "No"}  # Or else it is left to Plumton.
        self._choices.offer(field, owner, key, shape)
        if field.choices and shape.entry:
            self._several(field, old)
            return
        notation = notation_for(shape, key, old)
        field.kind = "choice" if field.choices else notation.kind
        field.help = field.help or notation.help * (key not in wording.SHORT)
        was = "" if old is None else notation.show(old)
        usual = notation.show(default) if default not in (None, ()) else ""
        if field.kind in ("switch", "choice", "colour"):
            was = _among(field.choices, was or usual)
        else:
            field.placeholder = usual or field.placeholder
        typed = self._posted.getlist(field.name)
        field.text = was
        if typed:
            field.text = plain_ends(typed[-1]) if field.kind == "page" else tidy(typed[-1]).strip()
        if field.is_file and field.text not in (was, *field.choices):
            field.is_lost, field.text = True, was  # A form may name only the files that it offers.
        field.is_changed = field.text != was
        field.value = old
        if field.is_changed:
            field.value = notation.read(field.text, field.name) if field.text else None
        if field.kind == "choice":
            blank = {"": wording.blank(owner, key, field.is_required)}
            has_blank = not (usual or (field.is_required and field.text))
            odd = {was: was} if was and was not in field.choices else {}
            field.choices = {**(blank if has_blank else {}), **field.choices, **odd}

    def _several(self, field: Field, old: Any) -> None:
        written = [old] if isinstance(old, str) else old if isinstance(old, list) else []
        was = {_among(field.choices, str(each)): each for each in written}
        field.choices = {**field.choices, **{k: k for k in was if k not in field.choices}}
        typed = self._posted.getlist(field.name)
        field.kind, field.ticked = "several", tuple(filter(None, typed) if typed else was)
        field.is_changed = set(field.ticked) != set(was)
        kept = [each for key, each in was.items() if key in field.ticked]
        added = [key for key in field.ticked if key not in was]
        field.value = (kept + added or None) if field.is_changed else old


def rearranged(posted: Posted) -> Posted:
    """With what a row's button asked for done: “add /levels”, or “up /levels/2”."""
    action, _, name = posted.get("do", "").partition(" ")
    owner, _, mark = (name, "", "") if action == "add" else name.rpartition("/")
    rows = posted.get(owner + _ROWS, "").split()
    if action == "add":
        used = (key.removeprefix(f"{owner}/").partition("/")[0] for key in posted)
        taken = {*rows, *used}
        rows.append(next(f"new{n}" for n in range(len(taken) + 1) if f"new{n}" not in taken))
    elif mark in rows:
        place = rows.index(mark)
        rows.remove(mark)
        if action in ("up", "down"):
            rows.insert(max(0, place + (1 if action == "down" else -1)), mark)
    else:
        return posted
    changed = MultiDict(posted)
    changed[owner + _ROWS] = " ".join(rows)
    return changed


def _keys_of(model: type[BaseModel]) -> dict[str, Any]:
    return {info.alias or name: info for name, info in model.model_fields.items()}


def _kinds_of(model: type[BaseModel]) -> list[str]:
    info = model.model_fields.get("kind")
    return shape_of(info.annotation).words if info else []


def _among(choices: Mapping[str, str], written: str) -> str:
    """The choice that a file means, however it spells it."""
    alike = (key for key in choices if slug(key) == slug(written))
    return written if written in choices else next(alike, written)


def _shortest(value: dict[str, Any], shape: Shape) -> Any:
    """One line, where the file may use one for the whole entry."""
    if len(value) == 1:
        ((key, word),) = value.items()
        word = word[0] if isinstance(word, list) and len(word) == 1 else word
        if isinstance(word, str) and shape.spelt_out(word) == {key: word}:
            return word
    return value
