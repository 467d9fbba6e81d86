"""The book, as the GM writes it."""

from dataclasses import dataclass
from typing import Annotated, Generic, Literal, TypeVar

from generator.model.base import Model, Source, Words
from generator.model.options import DocumentFormat, PrintOptions
from generator.model.prose import Passage
from generator.model.settings import AnyCase

Facts = TypeVar("Facts", bound=Model)


class BookOptions(PrintOptions):
    seed: Words  # For the worked examples.
    players: bool = False
    booklet: bool = False
    format: DocumentFormat = "pdf"


class CoverFacts(Model):
    title: str = ""  # By default, the title in the settings.
    subtitle: str = ""
    picture: str = ""
    blurb: str = ""  # For the back of the booklet.


class ChapterFacts(Model):
    title: Words
    summary: str = ""
    emblem: str = ""
    gm: bool = False
    appendix: bool = False
    needs: Annotated[Literal["", "magic"], AnyCase] = ""


class SidebarFacts(Model):
    """One that `follows` a block stands after it, so long as the block comes from `post`."""

    title: Words
    emblem: str = ""
    source: Source = "house"
    gm: bool = False
    follows: str = ""
    post: str = ""


@dataclass(frozen=True)
class Writing(Generic[Facts]):
    id: str
    facts: Facts
    body: tuple[Passage, ...]


@dataclass(frozen=True)
class Manuscript:
    cover: CoverFacts
    chapters: tuple[Writing[ChapterFacts], ...]
    sidebars: dict[str, Writing[SidebarFacts]]
