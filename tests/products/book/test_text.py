"""What the book says, read from its Markdown."""

import re
import shutil
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

from generator.game.characters.example import make_worked_example
from generator.game.loading import load_monsters, load_places
from generator.game.lore import load_lore


def html(text):
    return MarkdownIt().enable("table").use(anchors_plugin, max_level=6).render(text)


def section(text, title):
    return re.search(rf"^#+ {title}†?\n(.*?)^#", text, re.MULTILINE | re.DOTALL)[1]


@pytest.mark.parametrize("rules", ["lucky7", "lucky7-trio", "unlucky13", "crowfield"])
def test_every_rule_is_printed_and_every_link_leads_to_a_heading(markdown, game, rules):
    text, ruleset = markdown("--rules", rules), game.rulesets[rules]
    for rule in ruleset.rules.values():
        mark = "" if rule.source == "blog" else "‡" if rule.post else "†"
        assert f"**{rule.title}.**{mark} " in text
    assert text.count("# Example: ") == len(ruleset.methods)
    assert ("The post gives 2.8%" in text) == (rules == "lucky7")
    assert "{" not in text
    page = html(text)
    links = set(re.findall('href="#([^"]*)"', page))
    assert len(links) > 100
    assert links <= set(re.findall('id="([^"]*)"', page))


def test_the_figures_are_those_of_the_posts(markdown):
    text = markdown()
    assert "2.8% as the chance of a lone +1, but in Lucky 7 its own steps give 30.6%" in text
    assert "| Score | d20 | Unlucky 13 | Lucky 7 |" in text
    assert "| +3 | 15.0 | 20.8 (22.9) | 25.0 |" in text
    assert re.search(r"\| \+2 \| 10.0 \|.*\| 16.7 \|", text)
    assert "*Town, 33 miles west of Plumton.*" in text
    assert "*Cave, 45 miles north-west of Plumton.*" in text
    assert "![The Plum Coast](book-map.svg)" in text


def test_the_appendix_keeps_house_rules_apart_from_the_authors(markdown):
    text = markdown()
    author, house = section(text, "Rules from the blog"), section(text, "House rules")
    assert "(https://vagabondgm.blogspot.com/2022/01/lucky-7-u13s-smaller-twin.html)" in author
    assert "“Attribute Generation in Lucky 7, Part 2”" in author
    assert re.search(r"\*\*Casting[^*]*\*\*‡ Adapted from .*/2020/07/casting", author)
    assert "Casting;" not in house and "Morale" in house and "Morale" not in author
    assert "author" not in text
    text = markdown("--rules", "crowfield")
    author, house = section(text, "Rules from the blog"), section(text, "House rules")
    assert re.search(r"\*\*Casting[^*]*\*\* \[", author)
    assert "Consequence.**‡ Adapted from" in author


def test_the_players_edition_has_nothing_of_the_gms(markdown, bundled, game):
    places = load_places(bundled).values()
    secrets = [place.secret for place in places if place.secret]
    secrets += [words for place in places if place.gm for words in (place.about, place.name)]
    secrets += [monster.want for monster in load_monsters(bundled, game).values()]
    secrets += [game.tables["fringe-encounters"].rows[0].text, "For the GM"]
    for entry in load_lore(bundled).values():
        hidden = (line for passage in entry.body if passage.gm for line in passage.text.split("\n"))
        secrets += [max(re.split(r"\[.*?\)|#", line), key=len).strip() for line in hidden if line]

    def everything(*flags):
        return markdown(*flags) + Path("book-map.svg").read_text(encoding="utf-8")

    full, players = everything(), everything("--players")
    assert [secret for secret in secrets if secret not in full] == []
    assert [secret for secret in secrets if secret in players] == []


def test_a_hidden_entry_leaves_no_heading_link_or_index_term(content, chapter, markdown):
    content.write("setting/cult.md", "---\ntitle: Cult\nkind: plot\nsummary: Hush.\ngm: yes\n---\n")
    chapter("Ask [the monks](../setting/cult.md).\n\n## Plots\n\n:: every entry plot")
    assert "[the monks](#cult)" in markdown()
    text = markdown("--players")
    assert "Ask the monks." in text
    assert not re.search("cult|plots|hush", text, re.IGNORECASE)


@pytest.mark.parametrize("rules", ["lucky7", "lucky7-trio"])
@pytest.mark.parametrize("method", ["quick", "chart-random"])
def test_an_examples_steps_add_up_to_its_scores(game, rules, method):
    ruleset = game.rulesets[rules]
    for seed in "123":
        example = make_worked_example(game, ruleset, method, seed)
        scores = dict.fromkeys((attribute.key for attribute in ruleset.attributes), 0)
        for step in example.steps:
            if step.scores:
                faces_each = 6 // len(scores)
                assert step.attribute.key == list(scores)[(step.throw.total - 1) // faces_each]
                scores[step.attribute.key] += step.scores[0]
        assert scores == example.profile.character.attributes


def test_the_book_follows_the_gms_rules(content, markdown):
    content.replace(
        "rulesets/lucky7.yaml", "success: 7, consequence: 6", "success: 9, consequence: 8"
    )
    content.replace(
        "rulesets/common.yaml",
        "\nrules:\n",
        "\nrules:\n  tacking: {title: Tacking, topic: sailing, text: 'Roll {dice}.'}\n",
    )
    shutil.rmtree(content.folder / "setting")
    for name in ("places.yaml", "monsters.yaml"):
        (content.folder / name).unlink()
    text = markdown()
    assert "| 0 | 9+ | 33.3% | 8.3% | 58.3% |" in text
    assert "**Tacking.**† Roll 1d12." in section(text, "More rules")
    assert "**Sailing:** Tacking." in text
    assert not re.search("Gods and storms|Under Law|map.svg|# Beasts", text)


def test_chapters_go_in_the_order_of_their_numbers(chapter, markdown):
    chapter("Last.", "10-end.md", "End")
    chapter("See [the end](10-end.md). Roll {dice} in {game}.", "9-start.md", "Start")
    text = markdown()
    assert text.index("## Start") < text.index("## End")
    assert "See [the end](#end). Roll 1d12 in Lucky 7." in text


def test_a_users_text_stays_text(content, chapter, markdown):
    content.replace("places.yaml", "name: Gob’s Anvil", "name: 'A|B *C* <i>'")
    chapter("## Fish | \\<b>\n\n2 \\* 3 \\* 4 <script> a|b\n\n:: every place chaos\n:: map")
    page = html(markdown())
    for words in ("Fish | &lt;b&gt;", "2 * 3 * 4 &lt;script&gt; a|b", "A|B *C* &lt;i&gt;"):
        assert words in page
    assert "&lt;i&gt;" in Path("book-map.svg").read_text(encoding="utf-8")


def test_a_chapter_from_obsidian_shows_no_brackets_or_comments(chapter, markdown):
    chapter("Ask [[Elves|them]] %%Xyzzy%%now. ^a1b2c3\n\n> [!warning] Low tide\n> Mud. ![[a.png]]")
    text = markdown(warns=True)  # The picture is missing.
    assert "Ask them now. > **Low tide** > > Mud. #" in " ".join(text.split())
    assert "Xyzzy" not in text


def test_a_picture_goes_beside_the_markdown(content, chapter, markdown):
    content.write("art/my ship.svg", '<svg><path d="M0 0h7"/></svg>')
    chapter("![A ship](<../art/my ship.svg>)")
    assert "![A ship](book-my-ship.svg)" in markdown()
    assert 'd="M0 0h7"' in Path("book-my-ship.svg").read_text(encoding="utf-8")


def test_all_of_a_chapters_mistakes_are_reported_with_their_lines(content, chapter, plumton):
    content.write("book/sidebars/loop.md", "---\ntitle: Loop\n---\n:: sidebar loop\n")
    chapter(
        ":: every spel\n:: entry elfs\nOne\n{dicee} {gam}\n:: sidebar loop\n![x](../../../x.png)"
    )
    said = plumton("book", "--format", "markdown", fails=True).stderr
    for expected in (
        "1-only.md:4: there is no series called “spel”; did you mean “spell”?",
        "1-only.md:5: there is no entry in the setting called “elfs”",
        "1-only.md:7: {dicee} stands for nothing; did you mean “dice”?",
        "1-only.md:7: {gam} stands for nothing",
        "loop.md:4: this puts the sidebar loop inside itself",
        "1-only.md:9: “x.png” is outside the project",
    ):
        assert expected in said


def test_markdown_cannot_be_folded(plumton):
    said = plumton("book", "--booklet", "--format", "markdown", fails=True).stderr
    assert "--booklet: only a PDF can be folded" in said


def test_an_example_with_one_best_score_takes_the_class_that_needs_it(game):
    needs = {
        "strength": "fighter",
        "dexterity": "thief",
        "wisdom": "cleric",
        "intelligence": "magic-user",
    }
    met = set()
    for seed in range(60):
        made = make_worked_example(
            game, game.rulesets["lucky7"], "quick", str(seed)
        ).profile.character
        raised = [name for name, score in made.attributes.items() if score > 0 and name in needs]
        if len(raised) == 1:
            assert made.character_class == needs[raised[0]], made.attributes
            met.add(made.character_class)
    assert met == set(needs.values())
