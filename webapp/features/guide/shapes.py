"""The stored shape of the quiz on tables' signs."""

from typing import Annotated

from msgspec import Meta

from webapp.store.formats.shapes import Versioned


class TableQuiz(Versioned):
    choices: dict[str, Annotated[int, Meta(ge=0, le=1)]]
    attempt: Annotated[int, Meta(ge=1)]
    best: Annotated[int, Meta(ge=0)] | None
