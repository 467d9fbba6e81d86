"""A YAML file's comment lines and blank lines, held aside while the rest is changed.

ruamel.yaml ties each to the value above it, so deleting one spell would take the heading of the
next group with it.
"""

from difflib import SequenceMatcher

import yaml


class Remarks:
    def __init__(self, text: str) -> None:
        self._ending = "\n" * text.endswith("\n")
        lines, in_values = text.removesuffix("\n").split("\n"), set[int]()
        for token in yaml.scan(text, yaml.BaseLoader):  # The one in C does not count in letters.
            if isinstance(token, yaml.ScalarToken):
                start, end = token.start_mark, token.end_mark
                length = text[start.index : end.index].rstrip().count("\n")
                in_values.update(range(start.line, start.line + length + 1))
        self._lines: list[str] = []
        self._above: dict[int, list[str]] = {}
        for number, line in enumerate(lines):
            if number in in_values or line.strip()[:1] not in ("", "#"):
                self._lines.append(line)
            else:
                self._above.setdefault(len(self._lines), []).append(line)

    @property
    def rest(self) -> str:
        return "".join(f"{line}\n" for line in self._lines)

    def put_back(self, rest: str) -> str:
        """Each above the line that it was above, or whatever has taken that line's place."""
        old, new = self._lines, rest.removesuffix("\n").split("\n")
        above: dict[int, list[str]] = {}
        steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        for how, start, end, new_start, new_end in steps:
            for number in sorted(self._above.keys() & range(start, end)):
                place = min(new_start + number - start, new_end)
                if how != "equal" and number and old.count(line := old[number]) == 1:
                    place = new.index(line) if new.count(line) == 1 else place  # It has moved.
                above[place] = _joined(above.get(place, []), self._above[number])
        above[len(new)] = _joined(above.get(len(new), []), self._above.get(len(old), []))
        lines = [each for n, line in enumerate(new) for each in (*above.get(n, ()), line)]
        return "\n".join(lines + above[len(new)]) + self._ending


def _joined(first: list[str], second: list[str]) -> list[str]:
    """The gap above an entry goes with the entry. A comment stays."""
    return first + second if "".join(first).strip() else second
