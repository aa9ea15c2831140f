"""The `blackjack` command. Each subcommand imports what it needs, so that `--help` and `verify` are instant."""

import argparse
import gc
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from webapp.failure import Failure
from webapp.features import COMMANDS


def main(arguments: Sequence[str] | None = None) -> int:
    parser = make_parser()
    options, flags = parser.parse_known_args(arguments)
    if flags and options.command not in COMMANDS:
        parser.error(f"unrecognized arguments: {' '.join(flags)}")
    try:
        if options.command in COMMANDS:
            import_module(f"webapp.features.{COMMANDS[options.command][0]}.command").main(flags)
        elif options.command == "verify":
            from webapp.cli.verify import verify

            verify(options.seed, options.commitment, options.phrase, options.decks, options.game, options.cards)
        elif options.command == "rebuild-stats":
            from webapp.cli.serve import rebuild_statistics

            rebuild_statistics(options.database)
        elif options.command == "games":
            from webapp.cli.games import list_games

            list_games(options.database)
        elif options.command == "recover":
            from webapp.cli.games import recover

            recover(options.database, options.game)
        elif options.command in ("backup", "restore"):
            from webapp.cli.backups import back_up, restore

            (back_up if options.command == "backup" else restore)(options.database, options.file)
        else:
            # What the imports build lives for good. Not searching it for garbage speeds the start and each move.
            gc.disable()
            from webapp.cli.serve import serve

            serve(options.host, options.port, options.database, options.stack, open_browser=not options.no_open)
    except Failure as failure:
        print(f"blackjack: {failure}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 0 if options.command is None else 130
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _game(text: str) -> int:
    if not text.isdecimal() or len(text) > 18:
        raise argparse.ArgumentTypeError(f"{text!r} is not a game's number; to list them, run: blackjack games")
    return int(text)


def _text_from_hex(digits: str) -> str:
    try:
        return bytes.fromhex(digits).decode()
    except ValueError:
        raise argparse.ArgumentTypeError(f"{digits!r} is not UTF-8 text in hexadecimal") from None


def make_parser() -> argparse.ArgumentParser:
    database = "a SQLite file's path or a SQLAlchemy URL (default: a file in your data folder)"
    parser = argparse.ArgumentParser(prog="blackjack", description="Play and learn blackjack in your browser.")
    parser.add_argument("--version", action="version", version=f"blackjack {version('blackjack')}")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=_port, default=8000, help="0 picks a free one (default: %(default)s)")
    parser.add_argument("--no-open", action="store_true", help="open no browser, and give each browser its own game")
    parser.add_argument("--database", metavar="URL", help=database)
    parser.add_argument(
        "--stack",
        metavar="CARDS",
        help='deal these first from every new deck, such as "A 9 K 7"; without a database, uses a temporary one',
    )
    commands = parser.add_subparsers(dest="command", title="instead of serving", metavar="[COMMAND]")

    verify = commands.add_parser("verify", help="check a retired shoe offline, and print its order")
    verify.add_argument("--seed", required=True, help="the revealed seed")
    verify.add_argument("--commitment", help="the commitment that was shown before the shuffle")
    verify.add_argument("--phrase", default="", help="your phrase at the shuffle (default: none)")
    verify.add_argument(
        "--phrase-hex", dest="phrase", type=_text_from_hex, metavar="HEX", help="the phrase's UTF-8, to avoid quoting"
    )
    verify.add_argument("--decks", type=int, choices=range(1, 9), default=1, metavar="1-8", help="(default: 1)")
    verify.add_argument("--game", default="blackjack", help="spanish has decks without 10s (default: %(default)s)")
    verify.add_argument("--cards", default="", help='the cards that you saw, in the order dealt, such as "AS 9H"')

    # A feature's command reads its own flags.
    for name, (_, summary) in COMMANDS.items():
        commands.add_parser(name, add_help=False, help=summary)

    games = commands.add_parser("games", help="list the games in the database, to find one that a browser has lost")
    recover = commands.add_parser("recover", help="print a new recovery code for one of those games")
    recover.add_argument("game", type=_game, metavar="GAME", help="its number in the list")
    rebuild = commands.add_parser("rebuild-stats", help="recompute every player's statistics from their history")
    backup = commands.add_parser("backup", help="copy the database to a file, and check the copy")
    restore = commands.add_parser("restore", help="replace the database with a backup, keeping a copy of it")
    for command in backup, restore:
        command.add_argument("file", type=Path, metavar="FILE", help="the backup")
    for command in games, recover, rebuild, backup, restore:
        command.add_argument("--database", metavar="URL", default=argparse.SUPPRESS, help=database)
    return parser
