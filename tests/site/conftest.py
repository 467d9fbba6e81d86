import threading
from functools import partial
from http.server import ThreadingHTTPServer

import pytest

from generator.core.project import Project
from generator.game.loading import load_game
from tests.support.browsing import PHONE, Host, visit
from tests.support.copies import Copy
from tests.support.sharing import built_once
from tests.support.sites import BASE_URL, ODD_TITLE, built_in, copy_content, post, shrink

SETTINGS = f"""
defaults:
  site: {{base-url: "{BASE_URL}", pool: 2, posts_per_page: 3, tagline: Plums and peril}}
build:
  - {{make: pack, out: gm-party.pdf, count: 1, summary: yes}}
  - {{make: pack, out: party.md, count: 1}}
  - {{make: calibrate}}
  - {{make: site}}
"""
FILES = {
    "settings.yaml": SETTINGS,
    "posts/odd.md": post(
        'Sums {{ 6*7 }} (c) "quoted".[^a] <b onclick="go()">Bold</b><script>go()</script>\n'
        '<a href="javascript:go()">Go</a> Zürich ![A dot](pictures/a%20dot.png)\n\n'
        "<div><em>Before <!--more--> after</em></div>\n\n"
        "::: gm\nXyzzy ![Map](xyzzy.png)\n\n:: table coast-encounters\n:::\n\n"
        "See [the cellar](../setting/cellar.md).\n\n[^a]: A note.",
        title=f"'{ODD_TITLE}'",
        date="2030-01-31T23:30:00-05:00",
        publishDate="2020-01-01",
        tags=f"['{ODD_TITLE}', C, C++]",
    ),
    "pages/props.md": post(
        ":: map\n\n:: handout martas-letter\n\n:: adventure dark-of-the-moon\n\n"
        ":: odds 1d6 2d4\n\n:: fight 4 goblin raider runs=20",
        date=None,
    ),
    "posts/pictures/a dot.png": "a picture",
    "posts/xyzzy.png": "Xyzzy",
    "posts/draft.md": post("Plugh.", title="Plugh", tags="plugh", draft="yes", date="2019-01-01"),
    "posts/old.md": post(
        ":: not a directive\n\n[Tagged](/search/label/C%2B%2B)",
        title=None,
        permalink="/2020/06/cut-short_12.html",
        imported="abc",
    ),
    "comments/old.yaml": "- {author: <Ann>, date: 2022-04-04, text: '*Well* <script>x</script>'}",
    "setting/cellar.md": "---\ntitle: Xyzzy\nkind: place\nsummary: Xyzzy.\ngm: yes\n---\n",
    "tables/loot.yaml": "die: 2d6\nentries: {2-11: '{1d1+4} {metal} cups', 12: 'A {hoard}'}",
    "tables/metal.txt": "tin\ntin",
    "tables/hoard.yaml": "gm: yes\nentries: [Xyzzy, Xyzzy]",
    "tables/omens.txt": "Check {dexterity}\nCheck {dexterity} again",
    "setting/lord.md": "---\ntitle: Tide Lord\nkind: god\nsummary: He sends salt squalls.\n"
    "servants: [thief, beast, cellar]\n---\n",
    "setting/squalls.md": "---\ntitle: Salt squalls\nkind: weather\nsummary: Wet.\n"
    "aliases: Green Thunder\n---\n",
    "setting/quay.md": "---\ntitle: Quay\nkind: place\nsummary: Green Thunder, a salt squall.\n"
    "---\n",
    # Five attributes, and the kind of method that the bundled games lack.
    "rulesets/five.yaml": """
name: Five Bells
extends: lucky7-trio
health: {base: 1, least: 2}
ratings: {used: yes}
attributes:
  - {name: Physical, short: PHY, covers: [strength, constitution]}
  - {name: Defence, short: DEF, covers: [dexterity]}
  - {name: Mental, short: MEN, covers: [intelligence]}
  - {name: Spiritual, short: SPI, covers: [wisdom]}
  - {name: Charisma, short: CHA}
methods:
  dealt: {title: Dealt, kind: fixed, scores: [2, 1, 0, -1, -1], placed_by: dice, text: Deal.}
  pairs: {title: Pairs, kind: pairs, dice: 2d6, faces: {1: -1, 6: +1}, bonus: 2, text: Pair.}
""",
}
ADDED = {
    "classes.yaml": """
- name: Tinker
  hit_die: 2d4
  priorities: [dexterity]
  levels: [{}, {}]
  kits:
    - ["{1d3} x Dagger", "Sword +{1d2}", "Ring (+{1d2} armour, +1 to hit)", Mail shirt]
    - [Shield, Sword, Sling, Spear, Mace, Dagger, Leather armour, Mail shirt]
  gear: ["A {1d12+6} foot {metal} pole", "{oddment}", "{oddment}", "{loot}"]
  silver: 3d6kh2 x 10 - 40
""",
    "peoples.yaml": """
- {name: Selkie, adjective: Selkie, share: 0, names: elf-names, background: "A {trade}. {loot}."}
""",
    "spells.yaml": """
- {name: Green Thunder, level: 9, classes: [cleric], text: The Tide Lord speaks.}
""",
}


@pytest.fixture(scope="session")
def site(common_folder):
    """The bundled content and some awkward posts, built once for the tests that only read."""
    return built_once(common_folder / "blog", build_site) / "www" / "games"


def build_site(root):
    content = copy_content(root)
    for name, text in FILES.items():
        (content / name).parent.mkdir(exist_ok=True)
        (content / name).write_text(text, encoding="utf-8")
    for name, text in ADDED.items():
        (content / name).write_text((content / name).read_text("utf-8") + text, "utf-8")
    assert built_in(root, "site", "--out", "www/games") == ""


@pytest.fixture(scope="session")
def site_project(site):
    return Project(site.parents[1])


@pytest.fixture(scope="session")
def site_game(site_project):
    return load_game(site_project)


@pytest.fixture(scope="session")
def bare_site(site):
    """Beside `site`: one game with other numbers, no posts and no `base_url`, made by `build`."""
    return built_once(site.parent / "bare", build_bare_site) / "output" / "site"


def build_bare_site(root):
    small = shrink(Copy(copy_content(root)))
    small.write("settings.yaml", "build: [{make: site, pool: 1, banner: none, cipher: no}]")
    small.replace(
        "rulesets/lucky7.yaml", "success: 7, consequence: 6", "success: 9, consequence: 8"
    )
    small.write("tables/background/oath.txt", "By Ștefan\nBy Ștefan")
    small.write("../templates/site/table.html.j2", "A table is not shown.")
    assert built_in(root, "build") == ""


@pytest.fixture(scope="session")
def served(site):
    """The address of the folder that holds the sites."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def tabs(browser, site, served):
    """A phone in the dark from file://, and a desk under a sub-path of a server."""
    with (
        visit(browser, f"{site.as_uri()}/", PHONE, color_scheme="dark") as phone,
        visit(browser, f"{served}{site.name}/", 1280) as desk,
    ):
        yield {"phone": phone, "desk": desk}


@pytest.fixture
def phone(tabs):
    yield from tabs["phone"].afresh()


@pytest.fixture
def desk(tabs):
    yield from tabs["desk"].afresh()


@pytest.fixture
def small(content):
    return shrink(content)
