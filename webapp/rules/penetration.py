"""How deep a shoe is really dealt."""

from dataclasses import replace

from webapp.rules.tables import Rules, cut_card


def as_played(rules: Rules) -> Rules:
    """The same game, with the penetration that is left once enough cards stay behind the cut card."""
    return replace(rules, penetration=min(rules.penetration, 100 * cut_card(rules) // (52 * rules.decks)))
