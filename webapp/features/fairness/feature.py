"""What this feature registers with the app."""

from webapp.features.fairness import views
from webapp.text.i18n import lazy, plazy
from webapp.web.feature import Feature, Page, Section

FEATURE = Feature(
    blueprints=[views.blueprint],
    pages=[Page("fairness", "fairness.show", Section.RECORD, plazy("page", "Fairness"))],
    forms=["phrase"],
    notices={
        "phrase": lazy("Your phrase is saved, and goes into every coming shuffle."),
        "phrase-cleared": lazy("Your phrase is cleared. With JavaScript on, your browser draws one for each shuffle."),
        "retire": lazy("The shoe is retired, and its seed is shown below."),
        "phrase-and-retire": lazy("Your phrase is saved. The shoe is retired, and its seed is shown below."),
    },
)
