"""A whole form's values set in its frame, with what must continue on a further page."""

from dataclasses import dataclass, field

from markupsafe import Markup

from generator.core.problems import Location, Problem, Problems
from generator.core.visibility import for_templates
from generator.products.sheets.forms.frames import FramePage, Frames
from generator.products.sheets.forms.numbered import NumberedSetter
from generator.products.sheets.forms.paragraphs import read_paragraphs
from generator.products.sheets.forms.slots import Form
from generator.products.sheets.forms.typesetting import (
    FieldPart,
    Typesetter,
    TypesetText,
    divide_into_fields,
)
from generator.render.renderer import Renderer


@for_templates
@dataclass(frozen=True)
class FilledForm:
    name: str
    form: Form
    pages: list[FramePage]
    settings: dict[str, TypesetText]  # By slot.
    overleaf: dict[str, Markup]  # By title.
    parts: dict[str, list[FieldPart]] = field(default_factory=dict)  # The fields of each slot.


class FormFiller:
    def __init__(self, renderer: Renderer, frames: Frames, *, fillable: bool = False) -> None:
        self._renderer = renderer
        self._frames = frames
        self._fillable = fillable
        self.typesetter = Typesetter(renderer.typefaces, renderer.theme)
        self._numbered = NumberedSetter(self.typesetter, renderer.theme)

    def fill(self, form: Form, name: str, origin: Location) -> FilledForm:
        """Set every value in its slot.

        `name` and `origin` tell the user whose form this is, should it not fit.
        """
        problems = Problems()
        pages = self._frames.pages[form.frame]
        settings = {}
        parts = {}
        continued = []
        for slot in (slot for page in pages for slot in page.slots):
            value = form.values[slot.name]
            is_field = self._fillable and not slot.fixed
            if listing := form.listings.get(slot.name):
                setting, fields = self._numbered.set(slot, value, listing, fillable=is_field)
            else:
                setting = self.typesetter.set(slot, value)
                fields = divide_into_fields(self.typesetter, slot, setting) if is_field else []
            settings[slot.name], parts[slot.name] = setting, fields
            for letter in setting.missing:
                problems.append(
                    self._renderer.typefaces.missing_glyph(
                        letter, _strip_markup(value) or letter, origin
                    )
                )
            if setting.rest and slot.title:
                continued.append((slot.title, Markup(setting.rest)))
            elif setting.rest:
                text = _strip_markup(value)
                problems.append(
                    Problem(
                        self._renderer.project.where_written(text[-30:]) or origin,
                        f"“{text[:80]}” is too long for the {slot.name} "
                        f"on the sheet of {name[:40]}",
                        "shorten it, or use a larger layout",
                        code="too-long",
                        subject=f"{slot.name} {text[:80]}",
                    )
                )
        problems.raise_if_any()
        overleaf: dict[str, Markup] = {}
        for title, html in continued + form.overleaf:
            overleaf[title] = overleaf.get(title, Markup()) + html
        return FilledForm(name, form, pages, settings, overleaf, parts)


def _strip_markup(value: str) -> str:
    return " ".join(paragraph.text for paragraph in read_paragraphs(value))
