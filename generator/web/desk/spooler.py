"""Slow work, done one piece at a time, while pages ask how it is going."""

import secrets
import traceback
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from threading import Event

from generator.build.workers import Workers, warm_up, worker_count
from generator.core.problems import Location, Problem, ProblemError, holding_warnings, unusable
from generator.core.progress import OutdatedError, Stage, reporting_to, stopping_when
from generator.web.desk.replies import Reply

_REMEMBERED = 50


@dataclass
class Task:
    slot: str  # A newer task for the same one takes its place.
    work: Callable[["Task"], Reply]
    explain: Callable[[Sequence[Problem]], Reply]
    stage: Stage
    is_lasting: bool = False  # It goes on after its page is left.
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    reply: Reply | None = None  # Work may set it early, to show what it has so far.
    is_cancelled: bool = False
    ended: Event = field(default_factory=Event)


class Spooler:
    def __init__(self) -> None:
        self.tasks: dict[str, Task] = {}  # Replaced whole, since other threads read it.
        self.workers: Workers | None = None
        self.current: Task | None = None
        self._queue: SimpleQueue[Task] = SimpleQueue()

    def start(self, task: Task) -> None:
        if earlier := self.latest(task.slot):
            earlier.is_cancelled = True
        self.tasks = dict(list(self.tasks.items())[-_REMEMBERED:]) | {task.id: task}
        self._queue.put(task)

    def latest(self, slot: str) -> Task | None:
        return next((each for each in reversed(self.tasks.values()) if each.slot == slot), None)

    def run(self) -> None:
        """Until it is interrupted. Layout is not for two threads at once."""
        warm_up()
        while True:
            with ExitStack() as stack:
                if worker_count() > 1:
                    self.workers = stack.enter_context(Workers(worker_count() - 1))
                    self.workers.warm_up()
                while not self.workers or self.workers.drop_work():
                    with suppress(Empty):  # On Windows, Ctrl-C cannot stop a wait with no end.
                        self.do(self._queue.get(timeout=0.5))

    def do(self, task: Task) -> None:
        def note(stage: Stage) -> None:
            task.stage = stage

        self.current = task
        with (
            suppress(OutdatedError),
            stopping_when(lambda: task.is_cancelled),
            reporting_to(note),
            holding_warnings() as warnings,
        ):
            if not task.is_cancelled:
                reply = _outcome(task)
                reply.warnings = task.explain(list(dict.fromkeys(warnings))).every_note()
                task.reply = reply
        self.current = None
        task.ended.set()


def _outcome(task: Task) -> Reply:
    try:
        return task.work(task)
    except ProblemError as error:
        return task.explain(error.problems)
    except OSError as error:
        return task.explain(unusable(error).problems)
    except Exception as error:
        traceback.print_exc()
        return task.explain([a_bug(error)])


def a_bug(error: Exception) -> Problem:
    message = f"Plumton itself went wrong ({type(error).__name__}: {error})"
    return Problem(Location("plumton"), message, "the window that started the desk has the details")
