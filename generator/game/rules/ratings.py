"""How a weapon meets armour: by ignoring some of it, or by its ratings to cut, crush and impale."""

import re
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from generator.core.models import Model
from generator.core.notation import slug
from generator.core.visibility import for_templates
from generator.game.gear import Weapon

RatingValues = tuple[int, ...]  # Cut, crush and impale.
_NO_ARMOUR = (0, 0, 0)


def _check_rating(text: str) -> str:
    squeezed = text.replace(" ", "")
    if not re.fullmatch(r"[0-9]{1,2}(/[0-9]{1,2}){2}", squeezed):
        raise ValueError(f"“{text}” is not a rating; write cut, crush and impale like 4/2/2")
    return squeezed


Rating = Annotated[str, AfterValidator(_check_rating)]


def _parse_rating(rating: str) -> RatingValues:
    return tuple(map(int, rating.split("/")))


class Ratings(Model):
    used: bool = False
    reminder: str = ""  # For `{ratings_reminder}`, while they are used.
    weapons: dict[str, Rating] = {}
    armour: tuple[Rating, ...] = ()  # For armour 1, 2 and so on. The last serves for any higher.

    def of(self, weapon: Weapon) -> RatingValues:
        """Return a weapon's ratings, or nothing if they are not used or it has none."""
        rated = {slug(name): rating for name, rating in self.weapons.items()}
        rating = rated.get(slug(weapon.rated_as or weapon.name))
        return _parse_rating(rating) if rating and self.used else ()


@for_templates
class Penetration(NamedTuple):
    ignores: int = 0
    ratings: RatingValues = ()
    armour: tuple[RatingValues, ...] = ()
    bonus: int = 0  # To its value.
    uses_lives: bool = False

    def against(self, value: int, armour: int) -> tuple[int, int]:
        """Return the weapon's value and the foe's armour, as they count when the two meet."""
        if not self.ratings:  # Ratings already say what a weapon does to armour.
            return value, max(0, armour - self.ignores)
        guard = (_NO_ARMOUR, *self.armour)[min(armour, len(self.armour))]
        pairs = [pair for pair in zip(self.ratings, guard, strict=True) if pair[0]] or [
            (0, guard[0])
        ]
        rating, met = max(pairs, key=lambda pair: pair[0] - pair[1])
        if self.uses_lives:
            return max(0, rating + self.bonus), met
        return value, 0 if rating > met else armour


def weapon_penetration(
    weapon: Weapon, ratings: Ratings, bonus: int = 0, *, uses_lives: bool
) -> Penetration:
    armour = tuple(map(_parse_rating, ratings.armour))
    return Penetration(weapon.ignores_armour, ratings.of(weapon), armour, bonus, uses_lives)
