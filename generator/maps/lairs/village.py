"""A village: huts round a green, inside a stockade, with a stream before the gate."""

import cmath
import math
from dataclasses import dataclass

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from generator.core.dice.roller import Roller
from generator.maps.lairs.plan import (
    FRAME,
    HEIGHT,
    WIDTH,
    Building,
    CrampedError,
    LairSpec,
    Plan,
    Prop,
    Spot,
)
from generator.maps.lairs.shapes import (
    FEATURE_RADIUS,
    find_spots,
    find_wall_strip,
    line,
    make_blob,
    make_disc,
    make_rectangle,
    make_winding_path,
    place_feature_and_label,
    random_between,
    roughen_outline,
    scatter_props,
    space_points,
    unit_vector,
)

# A place with one of these is a yard; any other is a hut, shown without its roof.
_OUTDOORS = ("well", "pool", "pit", "garden", "graves", "statue", "tree", "cage", "boat")
_WALL = 0.28


@dataclass(frozen=True)
class _Plot:
    building: Building
    at: Spot
    facing: Spot
    door: Spot

    @property
    def outline(self) -> Polygon:
        return self.building.outline


class _PlotAllocator:
    """Hands out plots that face the green and have a clear path to it."""

    def __init__(self, roller: Roller, free: BaseGeometry, green: Spot) -> None:
        self.roller, self.free, self.green = roller, free, green
        self.built: BaseGeometry = Polygon()
        self.paths: list[BaseGeometry] = []

    def take(self, shape: BaseGeometry) -> None:
        self.free -= shape.buffer(0.6)
        self.built |= shape

    def plot(self, length: float, depth: float, near: Spot | None = None) -> _Plot | None:
        """Take a plot, if there is room. A length of 0 asks for a round plot."""
        spots = self.roller.shuffled(find_spots(self.free, depth / 2))
        spots.sort(key=lambda s: abs(s - near) if near else -abs(s - self.green) // 3)
        for at in spots[:150]:
            facing = unit_vector(self.green - at)
            outline = (
                make_rectangle(at, depth, length, facing) if length else make_disc(at, depth / 2)
            )
            door = at + facing * depth / 2
            if not self.free.contains(outline):
                continue
            path = line(make_winding_path(self.roller, door, self.green, 0.4)).buffer(0.42)
            if not path.intersects(self.built):
                self.take(outline)
                self.free -= path
                self.paths.append(path)
                ridge = facing * 1j * max(0, length - depth * 0.7) / 2
                return _Plot(Building(outline, (at - ridge, at + ridge)), at, facing, door)
        return None

    def needed_plot(self, length: float, depth: float, near: Spot) -> _Plot:
        if plot := self.plot(length, depth, near):
            return plot
        raise CrampedError


def plan_village(roller: Roller, spec: LairSpec) -> Plan:
    side = roller.pick((1, -1))
    middle = complex(WIDTH / 2 - side * 2.6, HEIGHT / 2)
    enclosure = make_blob(roller, middle, 14.4, 12.6, 0.07) & FRAME.buffer(-0.9)
    enclosure = enclosure.buffer(-4).buffer(4)
    ring = space_points(enclosure.exterior, 0.5)
    aim = middle + complex(side * 13, random_between(roller, -8, 8))
    gate = min(ring, key=lambda spot: abs(spot - aim))
    green = middle + complex(side * random_between(roller, 0, 2), random_between(roller, -1.5, 1.5))
    inward = unit_vector(green - gate)
    edge = complex(WIDTH / 2 + side * WIDTH / 2, gate.imag - inward.imag * 2)
    lane = [*make_winding_path(roller, green, gate, 0.6), gate - inward, edge, edge + side * 2]
    road = line(lane).buffer(0.85) | make_blob(roller, green, 2.3, 2)
    gateway = make_disc(gate + inward * 2.4, 2.7)

    ground = _PlotAllocator(roller, enclosure.buffer(-0.7) - road.buffer(0.2) - gateway, green)
    hall = ground.needed_plot(
        9, 5.6, green - (gate - green) * complex(0.65, random_between(roller, -1, 1))
    )
    cellar = _add_cellar(ground, hall) if spec.has_hidden else None
    round_huts = roller.pick((1, 3))
    features = spec.features[1 : spec.open_rooms - 1]
    turn = roller.pick((1, -1)) * math.tau / (len(features) + 0.4)
    plots = []
    for index, feature in enumerate(features):
        hut = (0, 5.1) if roller.below(4) < round_huts else (5.6, 4)
        length, depth = (0, 5.4) if feature in _OUTDOORS else hut
        # The key runs round the green from the gate.
        near = middle - inward * cmath.rect(random_between(roller, 8, 12), turn * (index + 0.7))
        plots.append(ground.needed_plot(length, depth, near))
    sheds = [ground.plot(*roller.pick(((0, 3.1), (4, 2.5), (3.2, 2.2)))) for _ in range(7)]
    if sum(map(bool, sheds)) < 2 and len(plots) <= 5:
        raise CrampedError

    gap = max(
        ring[::4], key=lambda s: min(abs(s - gate), 16) + ground.built.distance(make_disc(s, 0.1))
    )
    plan = Plan("village", FRAME, edge - side * 0.9, -side)
    plan.stockade = enclosure.exterior - make_disc(gate, 1.25) - make_disc(gap, 0.85)
    plan.roofs = [shed.building for shed in sheds if shed]
    plan.tracks = shapely.union_all([road, *ground.paths]).buffer(0.3).buffer(-0.3)
    plan.props.append(Prop("gate", gate, 1.2, inward))
    place_feature_and_label(plan, gateway, spec.features[0])
    if cellar:
        plan.hidden, door = cellar
        plan.props.append(door)
    for plot, feature in zip([*plots, hall], spec.features[1:], strict=False):
        _furnish_plot(plan, roller, plot, feature, indoors=plot is hall or feature not in _OUTDOORS)
    if cellar:
        place_feature_and_label(plan, plan.hidden - hall.outline, spec.features[-1], secret=True)
    _add_surroundings(plan, roller, enclosure, line(lane), side)
    built = plan.indoors | shapely.union_all([roof.outline for roof in plan.roofs])
    inside = enclosure.buffer(-0.5) - ground.built - plan.tracks
    scatter_props(plan, roller, inside, ("barrel", "logs", "crate", "bush"), 9, 0.55)
    # Grass grows over the cellar too, or the players' map would show a bare patch.
    scatter_props(plan, roller, FRAME - built - plan.tracks - plan.water, ("tuft",), 60, 0.4)
    solid = [plan.walls, plan.stockade.buffer(0.25), *(roof.outline for roof in plan.roofs)]
    plan.floor = FRAME - shapely.union_all([*solid, plan.water - plan.tracks])
    return plan


def _add_cellar(ground: _PlotAllocator, hall: _Plot) -> tuple[BaseGeometry, Prop]:
    for way in (hall.facing * 1j, hall.facing * -1j):
        room = make_rectangle(hall.at + way * 7, 3.4, 4.8, way)
        if ground.free.contains(room):
            cellar = room | make_rectangle(hall.at + way * 4.6, 2.4, 1, way)
            ground.take(cellar)
            return cellar, Prop("secret-door", hall.at + way * 4.6, 0.6, way, secret=True)
    raise CrampedError


def _furnish_plot(plan: Plan, roller: Roller, plot: _Plot, feature: str, indoors: bool) -> None:
    room = plot.outline.buffer(-_WALL) if indoors else plot.outline
    if indoors:
        plan.walls |= plot.outline - room - make_rectangle(plot.door, 1.4, 1.1, plot.facing)
        plan.indoors |= plot.outline
        plan.props.append(Prop("door", plot.door - plot.facing * _WALL / 2, 0.55, plot.facing))
    place_feature_and_label(
        plan, room, feature, plot.facing * 1j, radius=FEATURE_RADIUS if indoors else 1.7
    )
    if indoors:
        scatter_props(
            plan, roller, find_wall_strip(room, room), ("barrel", "crate"), int(room.area / 9), 0.42
        )


def _add_surroundings(
    plan: Plan, roller: Roller, fence: Polygon, lane: BaseGeometry, side: int
) -> None:
    """Add the stream, its bridge and the wood."""
    x = WIDTH / 2 + side * (WIDTH / 2 - 3.3)
    bends = make_winding_path(roller, complex(x, -2), complex(x, HEIGHT + 2), 0.9)
    shift = random_between(roller, 0, math.tau)
    course = line(at + 0.45 * math.sin(shift + at.imag * 0.6) for at in bends)
    crossing = course & lane
    if course.distance(fence) < 1.3 or crossing.geom_type != "Point":
        raise CrampedError
    plan.water = roughen_outline(roller, course.buffer(0.85), 0.09) & FRAME
    ahead = lane.intersection(crossing.buffer(0.5))
    way = unit_vector(complex(*ahead.coords[-1]) - complex(*ahead.coords[0]))
    plan.props.append(Prop("bridge", complex(*crossing.coords[0]), 1.3, way))
    wood = FRAME - fence.buffer(0.4) - plan.water - plan.tracks.buffer(0.5)
    scatter_props(plan, roller, wood, ("canopy",), 30, 1.35)
    scatter_props(plan, roller, wood, ("canopy", "bush", "rock"), 22, 0.75)
