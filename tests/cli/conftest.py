import pytest

from webapp.cli import main


@pytest.fixture
def blackjack(database_url, tmp_path, monkeypatch, capsys):
    """Runs the command in another folder than the database's, and returns its status and all that it printed."""
    (folder := tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr("webapp.store.backups.postgres._ROWS_AT_ONCE", 2)
    monkeypatch.setenv("BLACKJACK_DATABASE_URL", database_url.replace("postgresql:", "postgresql+psycopg:"))
    return lambda *words: (main(list(map(str, words))), "".join(capsys.readouterr()))
