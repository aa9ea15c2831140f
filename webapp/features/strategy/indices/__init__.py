"""Index plays: the list under the chart, the card to print, and the page on which a player edits their own."""
