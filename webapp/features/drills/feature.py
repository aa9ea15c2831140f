"""What this feature registers with the app."""

from webapp.features.drills import views
from webapp.text.i18n import plazy
from webapp.web.feature import Feature, Page, Section

FEATURE = Feature(
    blueprints=[views.blueprint],
    pages=[
        Page("train", "train.show", Section.LEARN, plazy("page", "Train"), lambda visit: {"table": visit.table}),
        Page("counting", "train.counting", under="train"),
    ],
    forms=["train"],
)
