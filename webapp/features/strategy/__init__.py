"""The strategy chart, the calculator and the pocket card, for any rules."""
