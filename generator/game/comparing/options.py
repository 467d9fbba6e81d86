"""The choices for a comparison."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from generator.core.flags import Flag
from generator.core.located import Scalar, locate
from generator.core.models import Names
from generator.core.options import USUAL_DPI, Dpi, PaperChoice, ThemeChoice
from generator.core.settings import AnyCase
from generator.game.fights.options import Runs, SimulationOptions

MOST_RULESETS = 4
MOST_FIGHTS = 3

Part = Literal["summary", "rules", "checks", "scores", "casting", "weapons", "fights"]


def _split_at_commas(written: Any) -> Any:
    if not isinstance(written, str):
        return written
    return [Scalar.at(each.strip().lower(), locate(written)) for each in written.split(",")]


class CompareOptions(SimulationOptions):
    rulesets: Names = ()
    title: Annotated[str, Field(max_length=120), Flag("A heading of your own.", "WORDS")] = ""
    fight: Annotated[
        Names,
        Field(max_length=MOST_FIGHTS),
        Flag("In place of the standard fights, such as “6 orc warrior”.", "FOES", repeatable=True),
    ] = ()
    parties: Annotated[
        tuple[str, ...],
        BeforeValidator(_split_at_commas),
        Flag("Only these, such as mixed,fighter.", "CLASSES"),
    ] = ()
    only: Annotated[
        tuple[Part, ...],
        BeforeValidator(_split_at_commas),
        Flag("Of summary, rules, checks, scores, casting, weapons and fights.", "PARTS"),
    ] = ()
    runs: Annotated[Runs, Flag("Of each fight; by default, 600.", "N")] = 600
    paper: PaperChoice
    dpi: Dpi = USUAL_DPI
    theme: ThemeChoice
    format: Annotated[
        Literal["pdf", "text", "markdown", "json"], AnyCase, Flag("By default, text.")
    ] = "pdf"

    @model_validator(mode="before")
    @classmethod
    def _the_last_is_on_trial(cls, given: Any) -> Any:
        """Make `rules` the ruleset that `--set` changes."""
        if isinstance(given, dict) and given.get("set") and given.get("rulesets"):
            named = given["rulesets"]
            given["rules"] = named if isinstance(named, str) else named[-1]
        return given

    def wants(self, part: str) -> bool:
        return not self.only or part in self.only

    def needs(self, part: Part) -> bool:
        """Whether to work a part out. A summary is of the parts that are shown, or else of all."""
        is_summary_alone = "summary" in self.only and set(self.only) <= {"summary", "rules"}
        return is_summary_alone or self.wants(part)
