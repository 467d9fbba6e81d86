"""Posts that the site leaves out, for their author to look at."""

from generator.core.problems import ProblemError, collect_warnings, warn
from generator.core.project import Project
from generator.products.product import Job
from generator.site.blog.posts import load_posts
from generator.site.options import SiteOptions


def draft_pages(
    project: Project, site: Job
) -> tuple[dict[str, bytes], tuple[tuple[str, str], ...]]:
    """Files by their paths in the output, and each draft's title and path.

    A mistake in a draft is only a warning, since the site does not need it.
    """
    from generator.site.website import make_site

    assert isinstance(site.options, SiteOptions)
    with collect_warnings():  # The site has given them.
        drafts = [post for post in load_posts(project) if post.facts.draft]
    if not drafts:
        return {}, ()
    try:
        with collect_warnings():
            files = make_site(project, site.options, list, None, lambda post: post.facts.draft)
    except ProblemError as error:
        for problem in error.problems:
            warn(problem)
        return {}, ()
    titles = {post.address: post.facts.title or post.name for post in drafts}
    shown = (file for file in files if file.path in titles or not file.path.endswith(".html"))
    return (
        {f"{site.out}/{file.path}": file.data for file in shown},
        tuple((title, f"{site.out}/{address}") for address, title in titles.items()),
    )
