"""The planner's step on the learning path: saving a bet ramp, which the bet drill then asks for."""

from collections.abc import Iterator

from webapp.coach.bets import suits
from webapp.player.state import CASINO_TABLE, Player
from webapp.rules.penetration import with_a_cut_card
from webapp.text.i18n import _, pgettext
from webapp.web.navigation import navigation
from webapp.web.path import Chapter, Milestone


def steps(player: Player, table: str) -> Iterator[Milestone]:
    is_saved = player.plan is not None and suits(player.plan, with_a_cut_card(player.rules_in_force[CASINO_TABLE]))
    yield Milestone(
        key="ramp",
        chapter=Chapter.COUNTING,
        before="bets",
        title=_("Your bet ramp"),
        heading=_("Next: your bet ramp"),
        about=_("Find a bet for each count in the simulator, and save it as your ramp."),
        button=pgettext("button on the path", "Plan"),
        href=navigation(player, table)["simulator"],
        progress=pgettext("after “Done:”", "saved") if is_saved else _("None saved for your table"),
        done=int(is_saved),
    )
