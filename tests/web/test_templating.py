"""The app's Jinja is the stock one, so whatever its manual says holds."""

from jinja2 import pass_context


def test_lists_print_and_functions_get_the_context(new_app):
    jinja = new_app().jinja_env
    jinja.add_extension("jinja2.ext.i18n")
    jinja.install_null_translations(newstyle=True)
    template = jinja.from_string("{{ _('Hit') }} {{ totals }} {{ name() }}")
    assert template.render(totals=[7, 17], who="<", name=pass_context(lambda own: own["who"])) == "Hit [7, 17] &lt;"


def test_a_page_is_sent_without_its_indentation(new_app):
    template = new_app().jinja_env.from_string("<p>\n  {% if true %}\n    one\n  {% endif %}\n  two\n</p>")
    assert template.render() == "<p>\none\ntwo\n</p>"
