"""Find the post or block that the words after `plumton snippet` name."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from generator.core.notation import join_words, slug
from generator.core.problems import Location, ProblemError, refuse, suggest
from generator.markdown.passages import MARKDOWN_SUFFIXES
from generator.render.blocks import Block, Blocks
from generator.site.blog.posts import Post, address_for_permalink, read_post

HERE = Location("plumton snippet")


def find_subject(words: str, blocks: Blocks, load_posts: Callable[[], list[Post]]) -> Post | Block:
    """Find a post or a block.

    Posts are loaded only if needed, so that a mistake in one does not hold up a table.
    """
    words = " ".join(words.split())
    kind, _, name = words.replace(":", " ", 1).partition(" ")
    kind, name = slug(kind), name.strip()
    if kind in ("post", "page") and name and not _is_address(words):
        return _find_post(name, load_posts)
    if _is_address(words):
        return _find_post(words, load_posts)
    if kind not in blocks.kinds:
        return _find_by_bare_name(words, blocks, load_posts())
    try:
        return blocks.get(f"{kind} {name}", HERE)
    except ProblemError as error:
        with suppress(ProblemError):  # A title may begin with a word such as “Monster”.
            return _find_by_bare_name(words, blocks, load_posts())
        raise error from None


def _is_address(words: str) -> bool:
    is_file = words.lower().endswith((*MARKDOWN_SUFFIXES, ".html"))
    return is_file or words.startswith(("/", "http://", "https://"))


def _find_post(name: str, load_posts: Callable[[], list[Post]]) -> Post:
    path = Path(name)
    with suppress(OSError):
        if path.suffix.lower() in MARKDOWN_SUFFIXES and path.is_file():
            return read_post(path, is_page=path.resolve().parent.name == "pages")
    posts = load_posts()
    address = ""
    with suppress(ValueError):
        address = f"/{address_for_permalink(name)}"
    # The end of the address is enough, since a site may be published under a sub-path.
    found = [post for post in posts if address.endswith(f"/{post.address}")]
    found = found or [post for post in posts if post.source.name == path.name]
    found = found or [post for post in posts if slug(name) in _list_post_names(post)]
    if not found:
        hint = suggest(path.stem, (post.source.stem for post in posts))
        raise refuse(HERE, f"there is no post called “{name}”", hint)
    if len(found) > 1:
        raise _refuse_ambiguous(name, [post.source.name for post in found])
    return found[0]


def _list_post_names(post: Post) -> set[str]:
    return {slug(post.source.stem), slug(Path(post.address).stem), slug(post.facts.title)} - {""}


def _find_by_bare_name(name: str, blocks: Blocks, posts: list[Post]) -> Post | Block:
    wanted, named = slug(name), list(list_block_names(blocks))
    found = [post for post in posts if wanted in _list_post_names(post)]
    asks = list(dict.fromkeys(words for words, known in named if slug(known) == wanted))
    if len(found) + len(asks) > 1:
        raise _refuse_ambiguous(name, [*asks, *(post.source.name for post in found)])
    if found or asks:
        return found[0] if found else blocks.get(asks[0], HERE)
    first, _, rest = name.partition(" ")
    hint = "name a post, or write it like “rule check” or “table bad-things”"
    known = [words for words, _ in named] + [post.source.stem for post in posts]
    guesses = [suggest(name, known), suggest(first, blocks.kinds) if rest else ""]
    hint = next((guess for guess in guesses if guess.startswith("did you mean")), hint)
    raise refuse(HERE, f"nothing is called “{name}”", hint)


def list_block_names(blocks: Blocks) -> Iterator[tuple[str, str]]:
    """Yield the words that ask for each block, with each name that it goes by."""
    game, ruleset = blocks.game, blocks.ruleset
    titles = {
        "rule": {key: rule.title for key, rule in ruleset.rules.items()},
        "method": {key: method.title for key, method in ruleset.methods.items()},
        "table": {key: table.title for key, table in game.tables.items()},
        "monster": {key: monster.name for key, monster in blocks.monsters.items()},
        "spell": {key: spell.name for key, spell in game.spells.items()},
        "lore": {key: entry.facts.title for key, entry in blocks.lore.items()},
    }
    for kind, things in titles.items():
        for key, title in things.items():
            yield from ((f"{kind} {key}", name) for name in (key, title))


def _refuse_ambiguous(name: str, choices: list[str]) -> ProblemError:
    quoted = join_words((f"“{choice}”" for choice in choices), "or")
    return refuse(HERE, f"“{name}” could mean {len(choices)} things", f"ask for {quoted}")
