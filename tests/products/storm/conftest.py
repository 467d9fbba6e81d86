import pytest

from generator.products.storm.adventure import load_storm_maker
from generator.products.storm.options import StormOptions


@pytest.fixture(scope="session")
def roll_storm(bundled):
    """Rolls an adventure from the bundled content, which is read once for each ruleset."""
    makers = {}

    def roll(seed, rules="lucky7", paper="letter", theme="colour", **choices):
        options = StormOptions(seed=str(seed), rules=rules, paper=paper, theme=theme, **choices)
        if rules not in makers:
            makers[rules] = load_storm_maker(bundled, options)
        return makers[rules].adventure(options)

    return roll
