"""What the `changes` block is given."""

from collections.abc import Sequence

from generator.game.changes.differences import Change, list_changes_since
from generator.game.changes.mark import read_mark
from generator.render.blocks import BlockContext


def provide_changes(context: BlockContext) -> Sequence[Change]:
    project, blocks = context.project, context.blocks
    return list_changes_since(
        read_mark(project, context.location), project, blocks.game, blocks.ruleset
    )
