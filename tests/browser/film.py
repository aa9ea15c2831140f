"""An animated picture of the table, taken frame by frame with the page's clock stopped."""

from io import BytesIO

from PIL import Image

STEP_MS, PAUSE_MS = 50, 700
LENGTH = "Math.max(0, ...document.getAnimations().map(each => each.effect.getComputedTiming().endTime))"


class Film:
    def __init__(self, tab):
        self.tab, self.frames, self.durations = tab.freeze(), [], []

    def shoot(self, pause=PAUSE_MS):
        """Everything that is waiting to move, and then a pause."""
        self.tab.evaluate("document.activeElement.blur()")
        for time in range(0, int(self.tab.evaluate(LENGTH)) + STEP_MS, STEP_MS):
            self.tab.seek(time)
            self.frames.append(Image.open(BytesIO(self.tab.screenshot())).convert("RGB"))
            self.durations.append(STEP_MS)
        self.durations[-1] += pause
        self.tab.evaluate("document.getAnimations().forEach(each => each.finish())")

    def save(self, path):
        first, *rest = self.frames
        first.save(path, save_all=True, append_images=rest, duration=self.durations, quality=80, minimize_size=True)
