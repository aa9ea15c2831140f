from webapp.player.tokens import Token, fingerprint


def test_a_token_accepts_only_its_own_value():
    token = Token()
    assert token.accepts(token.value)
    assert not any(token.accepts(posted) for posted in ("", "é", token.value[:-1], Token().value))


def test_a_fingerprint_depends_on_every_field_but_not_on_their_order():
    hit = fingerprint([("token", "1"), ("move", "hit")])
    assert hit == fingerprint([("move", "hit"), ("token", "1")])
    assert hit != fingerprint([("token", "1"), ("move", "stand")])
    assert hit != fingerprint([("token", "2"), ("move", "hit")])
