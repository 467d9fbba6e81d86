"""The counts that an import ends with."""

from collections.abc import Iterator

from generator.loading.blogger.plan import Plan
from generator.loading.text import shown
from generator.model.notation import counted, listed


def report(plan: Plan) -> Iterator[str]:
    kinds = (counted(plan.imported[kind], kind) for kind in ("post", "page", "comment"))
    yield f"Imported {listed(kinds)}."
    if plan.drafts:
        yield f"  {counted(plan.drafts, 'draft')} among them will stay off the site."
    if plan.replaced:
        yield f"  {plan.replaced} of them replaced an earlier import."
    if plan.remote_pictures:
        yield f"  {counted(plan.remote_pictures, 'picture')} will still be shown from the web."
    skipped = sorted((+plan.skipped).items())
    yield "Skipped:" if skipped else "Skipped nothing."
    for (what, why), number in skipped:
        yield f"  {counted(number, what)}: {why}"
    if plan.edited:
        yield "To take Blogger’s version of an edited file, delete it and import again:"
        yield from (f"  {shown(path)}" for path in plan.edited)
