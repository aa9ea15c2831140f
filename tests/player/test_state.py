from dataclasses import replace

from webapp.player.state import TABLES, completed, newcomer
from webapp.rules import Game, chips

FORMS = {*TABLES, "rules"}


def test_a_newcomer_finds_every_table_ready_with_a_seed_of_its_own():
    tables = newcomer(chips(50), FORMS).tables
    assert {key: state.game for key, state in tables.items()} == {
        key: Game(rules, bankroll=chips(50)) for key, rules in TABLES.items()
    }
    assert len({state.commitment for state in tables.values()}) == len(TABLES)


def test_each_form_has_its_own_token():
    tokens = newcomer(chips(50), FORMS).tokens
    assert len({tokens[form].value for form in FORMS}) == len(FORMS)


def test_a_complete_player_is_left_alone():
    player = newcomer(chips(50), FORMS)
    assert completed(player, chips(100), FORMS) is player


def test_an_older_player_gains_the_missing_tables_and_keeps_the_rest():
    whole = newcomer(chips(50), FORMS)
    player = completed(replace(whole, tables={"classic": whole.tables["classic"]}), chips(100), FORMS)
    assert (player.tables["classic"], player.tokens) == (whole.tables["classic"], whole.tokens)
    assert player.tables["casino"].game.bankroll == chips(100)


def test_an_older_player_gains_the_missing_tokens_and_keeps_the_rest():
    whole = newcomer(chips(50), FORMS)
    player = completed(replace(whole, tokens={"rules": whole.tokens["rules"]}), chips(100), FORMS)
    assert (player.tokens["rules"], player.tables) == (whole.tokens["rules"], whole.tables)
    assert player.tokens.keys() == set(FORMS)
