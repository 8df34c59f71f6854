"""One lenient reading of OpenCV's command lines.

OpenCV's tools pass over words that they do not know and read numbers with `atoi`, so scripts and
tutorials are full of slips that never showed. Here a word that can mean only one flag is honoured,
the others are skipped, and a warning names both kinds.
"""

import logging
import math
import re
from collections.abc import Sequence
from typing import Any

import click

from haartrain.errors import near_words

# Each set holds one flag's names in OpenCV's various tools and versions.
_SYNONYMS = (
    {"numpos", "npos"},
    {"numneg", "nneg"},
    {"numstages", "nstages", "stages"},
    {"maxfalsealarmrate", "maxfalsealarm"},
    {"weighttrimrate", "weighttrimming"},
    {"nonsym", "nosym"},
    {"bg", "neg"},
    {"w", "width"},
    {"h", "height"},
)
_DASHES = "-–—−"  # Web pages turn one into the others.
_NEAR = 0.8
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")

log = logging.getLogger(__name__)


class Flag(click.Option):
    """One of OpenCV's flags. `lax` is for one whose unknown values OpenCV passes over."""

    def __init__(self, *args: Any, lax: bool = False, **details: Any) -> None:
        self.lax, self.may_stand_alone = lax, details.get("is_flag") is False
        super().__init__(*args, **details)


class OpenCVCommand(click.Command):
    """A command with OpenCV's single-dash flags."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args in (["-h"], ["-help"]):  # OpenCV's tools print their usage and succeed.
            args = ["--help"]
        flags = [param for param in self.get_params(ctx) if isinstance(param, click.Option)]
        reading = _Reading(flags, ctx)
        reading.read(args)
        if reading.honoured:
            log.warning("read %s", "; ".join(reading.honoured))
        if reading.skipped:
            log.warning("skipped these words, as OpenCV does: %s", " ".join(reading.skipped))
        return super().parse_args(ctx, [*reading.guessed, *reading.exact])


class _Reading:
    """Sorts words. The flags that were spelt rightly go last, so that they overrule any guess."""

    def __init__(self, flags: Sequence[click.Option], ctx: click.Context) -> None:
        self._flags = {name: flag for flag in flags for name in (*flag.opts, *flag.secondary_opts)}
        self._ctx = ctx
        self.exact: list[str] = []
        self.guessed: list[str] = []
        self.honoured: list[str] = []
        self.skipped: list[str] = []

    def read(self, args: Sequence[str]) -> None:
        words = list(reversed(args))  # A stack, with the next word last.
        while words:
            word = words.pop()
            head, equals, tail = word.partition("=")
            if equals and (head in self._flags or self._meaning(head)):
                word = head
                words.append(tail)
            if word in self._flags:
                self.exact += self._with_value(word, words)
            elif not self._guess(word, words):
                self.skipped.append(word)

    def _with_value(self, name: str, words: list[str]) -> list[str]:
        """A flag, and the next word if that is its value."""
        flag = self._flags[name]
        if flag.is_flag:
            return [name]
        has_value = bool(words) and words[-1] not in self._flags
        if _may_stand_alone(flag) and not (has_value and self._fits(flag, words[-1])):
            return [name]
        if not has_value:
            raise click.BadOptionUsage(name, f"{name} needs a value.", self._ctx)
        typed = words.pop()
        if (value := _as_opencv_reads(typed, flag)) is None:
            self.skipped += [name, typed]
            return []
        if value != typed:
            self.honoured.append(f"{name} {typed} as {value}")
        return [name, value]

    def _guess(self, word: str, words: list[str]) -> bool:
        """Honour a word that stands for one flag, if what follows it suits that flag."""
        if not (name := self._meaning(word)):
            return False
        flag = self._flags[name]
        suits = bool(words) and words[-1] not in self._flags and self._fits(flag, words[-1])
        if not (flag.is_flag or _may_stand_alone(flag) or suits):
            return False
        if self.skipped[-1:] in ([dash] for dash in _DASHES):  # As in `- maxyangle`.
            word = f"{self.skipped.pop()} {word}"
        self.honoured.append(f"{word!r} as {name}")
        self.guessed += self._with_value(name, words)
        return True

    def _meaning(self, word: str) -> str | None:
        """The one flag that a word can stand for."""
        bare = _bare(word)
        names = {_bare(name): name for name in reversed(self._flags) if name != "--help"}
        if bare in names:
            return names[bare]
        synonyms = [n for group in _SYNONYMS if bare in group for n in sorted(group) if n in names]
        if synonyms:
            return names[synonyms[0]]
        # Without a dash it may be any word, such as the file name that `wc -l FILE` adds.
        near = near_words(bare, names, _NEAR) if word[:1] in _DASHES and len(bare) > 3 else []
        scrambled = [name for name in near if sorted(name) == sorted(bare)]
        return names[(scrambled or near)[0]] if len(scrambled or near) == 1 else None

    def _fits(self, flag: click.Option, typed: str) -> bool:
        try:
            value = _as_opencv_reads(typed, flag)
            return value is not None and flag.type.convert(value, flag, self._ctx) is not None
        except click.BadParameter:
            return False


def _may_stand_alone(flag: click.Option) -> bool:
    return isinstance(flag, Flag) and flag.may_stand_alone


def _bare(word: str) -> str:
    return re.sub(rf"[{_DASHES}_\s]", "", word).lower()


def _as_opencv_reads(typed: str, flag: click.Option) -> str | None:
    """A value in the form that the flag's type takes. None for one that OpenCV passes over."""
    if not isinstance(flag, Flag):
        return typed
    if isinstance(flag.type, click.Choice):
        known = typed.lower() in (str(choice).lower() for choice in flag.type.choices)
        return None if flag.lax and not known else typed
    if not isinstance(flag.type, click.types.IntParamType | click.types.FloatParamType):
        return typed
    whole = isinstance(flag.type, click.types.IntParamType)
    plain = typed.replace(",", "" if whole and _THOUSANDS.fullmatch(typed) else ".")
    start = _NUMBER.match(re.sub(f"[{_DASHES}]", "-", plain))  # Like atoi, it stops at junk.
    if start is None or not math.isfinite(float(start[0])):
        return typed  # For click to refuse.
    number = int(float(start[0])) if whole else float(start[0])
    if getattr(flag.type, "clamp", False):
        number = flag.type.convert(number, flag, None)
    is_as_typed = typed.lstrip("+-").isdigit() if whole else typed == start[0]
    return typed if is_as_typed and number == float(typed) else str(number)
