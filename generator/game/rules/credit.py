"""No rule is credited to a post that it no longer matches."""

import hashlib
from pathlib import PurePath

from generator.game.rules.methods import Ruling
from generator.game.rules.ruleset import Rule, Ruleset

_LABELS = {"title", "text", "topic", "source", "post"}
_BUNDLED = ("common", "lucky7", "lucky7-trio", "unlucky13", "crowfield")
# For each post, the digest of every bundled rule or method that was checked against it. They
# are kept here since the files in content/ are the very ones that get edited.
_POSTED: dict[str, dict[str, str]] = {
    "": {"two-gods": "b6a147b0"},
    "/2020/06/crowfield-house-rules-experience-points.html": {
        "xp": "b147210e",
        "earning-xp": "492f4ee9",
    },
    "/2020/07/casting-spells-in-crowfield.html": {
        "casting": "a83b7675",
        "learning-spells": "40f88081",  # As 1.0.0's content cites it.
    },
    "/2020/12/modifiers-as-attribute-scores.html": {
        "ones-and-sixes": "5b08c003",
        "classic": "708ca1d9",
    },
    "/2022/01/lucky-7-u13s-smaller-twin.html": {
        "check": "30464a65 0f711490",
        "bad-thing": "4bd9db31 d42a34ea",
    },
    "/2022/04/attribute-generation-for-lucky-7.html": {
        "quick": "8507cec3",
        "balanced": "54042cb3",
        "balanced-split": "8f171143",
        "point-buy": "6129144f",
    },
    "/2022/04/crowfield-magic-system-changes.html": {
        "spell-failure": "6497c9c6",
        "waking": "d437716e",
        "learning-spells": "40f88081",
    },
    "/2022/07/attribute-generation-in-lucky-7-part-3.html": {
        "quick": "052b706e",
        "point-buy": "4b8a1a39",
    },
    "/2022/07/lucky-7-hit-points.html": {"wounds": "0191b558", "dying": "e40a441e"},
    "Attribute Generation in Lucky 7, Part 2": {"chart": "d53f6855", "chart-random": "57fc3742"},
}


def ruling_digest(ruleset: Ruleset, ruling: Ruling) -> str:
    """Digest what a rule or method says and does in this game."""
    facts = [" ".join(ruleset.explain(ruling).split())]
    if not isinstance(ruling, Rule):
        numbers = ruling.model_dump(exclude=_LABELS, exclude_defaults=True)
        ordered = {k: sorted(v.items()) if isinstance(v, dict) else v for k, v in numbers.items()}
        facts += [repr(sorted(ordered.items())), str(ruleset.scores.values)]
    return hashlib.sha256("\n".join(facts).encode()).hexdigest()[:8]


def correct_credits(ruleset: Ruleset) -> Ruleset:
    """Make each rule that has been changed from its post a house rule that adapts the post."""

    def correction(key: str, ruling: Ruling) -> dict[str, str]:
        posted = _POSTED.get(ruling.post, {}).get(key, "").split()
        if ruling.source == "house" or not posted or ruling_digest(ruleset, ruling) in posted:
            return {}
        claimed_in = ruling.at("source").file
        is_claimed_afresh = claimed_in != ruling.at("post").file and (
            PurePath(claimed_in).stem not in _BUNDLED
        )
        return {"post": ""} if is_claimed_afresh else {"source": "house"}

    rulings = [*ruleset.rules.items(), *ruleset.methods.items()]
    if not any(correction(*each) for each in rulings):
        return ruleset
    credited = ruleset.with_rulings(correction)
    credited._as_written = ruleset
    return credited
