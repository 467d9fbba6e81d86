"""Heroes and foes as they stand on a map, in paper or as tokens."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.core.visibility import for_templates
from generator.game.characters.profile import Profile
from generator.game.monsters import Monster
from generator.products.night.planning import Foe
from generator.render.art import Gallery


@for_templates
@dataclass(frozen=True)
class Figure:
    name: str
    side: str  # "hero", "chief" or "foe".
    picture: str  # A data URL.
    is_portrait: bool = False  # It fills its frame, where an emblem needs room round it.
    number: int = 1
    initial: str = ""  # Where two would otherwise look alike.


def figures_of(gallery: Gallery, party: Sequence[Profile], foes: Sequence[Foe]) -> list[Figure]:
    def hero(profile: Profile) -> Figure:
        picture = profile.portrait or gallery.url(gallery.portrait(profile))
        has_face = bool(profile.portrait or gallery.portraitist.features(profile.character))
        return Figure(profile.character.name, "hero", picture, has_face)

    def foe(monster: Monster, number: int, name: str) -> Figure:
        picture = gallery.url(gallery.monster_picture(monster))
        return Figure(name or monster.name, "chief" if name else "foe", picture, number=number)

    figures = [*map(hero, party), *(foe(*each) for each in foes)]
    looks = Counter((each.side, each.picture) for each in figures)
    return [
        replace(each, initial=_initials(each.name)) if looks[each.side, each.picture] > 1 else each
        for each in figures
    ]


def _initials(name: str) -> str:
    words = [word for word in name.split() if word.lower() != "the"]
    return "".join(word[0] for word in words[:2]).upper()
