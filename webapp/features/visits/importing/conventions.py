"""Settling, once for a file, which way its dates and its amounts are written.

A cell has a reading under each convention that it fits. Most cells read the same under all of those. For the others,
the rest of the file often leaves only one convention, and if not, the player is asked.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from webapp.forms import fields
from webapp.forms.fields import BadInput
from webapp.text.i18n import Message, lazy

Value = TypeVar("Value", bound=Hashable)


class Question(NamedTuple, Generic[Value]):
    line: int
    cell: str
    options: Mapping[str, Value]
    """What the cell means under each convention that may be the file's."""
    answer: str


class Convention(Generic[Value]):
    """Reads cells as their file writes them. `question` is what must be asked first, if anything."""

    def __init__(
        self,
        read: Callable[[str, Message], Mapping[str, Value]],
        cells: Iterable[tuple[int, str, Message]],
        answer: str,
        is_likely: Callable[[Value, Mapping[str, Value]], bool] = lambda _value, _readings: True,
    ) -> None:
        """`cells` are lines, texts and labels. A reading that `is_likely` rejects is never taken without asking."""
        self._read, lines = read, dict[str, int]()
        self._readings: dict[str, Mapping[str, Value]] = {}
        for line, cell, label in cells:
            if cell not in lines:
                lines[cell] = line
                with suppress(BadInput):
                    self._readings[cell] = read(cell, label)
        self._chosen = ""
        self.question: Question[Value] | None = None
        unclear = {cell: each for cell, each in self._readings.items() if len(set(each.values())) > 1}
        if not unclear:
            return
        fitting = sorted(set.intersection(*map(set, self._readings.values())))
        if fitting and all(
            len({each[name] for name in fitting}) == 1 and is_likely(each[fitting[0]], each)
            for each in unclear.values()
        ):
            self._chosen = fitting[0]
            return
        cell, options = max(unclear.items(), key=lambda item: len(set(item[1].values())))
        if len(fitting) > 1:
            options = {name: options[name] for name in fitting}
        self._chosen = answer if answer in options else ""
        self.question = Question(lines[cell], cell, options, self._chosen)

    def value(self, cell: str, label: Message) -> Value:
        readings = self._readings.get(cell) or self._read(cell, label)
        if self._chosen in readings:
            return readings[self._chosen]
        value, *others = set(readings.values())
        if others:
            raise fields.refusal(lazy("{field}: “{given}” is not written as the others are."), label, cell)
        return value
