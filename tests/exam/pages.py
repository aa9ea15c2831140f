"""Taking a test through its pages."""

from tests.visitor import Visitor
from webapp.features.exam.model.terms import Part
from webapp.features.exam.storage import EXAMS


def stored(app):
    ((data,),) = Visitor(app).sql("SELECT data FROM courses WHERE kind = 'test-out'")
    return EXAMS.decoded(bytes(data))


def store(app, exams):
    Visitor(app).sql("UPDATE courses SET data = :data WHERE kind = 'test-out'", data=EXAMS.record(exams).data)


def step(visitor, candidate):
    kind, value = candidate.choose(stored(visitor.target).under_way)
    if isinstance(kind, Part):
        return visitor.submit("#answer", count=value)
    return visitor.play("deal", bet=value) if kind == "bet" else visitor.play(value)


def play_until(visitor, candidate, is_there):
    while not is_there(stored(visitor.target).under_way):
        assert step(visitor, candidate).status == 200
    return visitor
