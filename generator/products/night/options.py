"""The choices that say who plays, and what."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, computed_field

from generator.core.flags import Flag, choose_seed
from generator.core.models import Positive
from generator.core.options import PaperChoice, Seed, ThemeChoice
from generator.game.fights.options import MOST_HEROES
from generator.game.options import MethodName, RosterFile, RulesOptions
from generator.markdown.files import file_id
from generator.products.storm.options import Danger, Near, ToneChoice, Written

STORM_CHOICES = ("danger", "tone", "near", "written")


class NightOptions(RulesOptions):
    paper: PaperChoice
    theme: ThemeChoice
    seed: Seed
    players: Annotated[
        Positive, Field(le=MOST_HEROES), Flag("How many are coming; by default, 4.", "N")
    ] = 4
    level: Annotated[Positive, Flag("Of the party and the storm; by default, 1.", "L")] = 1
    method: MethodName = ""
    roster: RosterFile = ""
    adventure: Annotated[str, Flag("Your own adventure, in place of a storm.", "FILE")] = ""
    danger: Danger = "fair"
    tone: ToneChoice = "grim"
    near: Near = ""
    written: Written = ""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def said(self) -> list[str]:
        """What is left unsaid may come from the adventure, so a build must tell the two apart."""
        return [key for key in NightOptions.model_fields if key in self.model_fields_set]

    @property
    def name(self) -> str:
        """For a file: whatever makes it another story."""
        if story := file_id(self.adventure) or self.written:
            return story[:40]
        level = f"level {self.level}" if self.level > 1 else ""
        tone = "" if self.tone == "grim" else self.tone
        return f"{self.seed[:40]} {level} {tone}"


class NightPartsOptions(NightOptions):
    party: Annotated[bool, Flag("Include the heroes.", negatable=True)] = True
    storm: Annotated[bool, Flag("Include the seed’s storm.", negatable=True)] = True

    @property
    def name(self) -> str:
        is_only_a_party = self.roster and not (self.storm or self.adventure)
        return Path(self.roster).stem[:40] if is_only_a_party else super().name


def infer_party_and_storm(flags: dict[str, Any]) -> None:
    """Fill in `party` and `storm`, if they were not typed.

    A roster alone means no storm, and an adventure alone no party. A seed means both.
    """
    has_seed = flags["seed"] is not None
    wants_storm = has_seed or any(flags[key] for key in STORM_CHOICES)
    wants_party = has_seed or flags["roster"] or flags["players"]
    if not (wants_storm or flags["roster"] or flags["adventure"] or flags.get("foes")):
        wants_storm = wants_party = True
    if flags["storm"] is None:
        flags["storm"] = bool(wants_storm and not flags.get("foes"))
    if flags["party"] is None:
        flags["party"] = bool(wants_party)
    rolls_storm = flags["storm"] and not (flags["written"] or flags["adventure"])
    if rolls_storm or (flags["party"] and not flags["roster"]):
        choose_seed(flags)
