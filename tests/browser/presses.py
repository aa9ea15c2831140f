"""A player's hands, whose presses carry the times that a test gives them, however slow the machine is."""

import time

AN_HOUR = 3600
KEY_TEXTS = {"Enter": "\r"}
KEY_CODES = {"Enter": 13, "Tab": 9}


class Hands:
    """Times are in milliseconds from a start in the future, so that no press seems older than the page."""

    def __init__(self, tab):
        self.devtools, self.start = tab.context.new_cdp_session(tab.page), time.time() + AN_HOUR

    def _send(self, method, at, **event):
        self.devtools.send(f"Input.{method}", {"timestamp": self.start + at / 1000, **event})

    def key(self, key, at):
        named = {"key": key, "windowsVirtualKeyCode": KEY_CODES.get(key) or ord(key.upper())}
        self._send("dispatchKeyEvent", at, type="keyDown", text=KEY_TEXTS.get(key, key[: len(key) == 1]), **named)
        self._send("dispatchKeyEvent", at, type="keyUp", **named)

    def click(self, point, at):
        for phase in "mousePressed", "mouseReleased":
            self._send("dispatchMouseEvent", at, type=phase, x=point[0], y=point[1], button="left", clickCount=1)

    def tap(self, point, at):
        self._send("dispatchTouchEvent", at, type="touchStart", touchPoints=[{"x": point[0], "y": point[1]}])
        self._send("dispatchTouchEvent", at + 40, type="touchEnd", touchPoints=[])
