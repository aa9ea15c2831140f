"""Exact amounts of chips."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from webapp.rules.errors import InvalidAmount


@dataclass(frozen=True, slots=True, order=True)
class Chips:
    """An amount in whole tenths of a chip, which holds every payout exactly. Make one with `chips`."""

    tenths: int

    def __post_init__(self) -> None:
        if type(self.tenths) is not int:
            raise InvalidAmount(f"Chips count whole tenths, not {self.tenths!r}.")

    def __add__(self, other: "Chips") -> "Chips":
        return Chips(self.tenths + other.tenths)

    def __sub__(self, other: "Chips") -> "Chips":
        return Chips(self.tenths - other.tenths)

    def __neg__(self) -> "Chips":
        return Chips(-self.tenths)

    def __mul__(self, factor: int | Fraction) -> "Chips":
        tenths, rest = divmod(self.tenths * factor.numerator, factor.denominator)
        if rest:
            raise InvalidAmount(f"{self} × {factor} is not a whole number of tenths.")
        return Chips(tenths)

    def __bool__(self) -> bool:
        return self.tenths != 0

    def __str__(self) -> str:
        whole, tenth = divmod(abs(self.tenths), 10)
        return f"{'-' if self.tenths < 0 else ''}{whole}{f'.{tenth}' if tenth else ''}"

    def __repr__(self) -> str:
        return f"chips('{self}')" if self.tenths % 10 else f"chips({self})"


NOTHING = Chips(0)


def chips(amount: int | str | Decimal) -> Chips:
    """`chips(10)` or `chips("7.5")`. A float is refused, because it is not exact."""
    if type(amount) is int:
        return Chips(amount * 10)
    if isinstance(amount, str | Decimal):
        try:
            tenths = Decimal(amount) * 10
            if tenths == int(tenths):
                return Chips(int(tenths))
        except (ArithmeticError, ValueError):
            pass
    raise InvalidAmount(f"{amount!r} is not an exact amount in whole tenths of a chip.")
