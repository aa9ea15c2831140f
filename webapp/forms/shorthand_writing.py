"""Rules, written as shorthand."""

from webapp.forms.rules import UNADVERTISED, as_fields, spelt_out
from webapp.rules import Rules, usual_rules


def as_shorthand(rules: Rules) -> dict[str, str]:
    """A query that reads back as just these rules: shorthand, and a field for any idle rule that no term can say."""
    own = as_fields(rules)
    start = as_fields(UNADVERTISED if rules.game == UNADVERTISED.game else usual_rules(rules.game))
    surrenders = {"late": "LS", "early-10": "ES10", "early": "ES"}
    always = [
        {"spanish": "SP21", "free-bet": "FreeBet", "double-exposure": "DExp"}.get(rules.game, ""),
        f"{rules.decks}D",
        f"{rules.penetration}%" if rules.penetration else "CSM",
        "H17" if rules.soft17 == "hit" else "S17",
        rules.pays,
        "DAS" if rules.das else "NDAS",
        surrenders[rules.surrender_when] if rules.surrender else "NS",
    ]
    if_unusual = {
        "double": {"9-11": "D9", "10-11": "D10"}.get(rules.double, "DOA"),
        "split_hands": f"SP{rules.split_hands}",
        "resplit_aces": "RSA" if rules.resplit_aces else "NRSA",
        "hit_split_aces": "HSA" if rules.hit_split_aces else "NHSA",
        "hole_card": "AHC" if rules.hole_card else "ENHC",
        "peek": "peek" if rules.peek else "NP" * rules.hole_card,
        "peek_ten": "peek-aces" * (rules.peek and not rules.peek_ten),
        "obo": "OBO" * rules.obo,
        "charlie": f"{rules.charlie}CC" * bool(rules.charlie),
        "redouble": "RDD" * rules.redouble,
    }
    terms = [*always, *(term for name, term in if_unusual.items() if own[name] != start[name])]
    written = {"rules": " ".join(filter(None, terms))}
    said = start | spelt_out(written)
    return written | {name: value for name, value in own.items() if said[name] != value}
