"""Saying which cards: "this", "target creature", "each enemy creature"."""

from dataclasses import replace

from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import Described, Trait, group, merged
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Reading, Span
from kitchentable.cards.language.groups import Named, group_of
from kitchentable.cards.language.selectors import (
    ATTACHED,
    IT,
    THIS,
    Pick,
    Selector,
    Who,
    on_side,
    owned_by,
)
from kitchentable.cards.language.spec import Rule, has_life
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.cards.language.words import stem
from kitchentable.core.problems import Mistake


def picked(
    game: Vocabulary,
    span: Span,
    described: Described,
    pick: Pick = "target",
    count: int = 1,
    other: bool = False,
) -> Selector:
    if described.listed and count == 1 and not (span.has("NUMBER") or span.has("_of_your")):
        raise Mistake("text.and_picks_either", words=span.quoted)
    if count != 1 and (span.has("_article") or span.has("one_leader")):
        raise Mistake("text.and_picks_either", words=span.quoted)
    if other:
        first, *later = described.nouns
        described = described._replace(nouns=(replace(first, other=True), *later))
    return replace(group(game, described), pick=pick, count=count)


def _described_first(
    game: Vocabulary, adjective: Trait, described: Described, span: Span, pick: Pick, count: int = 1
) -> Selector:
    """As in "ваше случайное существо"."""
    first, *later = described.nouns
    nouns = (merged(first, adjective), *later)
    return picked(game, span, described._replace(nouns=nouns), pick, count)


def _picked_so(game: Vocabulary, chosen: Selector, pick: Pick, span: Span) -> Selector | None:
    """As in "a creature of your choice", and "two creatures at random"."""
    said = span.first("pick")
    clashes = chosen.pick != "target" or (said and said.value != pick)
    return None if clashes else replace(chosen, pick=pick)


def all_of(game: Vocabulary, group: Selector, player: Who = "everyone") -> Selector:
    return owned_by(replace(group, pick="all"), player)


def _this(game: Vocabulary, noun: str = ANY_CARD) -> Selector:
    """It equals `this` alone. The types are kept only to check that they are the card's."""
    return THIS if noun == ANY_CARD else replace(THIS, kinds=game.kinds_of(noun))


def _own_name(game: Vocabulary, span: Span) -> bool | None:
    """On Merfolk of the Deep, "Merfolk get +1/+1" is not about that card alone."""
    verb = "".join(word.text.casefold() for word in span.sentence.words[span.end : span.end + 1])
    plural = verb in ("get", "gain", "have", "take", "получают", "имеют", "стоят")
    return None if plural and not (game.published or span.follows("have", "may")) else True


def _that(game: Vocabulary, noun: str) -> Selector:
    """It equals `it`. The types are kept only to check what it refers to."""
    return replace(IT, kinds=game.kinds_of(noun))


def _this_or_that(game: Vocabulary, noun: str, span: Span) -> Selector:
    """Russian says "это существо" both of the card itself and of one that was just named."""
    # In "существо с ударом меньше, чем у этого существа", the first is not yet picked.
    nouns = {
        one.end
        for one in span.sentence.before("noun", span.start)
        if type(one.value) is Selector and game.kinds_of(one.value.nouns[0]) & game.kinds_of(noun)
    }
    # What a condition only counts cannot be meant: "Пока у вас есть Эльф, это существо…".
    for one in span.sentence.before("condition", span.start):
        if any(part.name == "holder" for part in one.walk()):
            nouns -= set(range(one.start, one.end + 1))
    if noun != ANY_CARD and len(nouns) > span.follows("у", "кроме", "помимо"):
        return _that(game, noun)
    return _this(game, noun)


def _them(game: Vocabulary, span: Span) -> Selector:
    """After "Whenever your opponent plays a card," it sounds like the player."""
    players = span.earlier("who_plays")
    if (
        players
        and players[0] != "you"
        and len(span.earlier("NOUN")) < 2
        and not span.earlier("this")
    ):
        leader = game.speak(f"the enemy {game.leader}")
        raise Mistake("text.them_is_a_card", words=span.quoted, leader=leader)
    return IT


def _who_played(game: Vocabulary, span: Span) -> Selector | None:
    """After "Whenever an opponent plays a card", "that player" is not the card."""
    stems = {word.stem for word in span.sentence.words[: span.start]}
    played = span.earlier("who_plays") and stems & {"play", "cast"}
    return leader_of(game, "that player") if played else None


def _attached(game: Vocabulary, noun: str = ANY_CARD) -> Selector:
    if not game.kinds_of(noun) >= set(game.hosts):
        raise Mistake("text.attached_type", example=game.speak("attached creature"))
    return ATTACHED


def any_target(game: Vocabulary) -> Selector:
    """Whatever can be wounded."""
    nouns = [game.term("creature"), *[game.leader] * game.has_life(game.leader)]
    return group_of(map(Named, nouns), Selector("target"), game)


def _one_of_a_class(span: Span) -> Reading | None:
    """The class, or the word "token", that stands for its noun, if that is in the singular."""
    head = span.first("token_noun") or span.first("class")
    return head if head and not span.agrees_at(head, "plur") else None


def _owned_object(game: Vocabulary, owned: Selector, span: Span) -> Selector:
    """A side may have many creatures, so "your creature" does not say which."""
    many = {game.term("creature"), *game.summoned, *game.hosts, *game.sources}
    noun = None if span.has("token_noun") else span.first("NOUN")
    if _one_of_a_class(span):
        raise Mistake("text.which_card", words=span.quoted, group=Wording(game).group(owned, 1))
    if noun and noun.value in many and not span.text_of(noun).endswith(("s", " card")):
        raise Mistake("text.which_card", words=span.quoted, group=f"{owned.side} {noun.value}")
    return owned


def _is_one_leader(game: Vocabulary, cards: Selector) -> bool:
    return cards.nouns == (game.leader,) and bool(cards.side or cards.player)


def _bare_object(game: Vocabulary, group: Selector, span: Span) -> Selector:
    """As in "Deal 1 damage to adjacent creatures", or "to enemy hero"."""
    noun = None if span.has("token_noun") else span.first("NOUN")
    plural = span.text_of(noun).endswith("s") if noun else not _one_of_a_class(span)
    if not plural and not _is_one_leader(game, group):
        raise Mistake("text.which_card", words=span.quoted, group=Wording(game).group(group, 1))
    return all_of(game, group)


def _bare_subject(game: Vocabulary, group: Selector, span: Span) -> Selector:
    """As in "Enemy minion takes 2 damage", which may be one or all.

    Stored cards have the language's own "Creature gets +1/+1" for all, so that stands.
    """
    if _one_of_a_class(span):
        raise Mistake("text.which_card", words=span.quoted, group=span.quoted)
    noun, after = span.first("NOUN"), span.sentence.words[span.end :]
    text = span.text_of(noun) if noun else "s"
    if (
        noun
        and not (text.endswith("s") or span.has("token_noun"))
        and not _is_one_leader(game, group)
    ):
        own = stem(text.split()[0]) == stem(noun.value) and noun.value not in game.dialect.groups
        verb = after[0].stem if after else ""
        if verb in ("take", "heal") or not (own or verb in ("cost", "deal")):
            raise Mistake("text.which_card", words=span.quoted, group=span.quoted.casefold())
    return all_of(game, group)


def _bare_in_russian(game: Vocabulary, described: Described, span: Span, one: bool) -> Selector:
    """With no article, a singular is one to choose, and a plural is all of them."""
    cards = group(game, described)
    if one and not _is_one_leader(game, cards):
        return picked(game, span, described)
    return replace(cards, pick="all")


def _bare_russian_object(game: Vocabulary, described: Described, span: Span) -> Selector:
    """The form "существа" is plural here, unless a preposition makes it a genitive."""
    plural = span.agrees("plur", "accs") and not span.follows("с", "у", "от", "из", "для")
    one = span.agrees("sing", "accs") or (span.agrees("sing") and not plural)
    return _bare_in_russian(game, described, span, one and not span.has("no_noun"))


def _bare_russian_subject(game: Vocabulary, described: Described, span: Span) -> Selector | None:
    """What costs less is all of its sort: "оружие стоит на 1 меньше"."""
    if span.begins_with("datv") and not span.begins_with("nomn"):
        return None
    priced = any(word.stem in ("стоит", "стоят") for word in span.sentence.words[span.end :][:1])
    one = span.agrees("sing", "nomn") and not (priced and game.has_decks)
    return _bare_in_russian(game, described, span, one)


RULES = [
    # As an object.
    Rule("selector", en="<known>", ru="<known>"),
    Rule("selector", en="<chosen>", ru="<chosen>"),
    Rule("selector", _owned_object, en="<owned>", with_span=True),
    Rule("selector", _bare_object, en="<group>", penalty=1, with_span=True),
    Rule("selector", _bare_russian_object, ru="<described>", penalty=2, with_span=True),
    # As a subject.
    Rule("subject", en="<known>", ru="<known>"),
    Rule("subject", en="<chosen>", ru="<chosen>"),
    Rule("subject", en="<owned>"),
    Rule("subject", _bare_subject, en="<group>", with_span=True),
    Rule("subject", _bare_russian_subject, ru="<described>", penalty=1, with_span=True),
    # As whoever takes wounds or healing.
    Rule("recipient", en="<selector>", ru="<selector>"),
    Rule("recipient", leader_of, en="<player>", ru="<player>"),
    Rule(
        "recipient",
        _who_played,
        en="that player",
        needs=has_life,
        penalty=-1,
        with_span=True,
    ),
    Rule(
        "recipient",
        lambda game, described, span: _bare_in_russian(game, described, span, one=True),
        ru="<described/sing,datv>",
        penalty=1,
        with_span=True,
    ),
    # One that needs no choice.
    Rule("known", en="<this>", ru="<this>"),
    Rule("known", en="<it>", ru="<it>"),
    Rule("known", en="<attached>", ru="<attached>"),
    Rule("known", _that, en="that <NOUN>", ru="тот <NOUN>"),
    Rule(
        "known",
        lambda game: _that(game, game.term("creature")),
        en="the (=creature|=unit|=minion)",
        penalty=2,
    ),
    Rule("this", _this, en="this [<NOUN>]"),
    Rule("this", _this_or_that, ru="эта <NOUN>", with_span=True),
    Rule(
        "this",
        lambda game, span: None if span.has_another_subject() else THIS,
        ru="себя",
        borrowed=True,
        with_span=True,
    ),
    Rule("this", _this, en="<_own_name> [<NOUN>]", ru="<_own_name>", borrowed=True),
    Rule("_own_name", en="~|CARDNAME", ru="~|CARDNAME"),
    Rule("_own_name", _own_name, en="<_:OWN_NAME>", ru="<_:OWN_NAME>", penalty=1, with_span=True),
    Rule("it", IT, en="it", ru=["та же карта", "он|она|оно|они"]),
    Rule("it", IT, en="he|she|him|her", borrowed=True),
    Rule("it", _them, en="them|they", borrowed=True, with_span=True),
    Rule("it", lambda game, role: replace(IT, role=role), en="<ROLE>", ru="<ROLE>"),
    Rule(
        "attached",
        _attached,
        en="[the] (attached|equipped|enchanted|equiped) <NOUN>",
        ru=["снаряжённый <NOUN>", "носитель", "(зачарованный|оснащённый) <NOUN>"],
        needs=lambda game: game.hosts,
    ),
    Rule(
        "attached",
        _attached,
        en="whoever (has|holds|wears|wields|carries|is (holding|wearing)) <_:this>",
        ru="=владелец",
        needs=lambda game: game.attaching,
        penalty=1,
    ),
    Rule("owned", all_of, en="[all|all of|each of] <player:whose> <group>"),
    Rule("owned", lambda game: leader_of(game, "opponent"), en="the enemy <_leader>"),
    Rule("whose", "you", en="your"),
    Rule("whose", "opponent", en="your opponent <_of>"),
    Rule("whose", en="<referred_player> <_of>"),
    # Some of a group.
    Rule(
        "chosen",
        picked,
        en=[
            "[<count>] <pick> <described>",
            "<count> <described>",
            "<other:another> [<pick>] <described>",
        ],
        ru=[
            "[<count>] [<other:another>] <pick> <described>",
            "<count> <described>",
        ],
        with_span=True,
    ),
    Rule("pick", "target", en="target", ru=["выбранный", "любой"]),
    Rule(
        "chosen",
        _described_first,
        en="[<count>] <adjective> <pick> <described>",
        ru="[<count>] <adjective> <pick> <described>",
        with_span=True,
        penalty=1,
    ),
    Rule(
        "recipient",
        any_target,
        en="anything|something|anyone|someone",
        ru="(=кому|=чему) (угодно|хочешь|хотите)|кому-нибудь",
        penalty=2,
    ),
    Rule(
        "subject",
        lambda game, subject: subject if subject.pick in ("all", "it") else None,
        en="<subject> (all|each|both)",
        penalty=2,
    ),
    Rule("pick", "target", en="chosen", borrowed=True),
    Rule(
        "chosen",
        _picked_so,
        en="<chosen> <pick:manner>",
        ru=["<chosen> <pick:manner>", "<chosen:one_of_a_group> <pick:manner>"],
        with_span=True,
        penalty=1,
    ),
    Rule(
        "one_of_a_group",
        lambda game, described, span: picked(game, span, described),
        ru="<described/sing>",
        with_span=True,
        borrowed=True,
    ),
    Rule(
        "manner",
        "target",
        en="of your choice|you choose",
        ru="по (вашему выбору|выбору)|на [ваш] выбор",
    ),
    Rule(
        "manner",
        "random",
        en="[chosen] (at random|randomly)",
        ru="[, выбранный] (наугад|случайно|случайным образом)",
    ),
    Rule("pick", "random", en="random", ru="случайный"),
    Rule("_of_your", en="of your", ru="из ваших"),
    Rule("another", True, en="another", ru="другой"),
    Rule(
        "chosen",
        lambda game, **parts: on_side(picked(game, **parts), "friendly"),
        en="<count> <_of_your> <described>",
        ru="<count> <_of_your> <described>",
        borrowed=True,
        with_span=True,
    ),
    Rule("chosen", any_target, en="any target", ru="[любая|выбранная] цель", borrowed=True),
    Rule("chosen", en="each <group>", ru="каждый <group>"),
    Rule("chosen", all_of, en="all [of] the <group>", borrowed=True),
    Rule(
        "chosen",
        lambda game, **parts: on_side(picked(game, **parts), "enemy"),
        en="<count> <_of_theirs> <described>",
        borrowed=True,
        with_span=True,
    ),
    Rule("_of_theirs", en="of (your opponent|the enemy) <_of>", borrowed=True),
    Rule(
        "chosen",
        lambda game: replace(any_target(game), pick="random", side="enemy"),
        ru="случайный противник",
        needs=lambda game: has_life(game) and not game.dialect.each_opponent,
        borrowed=True,
    ),
    Rule("chosen", all_of, en="all <group>", ru="все <group>"),
]
