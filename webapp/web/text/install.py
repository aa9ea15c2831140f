"""What a device says about the game when it offers to install it."""

NAME = "Blackjack"
DESCRIPTION = "Play and learn blackjack, with an exact coach."
