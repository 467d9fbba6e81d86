"""What many tests need is built once."""

import shutil

from filelock import FileLock


def built_once(folder, build):
    """The first process to ask fills the folder, and any other waits for it."""
    done = folder.with_suffix(".done")
    with FileLock(folder.with_suffix(".lock")):
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)
            build(folder)
            done.touch()
    return folder
