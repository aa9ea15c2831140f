import hashlib
import re

import pytest

from webapp.player.recovery import derive_code, digest


def test_a_code_is_six_groups_of_four_without_lookalike_letters():
    for token in "abcdefgh":
        assert re.fullmatch(r"[0-9A-HJKMNP-TV-Z]{4}(-[0-9A-HJKMNP-TV-Z]{4}){5}", derive_code("key", token))


def test_only_the_same_browser_and_token_give_a_code_again():
    code = derive_code("key", "token")
    assert code == derive_code("key", "token")
    assert code not in (derive_code("other key", "token"), derive_code("key", "other token"))


@pytest.mark.parametrize("typed", ["AB01-1XYZ", "ab01 1xyz", " ABOI–LXYZ. ", "aboilxyz", "ＡＢ０１１ＸＹＺ"])
def test_a_code_copied_by_hand_still_gives_the_stored_digest(typed):
    assert digest(typed) == hashlib.sha256(b"AB011XYZ").hexdigest()
