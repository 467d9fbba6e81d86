import pytest

from generator.core.project import Project
from generator.site.blog.posts import load_posts


class Blog:
    """A project with no posts yet, in the folder where `plumton` runs."""

    def __init__(self, root, plumton):
        self.root, self.content, self._plumton = root, root / "content", plumton
        self.content.mkdir()
        (self.content / "settings.yaml").write_text("title: Plum Jam\n")

    def take(self, export, *flags, name="export.xml", **expected):
        (self.root / name).write_bytes(export.encode() if isinstance(export, str) else export)
        return self._plumton("import-blogger", name, *flags, **expected)

    @property
    def posts(self):
        return {post.source.stem: post for post in load_posts(Project(self.root))}

    @property
    def files(self):
        paths = sorted(path for path in self.content.rglob("[!.]*") if path.is_file())
        return {path.relative_to(self.content).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def blog(tmp_path, plumton):
    return Blog(tmp_path, plumton)
