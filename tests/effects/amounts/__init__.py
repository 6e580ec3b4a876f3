from kitchentable.cards.files.rows import read_card
from tests.cards.designer import HEROES, row_of


def codes_of(text, kind="creature"):
    """Those of the refusals of a text in Heroes."""
    return [mistake.code for mistake in read_card(row_of(text, kind), HEROES)[1]]
