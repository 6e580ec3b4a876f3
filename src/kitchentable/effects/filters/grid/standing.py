"""The ways in which published cards say who stands where."""

from dataclasses import replace

from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.sentences import Keywords
from kitchentable.cards.language.groups import with_filter
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.selectors import THIS, Allegiance, Bound, Cards, Selector, on_side
from kitchentable.cards.language.spec import Rule, is_published
from kitchentable.cards.language.tree import CHANGES_CELL
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number_of import NumberOf
from kitchentable.effects.conditions.compare import Compare, Relation
from kitchentable.effects.conditions.fits import having
from kitchentable.effects.conditions.has import SOME, Has
from kitchentable.effects.conditions.joined import Joined
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.filters.placed import ROWS, Placed
from kitchentable.effects.grid.field import is_about_this
from kitchentable.effects.grid.headings import under
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.pieces.change import Change


def _there(game: Vocabulary, position: Placed, group: Selector) -> Cards:
    return Cards(with_filter(group, position, game))


def _stand(game: Vocabulary, position: Placed, group: Selector, bound: Bound = SOME) -> Condition:
    return Has(_there(game, position, group), bound)


def _none_of_theirs(game: Vocabulary, position: Placed, group: Selector) -> Condition | None:
    """As in "в первом ряду противника нет его карт"."""
    if position.side != "enemy":
        return None
    return _stand(game, position, on_side(group, "enemy"), Bound(0))


def _beside(
    game: Vocabulary, span: Span, group: Selector, bound: Bound = SOME, denies: bool = False
) -> Condition | None:
    if not span.has("this") and not is_about_this(span):
        return None
    return denied(_stand(game, Placed("next to", THIS), group, bound), denies)


def _does_not_stand(game: Vocabulary, span: Span, position: Placed) -> Condition | None:
    own = span.has("this") or is_about_this(span)
    return having(game, THIS, position, denies=True) if own else None


def _outnumber(
    game: Vocabulary, position: Placed, relation: Relation, one: Selector, other: Selector
) -> Condition:
    first, second = (NumberOf(_there(game, position, group)) for group in (one, other))
    return Compare(first, relation, second)


def _while_they_stand(game: Vocabulary, group: Selector, position: Placed, said: Change) -> Effect:
    return replace(said, target=replace(with_filter(group, position, game), pick="all"))


def _this_or_beside(game: Vocabulary, group: Selector) -> Selector | None:
    """As in "себя или стоящее рядом существо"."""
    plain = replace(group, adjacent=False)
    if not group.adjacent or plain != Selector("each", (game.term("creature"),)):
        return None
    return replace(with_filter(plain, Placed("near", THIS), game), pick="target")


def _its_new_cell(game: Vocabulary, span: Span) -> Selector | None:
    moves = [one for one in span.earlier("trigger") if one.event == CHANGES_CELL]
    return THIS if moves and all(one.subject == THIS for one in moves) else None


def _in_each_row(game: Vocabulary, group: Selector) -> Condition:
    sides: tuple[Allegiance, ...] = ("friendly", "enemy")
    rows = [Placed(row, side=side) for side in sides for row in ROWS]
    return Joined(tuple([_stand(game, row, group) for row in rows]), either=False)


def _this_again(game: Vocabulary, span: Span) -> Selector | None:
    """This card, if of all those named so far it alone has the pronoun's gender."""
    gender = "masc" if span.words[0].stem == "он" else "femn"
    own, *others = (
        [one for one in span.sentence.before(name, span.start) if span.agrees_at(one, gender)]
        for name in ("_own_name", "NOUN", "class", "it", "attached")
    )
    named = {place for one in own for place in range(one.start, one.end)}
    rivals = [one for some in others for one in some if one.start not in named]
    return THIS if own and not rivals else None


RULES: list[Rule] = [
    Rule("at_least", en="<bound>", ru="<bound>"),
    Rule("at_least", SOME, en="a"),
    Rule(
        "at_least",
        lambda game, number: Bound(number, "more"),
        ru="[минимум|по (крайней|меньшей) мере] <NUMBER>",
        needs=is_published,
    ),
    Rule(
        "condition",
        _stand,
        ru="<position> [есть|стоит|находится] <bound:at_least> <group>",
        needs=is_published,
        penalty=-1,
    ),
    Rule("condition", _none_of_theirs, ru="<position> нет =его <group>"),
    Rule(
        "condition",
        _beside,
        ru="[<_:this>|он|она|оно] [<denies:do_not>] (стоит|находится) рядом (с|со) "
        "[<bound:at_least>] <group>",
        with_span=True,
        penalty=1,
    ),
    Rule(
        "condition",
        _does_not_stand,
        ru="[<_:this>|он|она|оно] =не (стоит|находится) <position>",
        with_span=True,
        penalty=3,
    ),
    Rule(
        "condition",
        _outnumber,
        ru="<position> [стоит] <relation:more_or_fewer> <one:group> [,] чем <other:group>",
    ),
    Rule("condition", _in_each_row, ru="в каждом ряду [поля [боя]] (есть|стоит) <group>"),
    Rule("chosen", _this_or_beside, ru="<_:this> или <group/sing>"),
    Rule("landmark", _its_new_cell, ru="=этой =клеткой", with_span=True),
    Rule("more_or_fewer", ">", ru="=больше"),
    Rule("more_or_fewer", "<", ru="=меньше"),
    Rule(
        "mode",
        _while_they_stand,
        ru=[
            "пока <group> (стоит|находится) <position> [,] (он|она|оно|они) <said:predicates>",
            "<group/plur> <said:predicates> [,] пока [они] (=стоят|=находятся) <position>",
        ],
        penalty=-2,
    ),
    Rule(
        "mode",
        lambda game, effect, condition: If(condition, effect),
        ru=r"<effect:part> \( пока <condition> \)",
    ),
    Rule(
        "sentence",
        lambda game, keywords, condition: under(game, condition, Keywords(keywords)),
        ru=[r"<keywords> \( пока <condition> \)", "<keywords> [,] пока <condition>"],
    ),
    Rule("subject", _this_again, ru="=он|=она", with_span=True, needs=is_published, penalty=-1),
    # With "and", it does not say that anything stands on both.
    Rule(
        "qualifier",
        lambda game, card=THIS: Placed("beside", card),
        ru="[[,] стоящий] (справа и слева|слева и справа) [от <card:landmark>]",
    ),
    Rule("adjective", Placed("behind", THIS), ru="стоящий (сзади|позади)"),
    Rule(
        "adjective",
        lambda game, card=THIS: Placed("beside", card),
        ru="стоящий (справа (или|и) слева|слева (или|и) справа) [от <card:landmark>]",
    ),
    Rule("adjective", ru="стоящий <position>", needs=is_published, penalty=2),
    Rule(
        "heading",
        lambda game, position: having(game, THIS, position),
        ru="<position:depth>",
    ),
    Rule("depth", Placed("inner"), ru="на =глубине"),
    Rule("depth", Placed("edge"), ru="на =поверхности"),
    Rule("position", ru="<depth>"),
    Rule("STAT", "moves", en="{move}", ru="{move}"),
]
