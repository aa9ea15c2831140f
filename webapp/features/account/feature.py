"""What this feature registers with the app."""

from webapp.features.account import settings_views, views
from webapp.text.i18n import lazy, plazy
from webapp.web.feature import Feature, Page, Section

FEATURE = Feature(
    blueprints=[views.blueprint, settings_views.blueprint],
    pages=[Page("data", "data.show", Section.RECORD, plazy("page", "Your data")), Page("settings", "settings.show")],
    forms=["coach", "data"],
    banner=views.code_offer,
    notices={
        "coach": lazy("Your settings are saved."),
        "code-replaced": lazy("Your code is replaced, and the old one no longer works. No browser was signed out."),
        "code-replaced-alone": lazy(
            "Your code is replaced, the old one no longer works, and every other browser is signed out."
        ),
        "others-signed-out": lazy("Every other browser is signed out. Anyone who has your code can still come back."),
        "recovered": lazy("Welcome back. This browser now continues your game."),
    },
)
