# /// script
# dependencies = ["pillow"]
# ///
"""Draw the home screen's icons in static/images: `uv run art/draw_icons.py`.

Two cards on the felt, the ace of spades on top. Lengths are in hundredths of the icon's side, from its centre.
"""

from math import comb, cos, radians, sin
from pathlib import Path

from PIL import Image, ImageDraw

Point = tuple[float, float]

FOLDER = Path(__file__).parent.parent / "static" / "images"
FELT, SHADOW, INK, RED, GOLD, PAPER = "#146343", "#0c4630", "#1c2230", "#c4122f", "#f3c969", "#fffdf7"
# Pillow draws hard edges, so the picture is drawn large and scaled down.
CANVAS = 2048

# The spade's right half, as Bézier curves.
HALF_SPADE = [
    [(0, -11), (3, -6), (10, -2), (10, 3)],
    [(10, 3), (10, 8), (3, 9), (1, 4.5)],
    [(1, 4.5), (1, 9.5), (4, 11)],
]
LETTER_A = [(-1, -4), (1, -4), (4, 4), (2, 4), (1.5, 2.5), (-1.5, 2.5), (-2, 4), (-4, 4)]
HOLE_IN_A = [(0, -1.9), (1, 1), (-1, 1)]


def curve(controls: list[Point]) -> list[Point]:
    degree = len(controls) - 1

    def at(t: float, axis: int) -> float:
        return sum(comb(degree, n) * t**n * (1 - t) ** (degree - n) * point[axis] for n, point in enumerate(controls))

    return [(at(step / 32, 0), at(step / 32, 1)) for step in range(33)]


def placed(outline: list[Point], centre: Point = (0, 0), degrees: float = 0, scale: float = 1) -> list[Point]:
    along, across = scale * cos(radians(degrees)), scale * sin(radians(degrees))
    return [(centre[0] + x * along - y * across, centre[1] + x * across + y * along) for x, y in outline]


def spade() -> list[Point]:
    half = [point for controls in HALF_SPADE for point in curve(controls)]
    return half + [(-x, y) for x, y in reversed(half)]


def rounded(width: float, height: float, radius: float) -> list[Point]:
    x, y = width / 2 - radius, height / 2 - radius
    arc = [(radius * cos(radians(angle)), radius * sin(radians(angle))) for angle in range(0, 91, 3)]
    corners = (x, y), (-x, y), (-x, -y), (x, -y)
    return [point for turn, corner in enumerate(corners) for point in placed(arc, corner, 90 * turn)]


def shapes() -> list[tuple[list[Point], str]]:
    card = [(placed(rounded(45, 62, 5), (-0.8, 1.4)), SHADOW), (rounded(44, 61, 4.5), PAPER)]
    back = [*card, (rounded(38, 55, 2.5), RED), (rounded(32, 49, 1.5), GOLD), (rounded(29.6, 46.6, 0.8), RED)]
    letter = [(placed(LETTER_A, (-14, -22)), INK), (placed(HOLE_IN_A, (-14, -22)), PAPER)]
    ace = [*card, (placed(spade(), (0, 2), scale=1.45), INK), *letter]
    return [
        *((placed(outline, (-10, 2), -14), colour) for outline, colour in back),
        *((placed(outline, (10, -0.5), 9), colour) for outline, colour in ace),
    ]


def draw(size: int, scale: float, corner_radius: float) -> Image.Image:
    image = Image.new("RGBA", (CANVAS, CANVAS), FELT + ("00" if corner_radius else "ff"))
    pen, middle = ImageDraw.Draw(image), (CANVAS / 2, CANVAS / 2)
    pen.polygon(placed(rounded(100, 100, corner_radius), middle, scale=CANVAS / 100), FELT)
    for outline, colour in shapes():
        pen.polygon(placed(outline, middle, scale=scale * CANVAS / 100), colour)
    return image.resize((size, size), Image.Resampling.BOX).quantize(48)


if __name__ == "__main__":
    # Phones cut the last two to their own shape. Android keeps only a circle of radius 40 for certain.
    for name, size, scale, corner_radius in (
        ("icon-192", 192, 1.05, 20),
        ("icon-512", 512, 1.05, 20),
        ("icon-maskable", 512, 0.82, 0),
        ("apple-touch-icon", 180, 1, 0),
    ):
        draw(size, scale, corner_radius).save(FOLDER / f"{name}.png", optimize=True)
