"""A message as a puzzle: its options, its cipher text, its hints and its solution."""

from dataclasses import dataclass
from itertools import groupby
from typing import Annotated

from pydantic import Field

from generator.core.flags import Flag
from generator.core.models import Model, Words
from generator.core.notation import join_words
from generator.core.options import (
    USUAL_DPI,
    DocumentFormat,
    Dpi,
    Options,
    PaperChoice,
    Seed,
    ThemeChoice,
)
from generator.core.placeholders import fill, find_unknown_placeholders
from generator.core.problems import Location, Problems, refuse
from generator.core.project import Project
from generator.core.validation import validate
from generator.core.visibility import for_templates
from generator.products.cipher.encoding import (
    ALPHABET,
    PADDING,
    SHIFTS,
    decode,
    encipher,
    keep_readable,
    plain_letters,
    split_into_groups,
)

MOST_LETTERS = 1000

HINT_PLACEHOLDERS = ("opening", "padding")
_OPENING_LETTERS = 4
# Back, forward and round the end. They are not from the message, so the key gives none of it away.
_EXAMPLES = ("GE", "OT", "GA")


class CipherOptions(Options):
    text: Words
    title: Annotated[
        str, Field(max_length=200), Flag("A heading for the prop, which anyone can read.", "WORDS")
    ] = ""
    seed: Seed
    paper: PaperChoice
    dpi: Dpi = USUAL_DPI
    theme: ThemeChoice
    players: Annotated[bool, Flag("Leave out the GM’s page of hints, key and answer.")] = False
    publish: bool = False  # Whether the site may offer the prop, which its cipher page can solve.
    format: DocumentFormat = "pdf"


# content/cipher.yaml. Without it, a handout has no title and no hints but the key.
class CipherWords(Model):
    post: str = ""
    title: str = ""
    hints: tuple[Words, ...] = ()


def load_cipher_words(project: Project) -> CipherWords:
    words = validate(CipherWords, project.yaml("cipher.yaml") or {})
    problems = Problems()
    for index, hint in enumerate(words.hints):
        problems.extend(
            find_unknown_placeholders(hint, HINT_PLACEHOLDERS, words.at("hints", index))
        )
    problems.raise_if_any()
    return words


@for_templates
@dataclass(frozen=True)
class Solution:
    message: str
    pairs: list[tuple[str, str]]  # Each with the letter that it stands for, or none for padding.
    hints: list[str]
    key: dict[str, int]  # How far each first letter moves the second: 0 for padding.
    examples: list[tuple[str, str]]
    post: str


@for_templates
@dataclass(frozen=True)
class Handout:
    title: str
    groups: list[str]
    solution: Solution | None  # None in the players’ edition, so that no template can show it.


def refuse_too_long(text: str, location: Location) -> None:
    count = len(plain_letters(text))
    if count > MOST_LETTERS:
        message = f"{count:,} letters is over a handout’s limit of {MOST_LETTERS:,}"
        raise refuse(location, message, "split it into shorter messages")


def make_handout(words: CipherWords, options: CipherOptions) -> Handout:
    refuse_too_long(options.text, options.at("text"))
    written = encipher(options.text, options.seed, options.at("text"))
    solution = None if options.players else _make_solution(words, options.text, written)
    return Handout(options.title or words.title, split_into_groups(written), solution)


def _make_solution(words: CipherWords, text: str, written: str) -> Solution:
    pairs = [(pair, decode(pair)) for pair in split_into_groups(written.upper(), 2)]
    meant = [(pair, letter) for pair, letter in pairs if letter]
    # A hint gives away half of a short message at most.
    opening = meant[: max(1, min(_OPENING_LETTERS, len(meant) // 2))]
    meanings = {
        "opening": join_words(f"{pair} is {letter}" for pair, letter in opening),
        "padding": join_words(_list_padding_runs(), "or"),
    }
    return Solution(
        message=keep_readable(text),
        pairs=pairs,
        hints=[fill(hint, lambda name: meanings[name.lower()]) for hint in words.hints],
        key={letter: SHIFTS.get(letter, 0) for letter in ALPHABET},
        examples=[(pair, decode(pair)) for pair in _EXAMPLES],
        post=words.post,
    )


def _list_padding_runs() -> list[str]:
    runs = [list(run) for is_padding, run in groupby(ALPHABET, PADDING.__contains__) if is_padding]
    return [f"{run[0]}–{run[-1]}" for run in runs]
