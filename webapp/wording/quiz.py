"""To come."""

from enum import Enum

REFUSALS: dict[Enum, str] = {}
