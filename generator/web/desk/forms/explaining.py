"""Problems, each put beside the field that it is about."""

from collections.abc import Callable, Sequence

from generator.core.problems import Problem
from generator.web.desk.files.yaml_values import KeyPath
from generator.web.desk.forms.field import Field
from generator.web.desk.forms.wording import complaint, sentence
from generator.web.desk.replies import Note, Reply

_TEXT = (".yaml", ".yml", ".md", ".markdown", ".txt", ".csv", ".tsv", ".j2")


def is_editable(file: str) -> bool:
    return file.startswith(("content/", "templates/")) and file.lower().endswith(_TEXT)


def as_note(problem: Problem) -> Note:
    at = problem.location
    if not at.line:
        return Note(complaint(problem.message, problem.hint))
    if not is_editable(at.file):
        return Note(f"{sentence(problem.advice)} See {at.file}, line {at.line}.")
    return Note(sentence(problem.advice), at.file, at.line)


def explained(
    problems: Sequence[Problem], form: Field, path_of: Callable[[Problem], KeyPath | None]
) -> Reply:
    reply = Reply()
    for problem in problems:
        path = path_of(problem)
        is_missing = problem.code == "missing-key"
        field = form.at(() if path is None else (*path, problem.subject) if is_missing else path)
        if field is form:
            own = Note(complaint(problem.message, problem.hint))
            reply.notes.append(as_note(problem) if path is None else own)
            continue
        text = complaint(problem.message, problem.hint, field.key, "This")
        if is_missing and not field.children:
            text = "Tick at least one." if field.kind == "several" else "Fill this in."
        if text not in (said := reply.beside.setdefault(field.name, [])):
            said.append(text)
    reply.notes = list(dict.fromkeys(reply.notes))
    return reply
