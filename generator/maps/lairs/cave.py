"""A cave: ragged chambers joined by winding tunnels, with a stream through them."""

import math
from itertools import combinations

import shapely
from shapely.geometry.base import BaseGeometry

from generator.core.dice.roller import Roller
from generator.maps.lairs.plan import (
    FRAME,
    HEIGHT,
    WIDTH,
    CrampedError,
    LairSpec,
    Link,
    Plan,
    Prop,
    Spot,
    count_steps_from,
    order_for_key,
)
from generator.maps.lairs.shapes import (
    find_wall_strip,
    is_clear,
    line,
    make_blob,
    make_disc,
    make_winding_path,
    place_feature_and_label,
    random_between,
    random_direction,
    roughen_outline,
    scatter_props,
    unit_vector,
)

_Chamber = tuple[Spot, float]  # Its middle and its radius.


def _place_chambers(roller: Roller, spec: LairSpec) -> list[_Chamber]:
    """Place the heart, then any hidden chamber, then the rest as far apart as they will go."""

    def anywhere(radius: float) -> Spot:
        edge = radius + 1.7
        return complex(
            random_between(roller, edge, WIDTH - edge), random_between(roller, edge, HEIGHT - edge)
        )

    def room_at(at: Spot) -> float:
        return min(abs(at - other) - radius for other, radius in chambers)

    chambers = [(anywhere(4.2), 4.2)]
    if spec.has_hidden:
        at = min((anywhere(2.1) for _ in range(40)), key=lambda s: abs(room_at(s) - 3.8))
        chambers.append((at, 2.1))
    while len(chambers) < len(spec.features):
        radius = random_between(roller, 2.3, 3.3)
        at = max((anywhere(radius) for _ in range(25)), key=room_at)
        if room_at(at) < radius + 1.4:
            raise CrampedError
        chambers.append((at, radius))
    return chambers


def _link_chambers(chambers: list[_Chamber], rooms: list[int]) -> list[Link]:
    """Choose the shortest tunnels that join every chamber, and up to two that make long loops."""
    pairs = sorted(combinations(rooms, 2), key=lambda p: abs(chambers[p[0]][0] - chambers[p[1]][0]))
    links: list[Link] = []
    for fewest_steps in (math.inf, 3):
        for a, b in pairs:
            route = line((chambers[a][0], chambers[b][0]))
            others = (make_disc(*each) for n, each in enumerate(chambers) if n not in (a, b))
            if (
                len(links) <= len(rooms)
                and count_steps_from(a, links).get(b, math.inf) >= fewest_steps
                and all(route.distance(other) > 1.4 for other in others)
                and not any(route.crosses(line(chambers[n][0] for n in link)) for link in links)
            ):
                links.append((a, b))
    if len(count_steps_from(0, links)) < len(rooms) or (len(rooms) > 5 and len(links) < len(rooms)):
        raise CrampedError
    return links


def _carve_tunnel(roller: Roller, route: list[Spot], radius: float) -> BaseGeometry:
    shift = random_between(roller, 0, math.tau)
    return shapely.union_all(
        [make_disc(at, radius + 0.16 * math.sin(shift + n * 0.7)) for n, at in enumerate(route)]
    )


def plan_cave(roller: Roller, spec: LairSpec) -> Plan:
    chambers = _place_chambers(roller, spec)
    links = _link_chambers(chambers, [0, *range(1 + spec.has_hidden, len(chambers))])
    order = order_for_key(list(count_steps_from(0, links))[-1], 0, links)
    shapes = [make_blob(roller, at, radius * 1.08, radius * 0.96) for at, radius in chambers]
    routes = [make_winding_path(roller, chambers[a][0], chambers[b][0], 1.3) for a, b in links]

    first = chambers[order[0]][0]
    edges = (first.imag * 1j, WIDTH + first.imag * 1j, first.real, first.real + HEIGHT * 1j)
    mouth = min(edges, key=lambda edge: abs(edge - first))
    heading = unit_vector(first - mouth)
    if abs(first - mouth) > 7:
        raise CrampedError
    hollows = [
        *(shapes[index] for index in order),
        *(_carve_tunnel(roller, route, random_between(roller, 0.66, 0.9)) for route in routes),
        _carve_tunnel(roller, make_winding_path(roller, mouth - heading, first, 0.3), 1.1),
        make_disc(mouth - heading, 2.3),
    ]
    floor = shapely.union_all(hollows)
    for index in roller.shuffled(order)[:5]:
        at, radius = chambers[index]
        crawl = make_winding_path(roller, at, at + random_direction(roller) * (radius + 2.6), 0.9)
        tip = make_disc(crawl[-1], 1.3)
        if FRAME.contains(tip) and not tip.intersects(shapely.union_all([floor, *shapes])):
            floor |= shapely.union_all(
                [make_disc(s, 1.1 - 0.8 * n / len(crawl)) for n, s in enumerate(crawl)]
            )
    plan = Plan(
        "cave", roughen_outline(roller, floor.buffer(0.25).buffer(-0.25)), mouth + heading, heading
    )

    for route in roller.shuffled(routes)[:3]:
        middle = len(route) // 2
        if not any(shape.intersects(make_disc(route[middle], 0.7)) for shape in shapes):
            way = unit_vector(route[middle + 1] - route[middle - 1])
            plan.props.append(Prop("ledges", route[middle], 0.8, way))
    for index, feature in zip(order, spec.features, strict=False):
        place_feature_and_label(plan, shapes[index] & plan.floor, feature)
    if spec.has_hidden:
        _add_hidden_chamber(
            plan, roller, chambers[0][0], chambers[1][0], shapes[1], spec.features[-1]
        )
    _add_stream(plan, roller, roller.pick(routes))
    for index in order:
        walls = find_wall_strip(shapes[index], plan.floor, 1.5).difference(plan.water)
        scatter_props(plan, roller, walls, ("stalagmite", "rock", "toadstools"), 4, 0.48)
    scatter_props(plan, roller, (plan.floor & FRAME) - plan.water, ("gravel",), 28, 0.4)
    return plan


def _add_hidden_chamber(
    plan: Plan, roller: Roller, heart: Spot, at: Spot, shape: BaseGeometry, feature: str
) -> None:
    chamber = roughen_outline(roller, shape)
    through_rock = line((heart, at)).difference(plan.floor)
    if chamber.distance(plan.floor) < 0.9 or through_rock.geom_type != "LineString":
        raise CrampedError
    wall, way = complex(*through_rock.coords[0]), unit_vector(at - heart)
    plan.hidden = chamber | line((wall - way * 0.5, at)).buffer(0.5)
    door = wall + way * 0.5
    if not is_clear(plan, door, 0.6):
        raise CrampedError
    plan.props.append(Prop("secret-door", door, 0.6, way, secret=True))
    place_feature_and_label(plan, chamber, feature, secret=True)


def _add_stream(plan: Plan, roller: Roller, route: list[Spot]) -> None:
    """Add a shallow stream that comes out of the rock, crosses a tunnel and goes under again."""
    middle = route[len(route) // 2]
    way = unit_vector(route[-1] - route[0]) * unit_vector(
        complex(1, random_between(roller, 0.3, 0.8))
    )
    stream = _carve_tunnel(
        roller, make_winding_path(roller, middle - way * 22, middle + way * 22, 1.8), 1.15
    )
    # A dry patch at the secret door would show on the players' map.
    props = (prop for prop in plan.props if prop.name != "secret-door")
    dry = shapely.union_all([make_disc(prop.at, prop.radius + 0.3) for prop in props])
    plan.water = ((stream - dry).buffer(-0.4).buffer(0.4)) & plan.floor & FRAME
