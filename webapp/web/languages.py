"""Choosing the language of each request."""

from flask import Flask, Response, request

from webapp.text.i18n import ENGLISH, LANGUAGES, language


def install(app: Flask) -> None:
    @app.before_request
    def choose_language() -> None:
        if len(LANGUAGES) > 1:
            language.set(LANGUAGES[request.accept_languages.best_match(LANGUAGES, ENGLISH.tag)])

    @app.after_request
    def return_to_english(response: Response) -> Response:
        """The thread goes on to other work, such as the rest of a download."""
        language.set(ENGLISH)
        return response
