"""Classes: in a set's rows, in texts, and in play."""

import pytest

import kitchentable as kt
from kitchentable.cards.files.sets import check_set_data
from kitchentable.effects.view.faces import face
from kitchentable.workshop import sets as workshop
from tests.cards.designer import BERSERK, HEROES, mistakes_in, standard
from tests.games.heroes.scenario import BEAR, OX, Card, cast, position, side, spell

HEADING = "name,type,class,element,cost,strike,life,text\n"


def of_class(name, classes, text="", strike=1, life=3):
    return Card(name, f"creature — {classes}", cost=0, strike=strike, life=life, text=text)


def side_of(*creatures, **fields):
    return {"creatures": list(creatures), **fields}


GOBLIN = of_class("Snag", "Goblin Warrior")
ORC = of_class("Grum", "Орк")


def read(*rows, heading=HEADING):
    return check_set_data((heading + "\n".join(rows)).encode(), HEROES)


def texts(report):
    assert report.problems == []
    return [card.row().get("text") for card in report.cards]


@pytest.mark.parametrize("heading", ["class", "Subtype", "Tribe", "race", "Класс"])
def test_the_column_is_read_saved_and_shown(heading):
    row = 'Snag,creature,"Goblin, Warrior",,1,1,1,'
    [card] = read(row, heading=HEADING.replace("class", heading)).cards

    assert card.row()["class"] == "Goblin Warrior"
    assert face(card)["classes"] == ["Goblin", "Warrior"]
    assert "Goblin Warrior" in workshop.as_csv([card.row()], HEROES)


def test_a_column_of_remarks_with_that_heading_does_no_harm():
    report = read("Snag,creature,too strong? ask Ann (2),,1,1,1,", ",,only a remark,,,,,")

    assert report.problems == []
    assert [card.classes for card in report.cards] == [()]


def test_a_set_s_own_class_needs_no_capital_and_reads_back_without_the_set():
    report = read(
        "Digger,creature,Grub,,1,1,1,",
        "Pit,event,Trap,,1,,,",
        "Queen,creature,,,1,1,1,Your grubs get +1/+0. Your Traps cost 1 less.",
        "Egg,spell,,,1,,,Summon a 1/1 Wriggler. Your wrigglers get +1/+1.",
    )
    queen = texts(report)[2]

    assert queen == "Friendly Grub creatures get +1/+0. Your Trap events cost 1 less."
    assert standard(queen) == queen
    assert report.notes == []
    assert mistakes_in("Your grubs get +1/+0.")


def test_a_class_that_is_a_word_of_the_language_is_marked_in_the_standard_wording():
    [text] = texts(read("Boss,creature,Draw,,1,1,1,Other Draws get +1/+0."))

    assert text == standard(text) == "All other Draw-class creatures get +1/+0."


def test_a_class_that_no_card_has_is_noted():
    report = read("Boss,creature,Orc,,1,1,1,Other Orcs and Elves get +1/+0.")

    assert [str(note) for note in report.notes] == [
        'Boss names the class "Elf", which no card of this set has.'
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Close: Destroy target Creture.", 'Did you mean "creature"?'),
        ("Small creatures get +1/+1.", '"Small"'),
        ("Close: Destroy target Petrified creature.", '"Petrified"'),
        ("When this attacks, Rusty gets +1/+1.", "does not say which"),
        ("Когда Иссара атакует, возьмите карту.", "Иссара"),
    ],
)
def test_a_word_that_may_be_something_else_is_no_class(text, said):
    assert said in mistakes_in(text)[0]


def test_another_game_s_type_is_no_class():
    assert mistakes_in("Close: Deal 1 wound to target Commander.", vocabulary=BERSERK)


def test_a_bonus_reaches_a_class_in_either_language():
    chief = of_class("Chief", "Goblin", "Other Goblins and Orcs you control get +1/+0.")
    table = position(side_of(chief, GOBLIN, ORC, OX), side_of(of_class("Spy", "Goblin")))
    table.reload()

    assert [piece.strike for piece in table.you.creatures] == [1, 2, 2, 1]
    assert table["Spy"].strike == 1


def test_a_token_s_name_is_its_class():
    text = "Summon two 1/1 Dire Wolves. Ваши волки получают +1/+1."
    table = cast(text, you=[OX])

    assert [piece.size for piece in table.you.creatures] == [(1, 9), (2, 2), (2, 2)]


def test_a_class_describes_only_its_own_noun():
    foe = side_of(GOBLIN, BEAR)
    table = position(side(hand=[spell("Deal 1 wound to target enemy Goblin or hero.")]), foe)

    assert table.targets() == ["Foe Hero", "Snag"]


def test_classes_work_in_triggers_counts_costs_and_piles():
    text = (
        "Your Warriors cost 1 more. This gets +1/+0 for each Goblin in your graveyard. "
        "Whenever an Orc arrives, return a Goblin card from your graveyard to your hand."
    )
    chief = of_class("Chief", "Elf", text)
    table = position(side_of(chief, hand=[ORC], graveyard=[GOBLIN, BEAR]))
    assert table["Chief"].strike == 2

    table.play(ORC)

    assert table.you.costs == {"Snag": 1}
    assert table["Chief"].strike == 1


def test_a_class_can_be_added_for_a_time():
    lord = of_class("Count", "Elf", "Your Vampires get +2/+0. This gets +0/+1 for each Vampire.")
    text = "Target creature becomes a Vampire in addition to its other types until end of turn."
    table = cast(text, OX, you=side_of(lord, OX))
    assert (table[OX].strike, table["Count"].life) == (3, 4)
    assert kt.loads(kt.dumps(table.game)).view(0) == table.game.view(0)

    table.end_turn()

    assert (table[OX].strike, table["Count"].life) == (1, 3)


@pytest.mark.parametrize("name", ["Grub", "Deck"])
def test_a_class_as_it_is_stored_stays_one_whatever_words_the_language_knows(name):
    said = standard(f"Friendly {name} creatures get +1/+0.", "creature")

    assert said.replace("-class", "") == f"Friendly {name} creatures get +1/+0."
