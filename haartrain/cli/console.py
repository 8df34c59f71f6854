"""What reaches the terminal: text made safe, warnings, and errors without tracebacks."""

import contextlib
import logging
import os
import re
import signal
import sys
from collections.abc import Iterator

import click

from haartrain.errors import HaartrainError

# Controls, direction overrides, and the surrogates that stand for undecodable file names.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    """Text in which no file name or label can act as a terminal command."""
    return _UNPRINTABLE.sub(lambda match: ascii(match.group())[1:-1], str(text))


def say(text: object = "", *, err: bool = False) -> None:
    """Print a line, whatever it holds and whatever the terminal's encoding."""
    stream = sys.stderr if err else sys.stdout
    encoding = stream.encoding or "utf-8"
    click.echo(printable(text).encode(encoding, "backslashreplace").decode(encoding), stream)


def say_data(text: str) -> None:
    """Print a table for another program. That is UTF-8, whatever the terminal's encoding."""
    click.echo(printable(text).encode())


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        kind = "Warning: " if record.levelno >= logging.WARNING else ""
        say(kind + record.getMessage(), err=True)


@contextlib.contextmanager
def user_errors() -> Iterator[None]:
    """Show the package's log on stderr, and turn errors and signals into a line and a status."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # It was closed, as by `>&-`.
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")  # We name unreadable files ourselves.
    log, notes = logging.getLogger("haartrain"), _Notes()
    log.addHandler(notes)
    log.setLevel(logging.INFO)
    handlers = {number: signal.signal(number, _stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    except _Signalled as signalled:
        say("Interrupted.", err=True)
        os._exit(128 + signalled.args[0])  # A plain exit would wait for the other threads' tasks.
    except BrokenPipeError:
        raise  # Click ends quietly when a pager closes.
    except (HaartrainError, OSError) as error:
        say(f"Error: {error}", err=True)
        sys.exit(1)
    except MemoryError:
        say("Error: out of memory; use fewer samples, a smaller window or smaller images", err=True)
        sys.exit(1)
    finally:
        log.removeHandler(notes)
        log.setLevel(logging.NOTSET)
        for number, handler in handlers.items():
            signal.signal(number, handler)


class _Signalled(BaseException):
    """Unwinds the command, so that locks are freed and the terminal is restored."""


def _stop(number: int, _frame: object) -> None:
    raise _Signalled(number)
