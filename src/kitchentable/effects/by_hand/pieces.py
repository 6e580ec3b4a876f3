"""Acts on a card in play."""

from __future__ import annotations

from collections.abc import Callable

from kitchentable.cards.card import Card
from kitchentable.cards.files.keyword_rows import definitions_of
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.counters import label, russian_label
from kitchentable.cards.language.grammar.damage import ABILITY
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.tree import PLAIN, Counter, Keyword
from kitchentable.cards.language.vocabulary import STRIKE
from kitchentable.core.messages import Message, Value, message
from kitchentable.effects.bonuses import boost, derive
from kitchentable.effects.by_hand.choosing import Act, in_words
from kitchentable.effects.by_hand.piles import choose_cell, context_of, put_away
from kitchentable.effects.damage.dealing import wound_exactly
from kitchentable.effects.damage.life import heal, poison
from kitchentable.effects.data.attack_keywords import EXTENDED_KEYWORDS
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Boost, Piece
from kitchentable.effects.deaths import unspared
from kitchentable.effects.grid.field import OFF_GRID, cell_of, field_of
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.counters.put import able_to_bear, put, take
from kitchentable.effects.verbs.pieces.change import Change, one_stat, stats_of
from kitchentable.effects.verbs.pieces.close import Close
from kitchentable.effects.verbs.pieces.cure import Cure
from kitchentable.effects.verbs.pieces.open import Open

MOST_CHANGE = 10


def on_a_piece(act: Act) -> None:
    face_up = [piece for piece in act.state.pieces.values() if not piece.hidden]
    piece = _choose_piece(act, [piece for piece in face_up if _verbs(act, piece)])
    verbs = _verbs(act, piece)
    verbs[act.word("verb", verbs)](act, piece)


def _choose_piece(act: Act, pieces: list[Piece]) -> Piece:
    labels: dict[Value, Message] = {p.id: message("by_hand.card", card=p.card.name) for p in pieces}
    return act.state.pieces[int(act.choose("piece", labels))]


def _verbs(act: Act, piece: Piece) -> dict[str, Callable[[Act, Piece], None]]:
    state, game = act.state, piece.card.vocabulary
    is_a_card, closes = piece.id >= state.players, piece.kind in game.states["closed"]
    stands = _stands(state, piece)
    verbs = [
        ("wound", _wound, piece.card.mortal),
        ("heal", _heal, piece.wounds > 0),
        ("open", _open, closes and piece.closed),
        ("close", _close, closes and not piece.closed),
        ("move", _move, stands and bool(field_of(state).empty_cells())),
        ("swap", _swap, stands and bool(_others_standing(state, piece))),
        ("bonus", _bonus, bool(game.kinds[piece.kind])),
        ("keyword", _keyword, bool(_keywords(state, piece))),
        ("add counters", _add_counters, piece.kind in able_to_bear(PLAIN, game)),
        ("remove counters", _remove_counters, bool(piece.counters)),
        ("poison", _poison, piece.kind in game.states.get("poisoned", ())),
        ("cure", _cure, piece.poison > 0),
        ("control", _control, is_a_card and piece.seat != act.seat and piece.host == NOWHERE),
        ("give back", _control, piece.seat == act.seat != piece.owner),
        ("destroy", _destroy, is_a_card),
        ("put", put_away, is_a_card),
    ]
    return {name: do for name, do, applies in verbs if applies}


def _wound(act: Act, piece: Piece) -> None:
    """The player has allowed for any Armour or protection."""
    amount = act.number()
    act.begin()
    wound_exactly(act.state, piece, amount, ABILITY)


def _heal(act: Act, piece: Piece) -> None:
    amount = act.number(min(piece.wounds, 99))
    act.begin()
    heal(act.state, piece, amount)


def _open(act: Act, piece: Piece) -> None:
    act.begin()
    Open(THIS, afresh=piece.card.vocabulary.has_grid).affect(act.state, context_of(act), [piece])


def _close(act: Act, piece: Piece) -> None:
    act.begin()
    Close(THIS).affect(act.state, context_of(act), [piece])


def _move(act: Act, piece: Piece) -> None:
    cell = choose_cell(act, field_of(act.state).empty_cells())
    act.begin()
    field_of(act.state).relocate(piece, cell)


def _swap(act: Act, piece: Piece) -> None:
    other = _choose_piece(act, _others_standing(act.state, piece))
    act.begin()
    field_of(act.state).swap(piece, other)


def _stands(state: CardState, piece: Piece) -> bool:
    """Whether it has a cell of its own. A symbiote goes with its host."""
    has_a_cell = piece.card.vocabulary.has_grid and cell_of(state, piece.id) != OFF_GRID
    return has_a_cell and piece.host == NOWHERE and not piece.hidden


def _others_standing(state: CardState, piece: Piece) -> list[Piece]:
    return [one for one in state.pieces.values() if one is not piece and _stands(state, one)]


def _poison(act: Act, piece: Piece) -> None:
    amount = act.number(MOST_CHANGE)
    act.begin()
    poison(act.state, piece, amount)


def _cure(act: Act, piece: Piece) -> None:
    act.begin()
    Cure(THIS).affect(act.state, context_of(act), [piece])


def _destroy(act: Act, piece: Piece) -> None:
    act.begin()
    act.state.doom(unspared(act.state, [piece]))


def _control(act: Act, piece: Piece) -> None:
    act.begin()
    state = act.state
    piece.seat = piece.owner if piece.seat == act.seat else act.seat
    piece.fresh = piece.card.mortal and not piece.card.vocabulary.has_grid
    state.taken = {id: seat for id, seat in state.taken.items() if id != piece.id}
    state.note("control", piece)
    derive(state, piece)
    state.modified = state.stale = state.unsettled = True
    state.changed_sides([piece])


def _bonus(act: Act, piece: Piece) -> None:
    game = piece.card.vocabulary
    stats = [STRIKE] * bool(game.strengths) + list(game.kinds[piece.kind])
    names = RussianWording(game).words["stats"]
    labels: dict[Value, Message] = {s: in_words(game.term(s), names[s][0]) for s in stats}
    stat = str(act.choose("stat", labels))
    _give(act, piece, Boost(one_stat(game, str(act.number(MOST_CHANGE, signed=True)), stat)))


def _keyword(act: Act, piece: Piece) -> None:
    game = act.state.catalogue.vocabulary_of(piece.card)
    say = RussianWording(game)
    labels: dict[Value, Message] = {
        name: in_words(name, say.keyword_name(name)) for name in _keywords(act.state, piece)
    }
    name = str(act.choose("keyword", labels))
    word = Keyword(name, act.number(MOST_CHANGE) if game.keywords[name].numbered else None)
    _give(act, piece, Boost((0,) * len(game.stats), (word,)))


def _keywords(state: CardState, piece: Piece) -> list[str]:
    """One that stands for a text must be on a card that all have seen: it is then in the game."""
    game = state.catalogue.vocabulary_of(piece.card)
    defined = {one.name for card in _cards_seen(state) for one in definitions_of(card)}
    names = [*game.printed_keywords, *sorted(defined)]
    idle = EXTENDED_KEYWORDS if game.has_grid and not state.catalogue.extended else frozenset()
    return [n for n in names if piece.kind in game.keywords[n].granted_to and n not in idle]


def _give(act: Act, piece: Piece, bonus: Boost) -> None:
    temporary = act.word("until", ["this turn", "for good"]) == "this turn"
    act.begin()
    state, game = act.state, act.state.catalogue.vocabulary_of(piece.card)
    boost(state, piece, bonus, temporary)
    state.stale = state.unsettled = True
    change, say = Change(THIS, bonus.stats, bonus.keywords, temporary), Wording(game)
    [(text, russian)] = change.glossary(say, RussianWording(game)).items()
    state.note("bonus_by_hand", piece)
    if state.log is not None:
        state.log[-1].values.update(text=text, russian=russian)


def _add_counters(act: Act, piece: Piece) -> None:
    state, game = act.state, piece.card.vocabulary
    kinds = [PLAIN, *(Counter(stats=stats_of(game, pair)) for pair in ("+1/+1", "-1/-1"))]
    texts = tuple([card.rules for card in _cards_seen(state)])
    kinds += [part for part in descendants(texts) if type(part) is Counter]
    kinds += [stack.counter for one in state.pieces.values() for stack in one.counters]
    counter = _counter(act, piece, [k for k in kinds if piece.kind in able_to_bear(k, game)])
    number = act.number(MOST_CHANGE)
    act.begin()
    put(state, piece, counter, number)


def _remove_counters(act: Act, piece: Piece) -> None:
    numbers = {stack.counter: stack.number for stack in piece.counters}
    counter = _counter(act, piece, list(numbers))
    number = act.number(min(numbers[counter], 99))
    act.begin()
    take(act.state, piece, counter, number)


def _counter(act: Act, piece: Piece, kinds: list[Counter]) -> Counter:
    game = piece.card.vocabulary
    named = {label(kind, game): kind for kind in kinds}
    labels: dict[Value, Message] = {
        name: in_words(name, russian_label(kind, game)) if name else message("by_hand.plain")
        for name, kind in named.items()
    }
    return named[str(act.choose("counter", labels))]


def _cards_seen(state: CardState) -> list[Card]:
    """Those face up in play, and in graveyards."""
    cards = [piece.card.printed for piece in state.pieces.values() if not piece.hidden]
    return cards + [card for side in state.sides for card in side.graveyard]
