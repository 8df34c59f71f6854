"""How a setting is declared: once, with its name, default, kind and help.

A `Group` is a frozen dataclass whose fields are options or further groups. The command line's
flags, the API's keywords and a checkpoint's record are all derived from it, by the options' names.
"""

import contextlib
import dataclasses
import functools
import numbers
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from haartrain.errors import HaartrainError, did_you_mean, refuse_if

AUTO: Any = None
"""The default of an option that planning chooses from the data, before anything reads it."""


class Kind:
    """The values that an option may take, as Python objects or as typed text."""

    metavar = "TEXT"  # Stands for the value in --help.
    wanted = "text"  # Completes "x must be ...".

    def clean(self, name: str, value: object) -> Any:
        """The value in its one normal form, or an error that calls it `name`."""
        with contextlib.suppress(ValueError, TypeError, OverflowError):
            if (normal := self._normal(value)) is not None:
                return normal
        raise HaartrainError(f"{name} must be {self.wanted}, not {value!r:.80}")

    def _normal(self, value: Any) -> Any:
        """None, or an exception, if the value is not of this kind."""
        return str(value) if isinstance(value, str | numbers.Integral) else None


class Real(Kind):
    metavar = "X"

    def __init__(self, low: float, high: float) -> None:
        self.low, self.high = low, high
        self.wanted = f"a number from {low:,g} to {high:,g}"

    def _normal(self, value: Any) -> Any:
        number = float(value)
        return number if self.low <= number <= self.high and not isinstance(value, bool) else None


class Whole(Real):
    metavar = "N"

    def __init__(self, low: int, high: int = 2**31) -> None:
        self.low, self.high = low, high
        self.wanted = f"a whole number from {low:,} to {high:,}"

    def _normal(self, value: Any) -> Any:
        number = int(value)
        exact = isinstance(value, str) or (number == value and not isinstance(value, bool))
        return number if exact and self.low <= number <= self.high else None


class Choice(Kind):
    """One of a few words or numbers. Case does not matter."""

    def __init__(self, choices: Iterable[Any]) -> None:
        self.choices = tuple(choices)
        self.metavar = f"[{'|'.join(map(str, self.choices))}]"
        self.wanted = f"one of {', '.join(map(str, self.choices))}"

    def _normal(self, value: Any) -> Any:
        return {str(choice).lower(): choice for choice in self.choices}.get(str(value).lower())


class Switch(Kind):
    wanted = "True or False"

    def _normal(self, value: Any) -> Any:
        return bool(value) if value in (True, False) else None


class Size(Kind):
    """A width and a height: `24x32`, `(24, 32)`, or one number for a square."""

    metavar = "WxH"

    def __init__(self, low: int, high: int) -> None:
        self._side = Whole(low, high)
        self.wanted = f"a size such as 24x24, each side from {low:,} to {high:,}"

    def _normal(self, value: Any) -> Any:
        given = re.split("[x×,*]", value.lower()) if isinstance(value, str) else _several(value)
        sides = [self._side.clean("", side) for side in given]
        return (sides[0], sides[-1]) if len(sides) in (1, 2) else None


class Series(Kind):
    """One value or several. Typed, they have commas between them."""

    def __init__(self, item: Kind, may_be_empty: bool = False) -> None:
        self._item, self._may_be_empty = item, may_be_empty
        self.metavar = f"{item.metavar},{item.metavar},..."
        self.wanted = f"{item.wanted}, or several"

    def _normal(self, value: Any) -> Any:
        given = value.split(",") if isinstance(value, str) else _several(value)
        items = tuple(self._item.clean("", item) for item in given)
        return items if items or self._may_be_empty else None


def _several(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) else [value]


@dataclass(frozen=True)
class Option:
    """A setting's declaration. With a default of None, None is a value that it may take."""

    name: str  # The keyword, the checkpoint's key and, with dashes, the flag.
    default: Any
    kind: Kind
    help: str
    public: bool = True  # Whether users may give it, or only haartrain's own commands.
    limit: bool = False  # It only says when to stop, so a finished run may go on under another.

    def clean(self, value: object) -> Any:
        return None if value is None is self.default else self.kind.clean(self.name, value)


def option(name: str, default: Any, kind: Kind, help: str, **traits: bool) -> Any:
    """Declare a field of a `Group`."""
    declared = Option(name, default, kind, help, **traits)
    return dataclasses.field(default=default, metadata={"option": declared})


def group(kind: type["Group"]) -> Any:
    """Declare a field of a `Group` that is itself one."""
    return dataclasses.field(default_factory=kind, metadata={"group": kind})


@dataclass(frozen=True)
class Group:
    """Options that belong together. One that exists holds only checked, normalised values."""

    def __post_init__(self) -> None:
        for field in dataclasses.fields(self):
            if declared := field.metadata.get("option"):
                object.__setattr__(self, field.name, declared.clean(getattr(self, field.name)))
        self.check()

    def check(self) -> None:
        """Refuse values that are right apart and wrong together."""

    @classmethod
    @functools.cache
    def options(cls) -> dict[str, Option]:
        """Every option in and below this group, by name."""
        found: dict[str, Any] = {}
        for field in dataclasses.fields(cls):
            if declared := field.metadata.get("option"):
                found[declared.name] = declared
            else:
                found |= field.metadata["group"].options()
        return found

    @classmethod
    def given(cls, keywords: Mapping[str, Any], allowed: Collection[str] = ()) -> dict[str, Any]:
        """A user's keywords, cleaned. None means that one is not given.

        `allowed` narrows the public options to those that the caller makes use of.
        """
        public = [name for name, declared in cls.options().items() if declared.public]
        for name in keywords:
            refuse_if(
                name not in public, f"there is no option {name!r}{did_you_mean(name, public)}"
            )
            refuse_if(name not in (allowed or public), f"the option {name!r} has no effect here")
        return {n: cls.options()[n].clean(v) for n, v in keywords.items() if v is not None}

    def values(self) -> dict[str, Any]:
        """The value of every option in and below this group, by name."""
        found: dict[str, Any] = {}
        for field in dataclasses.fields(self):
            value, declared = getattr(self, field.name), field.metadata.get("option")
            found |= {declared.name: value} if declared else value.values()
        return found

    def having(self, **values: Any) -> Self:
        """A copy with these options changed, wherever they stand in the tree."""
        if unknown := values.keys() - self.options().keys():
            raise TypeError(f"{type(self).__name__} has no option {unknown.pop()!r}")
        changes = {}
        for field in dataclasses.fields(self):
            if declared := field.metadata.get("option"):
                changes[field.name] = values.get(declared.name, getattr(self, field.name))
            elif names := values.keys() & field.metadata["group"].options().keys():
                inner = {name: values[name] for name in names}
                changes[field.name] = getattr(self, field.name).having(**inner)
        return dataclasses.replace(self, **changes)
