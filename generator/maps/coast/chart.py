"""One edition of the coast's map, for whatever space it is given."""

from generator.core.problems import Location, refuse
from generator.core.visibility import for_templates
from generator.game.places import load_atlas
from generator.maps.coast.map import CoastMap, coast_map
from generator.render.art import data_url
from generator.render.own_text import Pictures
from generator.render.renderer import Renderer


@for_templates
class Chart:
    def __init__(self, renderer: Renderer, location: Location, *, players: bool) -> None:
        self._renderer, self.players = renderer, players
        self._atlas = load_atlas(renderer.project)
        self._drawn: dict[tuple[float, float, float], CoastMap] = {}
        self.title = self._atlas.title
        if not self._atlas.places_shown(players=players):
            raise refuse(location, "there are no places to draw", "add some to content/places.yaml")

    def drawn(self, width: float, height: float, least_type: float = 0) -> CoastMap:
        """In points."""
        if (key := (width, height, least_type)) not in self._drawn:
            self._drawn[key] = CoastMap(
                self._renderer,
                self._atlas,
                players=self.players,
                size=(width, height),
                least_type=least_type,
            )
        return self._drawn[key]

    @property
    def svg(self) -> str:
        return coast_map(self._renderer, players=self.players)

    @property
    def pictures(self) -> Pictures:
        name = "coast.svg" if self.players else "coast-gm.svg"
        return ((name, data_url("image/svg+xml", self.svg.encode())),)
