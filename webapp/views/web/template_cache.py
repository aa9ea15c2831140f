"""Compiled templates, kept beside Python's own bytecode. Compiling a table's would be a fifth of every start."""

import pickle
import sys
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket, FileSystemBytecodeCache

_PACKAGE = Path(__file__).parents[2]
_BYTECODE = Path(cache_from_source(__file__)).parent


class TemplateCache(FileSystemBytecodeCache):
    """Where it cannot be written or read, templates are compiled as usual."""

    def __init__(self, folder: Path = _BYTECODE) -> None:
        super().__init__(str(folder), f"%s.{sys.implementation.cache_tag}.jinja")

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(_state_of_the_code() + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


@cache
def _state_of_the_code() -> str:
    """A compiled template also depends on Jinja, on how we set that up, and on any filter that it gives a constant."""
    files = sorted([*_PACKAGE.glob("views/web/*.py"), *_PACKAGE.glob("wording/*.py")])
    return repr([jinja2.__version__, *[(each.st_mtime_ns, each.st_size) for each in map(Path.stat, files)]])
