import pytest

from generator.build.products.storm import storm_maker
from generator.model.storm_options import StormOptions


@pytest.fixture(scope="session")
def roll_storm(bundled):
    """Rolls an adventure from the bundled content, which is read once for each ruleset."""
    makers = {}

    def roll(seed, rules="lucky7", paper="letter", theme="colour", **choices):
        options = StormOptions(seed=str(seed), rules=rules, paper=paper, theme=theme, **choices)
        if rules not in makers:
            makers[rules] = storm_maker(bundled, options)
        return makers[rules].adventure(options)

    return roll
