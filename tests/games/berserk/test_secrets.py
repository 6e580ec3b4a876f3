"""No face-down card can be learnt from a view, an event, a refusal, a preview or the crystals."""

import random

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.core.preview import preview, rehearse
from kitchentable.games.berserk import SPEC
from tests.games.berserk.scenario import ARCHER, KNIGHT, OGRE, WIZARD, creature, game_of, recruiting
from tests.games.scenario import FOE, YOU

PLAIN = creature("Plain", cost=2)
# Each has something that could give it away.
ODD = [
    creature("Dear", cost=20, elite="yes", element="fire"),
    creature("Winged", "Flying."),
    creature("Warded", "Protection from shots, Protection from magic."),
    creature("Quick", "Sudden: Deal 1 wound to target enemy creature."),
    creature("Leader", "Friendly creatures get +1 strike."),
    creature("Watcher", "Whenever an enemy creature attacks, deal 1 wound to it."),
]
SECRETS = [PLAIN, *ODD]


def heard(table):
    """All that you and a spectator have been told, and are shown now."""
    assert table.asked
    return [(table.game.view(seat), table.events(seat)) for seat in (YOU, None)]


def story_with(secret):
    """The foe, who has every secret card in hand, hides one of them in the back row."""
    table = recruiting([ARCHER, WIZARD, KNIGHT], [OGRE, *SECRETS])
    story = []
    steps = [
        lambda: table.recruit_squad(ARCHER, WIZARD, KNIGHT),
        lambda: table.recruit(secret),
        lambda: table.recruit_squad(OGRE),
        lambda: [table.deploy(c, at) for c, at in ((ARCHER, "B1"), (WIZARD, "C1"), (KNIGHT, "C3"))],
        lambda: table.do("deploy", "done"),
        lambda: table.deploy(secret, "C6"),
        lambda: table.deploy(OGRE, "C4"),
        lambda: table.do("deploy", "done"),
        lambda: table.strike(KNIGHT, OGRE),
    ]
    for step in steps:
        step()
        story.append(heard(table))
    game, hidden = table.game, table[secret].id
    story.append([(action, game.describe(action)) for action in game.actions()])
    story.append(
        [
            preview(SPEC.previewer, game, [action])
            for action in game.actions()
            if action[-1] == hidden
        ]
    )
    story.append([kt.bot(name, seed=1).choose(game) for name in ("easy", "medium", "hard:20")])
    story.append(game.evaluate(YOU))
    with pytest.raises(kt.IllegalAction) as refusal:
        game.apply(("throw", table[ARCHER].id, hidden))
    return [*story, str(refusal.value)]


@pytest.mark.parametrize("secret", ODD, ids=lambda card: card.name)
def test_all_that_the_other_seat_meets_is_the_same_whatever_is_face_down(secret):
    assert story_with(secret) == story_with(PLAIN)


def test_the_order_of_laying_the_cards_leaves_no_trace():
    def laid(*order):
        table = recruiting([KNIGHT, OGRE])
        table.recruit_squad(KNIGHT, OGRE)
        table.recruit_squad("Page")
        for card, cell in order:
            table.deploy(card, cell)
        table.do("deploy", "done")
        return table.game.view(FOE)

    assert laid((KNIGHT, "B1"), (OGRE, "C3")) == laid((KNIGHT, "C3"), (OGRE, "B1"))


def test_a_drafted_card_is_told_to_its_owner_alone():
    game, events = kt.new_game("berserk", 5, draft=True), []
    seat, pick = game.to_move, game.actions()[0]

    game.apply(pick, events)

    for viewer in (1 - seat, None):
        assert [event.key for event in events if event.seen_by(viewer)] == ["pick_unseen"]
        assert game.view(viewer)["sides"][seat]["deck_list"] is None


@pytest.mark.parametrize("options", [{}, {"size": "mini"}, {"draft": True}], ids=str)
def test_a_hidden_squad_that_is_dealt_afresh_is_affordable_and_varies(options):
    game, bot = kt.new_game("berserk", 2, **options), kt.bot("medium", seed=1)
    while not game.view(None)["pieces"]:
        game.apply(bot.choose(game))
    hider, squads = 1 - game.to_move, set()

    for seed in range(30):
        state = state_of(game.resample(game.to_move, seed))
        squad = [piece.card for piece in state.creatures()]
        assert not state.allowance(hider).after_all(squad).fault()
        squads.add(frozenset(card.name for card in squad))

    assert len(squads) > 20


@pytest.mark.parametrize("options", [{}, {"size": "mini", "draft": True}], ids=str)
def test_a_copy_that_is_dealt_afresh_before_the_battle_plays_to_an_end(options):
    game, choose = kt.new_game("berserk", 4, **options), random.Random(4).choice
    while game.view(None)["phase"] != "battle":
        world = game.resample(choose([0, 1, None]), 1)
        while not world.over:
            world.apply(world.default_action())
        assert world.result.reason == "stalemate"
        game.apply(choose(game.actions()))


def test_a_rehearsal_shows_a_squad_but_never_a_redeal():
    game = game_of([{"hand": [KNIGHT], "deck": [OGRE]}, {"hand": [PLAIN]}])

    assert rehearse(game, [("recruit", "Knight")]).view(YOU)["recruiting"]["silver"] == 19
    with pytest.raises(kt.IllegalAction, match="before a card or a roll is revealed"):
        rehearse(game, [("redeal",)])
    with pytest.raises(kt.IllegalAction, match="still to decide"):
        rehearse(game, [("recruit", "Knight"), ("done",)])
