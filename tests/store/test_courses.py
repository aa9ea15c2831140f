"""A course's row is guarded by the session record, and survives what that does."""

from tests.visitor import on_both_databases


@on_both_databases
def test_a_damaged_course_begins_again_and_a_newer_one_is_left_untouched(sit):
    visitor = sit("classic").open("/learn").play("deal stand").submit("#next")
    form = visitor.move_form("hit")
    visitor.sql("UPDATE courses SET data = :data", data=b'{"format":99}')
    assert visitor.fetch(*form).status >= 400 and "newer" in visitor.fetch("/learn").alert
    assert bytes(visitor.sql("SELECT data FROM courses")[0].data) == b'{"format":99}'
    visitor.sql("UPDATE courses SET data = :data", data=b"{half")
    assert visitor.open("/learn").moves == ["deal"] and visitor.fetch("/train").status == 200
