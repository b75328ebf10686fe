import pytest

from suite.engine import text
from suite.ui.widgets import Dialog, button, label
from tests.ui.fitting import TRANSLATIONS, misfits, start_in


def test_clipped_words_and_a_tall_dialog_are_found(shell):
    dialog = Dialog(shell.window, "Tight")
    for part in (label("A label that is too long"), button("A button that is too long")):
        part.setFixedWidth(60)
        dialog.body.addWidget(part)
    dialog.setMinimumHeight(740)
    dialog.open()
    assert [fault.split()[0] for fault in misfits(dialog)] == ["button", "label", "window"]
    dialog.reject()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_desk_fits(start, home, language):
    shell = start_in(language, start, home)
    assert text.language() == language
    assert misfits(shell.window) == []
