"""Loose English for what the language says in other words: "bounce a creature"."""

from collections.abc import Callable
from typing import Any

from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.references import names_another
from kitchentable.cards.language.spec import Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import stem, written

LAST_RESORT = 4
TAKING_OUT_OF_PLAY = {"destroy", "kill", "slay", "silence", "exile", "banish", "steal", "bounce"}
VERBS_OF_HAVING = {stem(verb) for verb in ("get", "have", "gain")}
DETERMINERS = {"a", "all", "each", "every", "one", "target", "random", "another"}


def paraphrase(
    name: str,
    pattern: str,
    meaning: str,
    only: Callable[[Span], object] | None = None,
    needs: Callable[[Any], object] | None = None,
    penalty: int = LAST_RESORT,
) -> Rule:
    """It means what `meaning` does, with the words of each slot where its label is in braces."""

    def build(game: Vocabulary, span: Span, **_: object) -> object:
        if only and not only(span):
            return None
        words = span.sentence.words
        said = {label: written(words[part.start : part.end]) for label, part in span.parts if label}
        return span.sentence.whole(name, meaning.format(**said))

    return Rule(
        name, build, en=pattern, needs=needs, penalty=penalty, borrowed=True, with_span=True
    )


def _stems_before(span: Span) -> list[str]:
    return [word.stem for word in span.sentence.words[: span.start]]


def _is_about_this(span: Span) -> bool:
    """A verb with no subject could go on from one about another card."""
    return not names_another(span) and not span.earlier("it")


def _begins_its_effect(span: Span) -> bool:
    return _is_about_this(span) and (span.words[0].starts_line or span.follows(",", ":", "then"))


def _is_a_gift(span: Span) -> bool:
    """ "+1 attack to Dragons" may be against them, but not "+1 attack to your Dragons"."""
    stems = {word.stem for word in span.words}
    ours = stems & {"your", "my", "friendly", "allied", "ally", "allie"}
    return bool(ours) and stems.isdisjoint({"damage", "dmg", "opponent"})


def _is_dealt(span: Span) -> bool:
    """In "Prevent 2 damage to this and 1 damage to your hero", the verb is another."""
    if span.words[0].starts_line or span.follows(":"):
        return True
    others = {"prevent", "heal", "remove", "reduce", "redirect", "ignore", "block", "take"}
    return span.follows("or", ",", ";") and others.isdisjoint(_stems_before(span))


def _takes_damage(span: Span) -> bool:
    """A player may as well take one of some cards."""
    return not span.has("player") or bool(span.earlier("_wounds"))


def _is_no_card(span: Span) -> bool:
    """The cards that you have are those in your hand."""
    return all(word.stem not in ("card", "spell", "drug") for word in span.words)


def _is_in_play(span: Span) -> bool:
    """As a cost, "discard this card" may be from the hand."""
    after = {word.stem for word in span.sentence.words[span.end :]}
    return after.isdisjoint({":", "from", "to"}) and {"hand", "draw", "drawn"}.isdisjoint(
        _stems_before(span)
    )


def _cannot_be_a_leader(span: Span) -> bool:
    """As in "Destroy an enemy" and "Enemies get -1/-1"."""
    after = [w for w in span.sentence.words[span.end :][:2] if w.stem not in VERBS_OF_HAVING]
    if after and after[0].shape in ("SIGNED", "CHANGES"):
        return True
    before = [one for one in _stems_before(span) if one not in DETERMINERS]
    return bool(before) and before[-1] in TAKING_OUT_OF_PLAY


def _has_players_to_choose(game: Vocabulary) -> bool:
    return has_decks(game) and game.dialect.each_opponent


def _has_two_players(game: Vocabulary) -> bool:
    return has_decks(game) and not game.dialect.each_opponent


RULES = [
    # Cards and players.
    paraphrase(
        "noun",
        "enemy|enemies",
        "enemy creature",
        _cannot_be_a_leader,
        lambda game: game.has_life(game.leader),
        penalty=-1,
    ),
    paraphrase("owned", "[all [of]] my <cards:group>", "your {cards}"),
    paraphrase("owned", "[all [of]] [the] enemy <_of> <cards:group>", "your opponent's {cards}"),
    paraphrase("owned", "[all [of]] [the] opponent <_of> <cards:group>", "your opponent's {cards}"),
    paraphrase("chosen", "<n:count> of my <cards:group>", "{n} of your {cards}"),
    paraphrase("NOUN", "friend|buddy|teammate", "ally"),
    paraphrase("whose_turn", "[each of] my", "your"),
    paraphrase("pile_owner", "my", "your", needs=has_decks),
    paraphrase("mine", "my", "your", needs=has_decks),
    paraphrase(
        "quantity", "<cards:group> you have [out|<_in_play>]", "{cards} you control", _is_no_card
    ),
    paraphrase("player", "=opponent|the other player", "your opponent", needs=_has_two_players),
    paraphrase("player", "=opponents|(each|all) other player", "each opponent", needs=has_decks),
    paraphrase("player", "=opponent", "an opponent", needs=_has_players_to_choose),
    paraphrase(
        "action", "(everyone|everybody) <deed:player_action>", "each player {deed}", needs=has_decks
    ),
    paraphrase(
        "action",
        "(the|your) =enemy <deed:player_action>",
        "your opponent {deed}",
        needs=_has_two_players,
    ),
    paraphrase(
        "action",
        "(make|force) <who:player> [to] <deed:player_action>",
        "{who} {deed}",
        needs=has_decks,
    ),
    paraphrase(
        "action",
        "<who:player> (must|has to|chooses and) <deed:player_action>",
        "{who} {deed}",
        needs=has_decks,
    ),
    paraphrase("action", "make =them <deed:player_action>", "they {deed}", needs=has_decks),
    paraphrase(
        "action",
        "look at (a|any) opponent <_of> hand",
        "look at target opponent's hand",
        needs=has_decks,
    ),
    paraphrase("known", "(whoever|whatever) killed <_me>", "whatever killed it"),
    paraphrase(
        "mode", "(choose|pick) <what:chosen> (:|-) <then:mode>", "choose {what}, then {then}"
    ),
    # Triggers.
    paraphrase("opening", "[just] before <who:watched> attacks", "when {who} attacks"),
    paraphrase("opening", "[just] before attacking", "when this attacks"),
    paraphrase("happening", "<_something> dies", "a creature dies"),
    paraphrase("happening", "<_something> else dies", "another creature dies"),
    paraphrase("happening", "<_someone> draws [a card]", "a player draws a card", needs=has_decks),
    paraphrase("who_plays", "<_someone>", "each player", needs=has_decks),
    paraphrase("opening", "(when|once|after) (defeated|slain|killed|destroyed)", "when this dies"),
    paraphrase("opening", "(when|once|after) (deployed|recruited|placed)", "when this arrives"),
    paraphrase("opening", "on (deploy|deployment|entry|entering)", "when this arrives"),
    paraphrase("named_trigger", "deploy|arrival|fanfare|ETB|summon|play|entry", "battlecry"),
    paraphrase("named_trigger", "death|defeat|last gasp", "deathrattle"),
    paraphrase(
        "deed", "is (deployed|recruited)|comes onto the (field|board|battlefield)", "arrives"
    ),
    paraphrase("deed", "gets (killed|destroyed)|is knocked out", "dies"),
    Rule("_something", en="something|anything|any guy|<_someone>", borrowed=True),
    Rule("_someone", en="someone|somebody|anyone|anybody", borrowed=True),
    # What befalls the other fighter.
    *(
        paraphrase(
            "sentence",
            f"<_whoever> {verb} <_me> <fate:_fate>",
            f"when this {event}, the other fighter {{fate}}",
            penalty=3 if "kills" in verb else LAST_RESORT,
        )
        for verb, event in (
            ("attacks", "is attacked"),
            ("(hits|strikes)", "is struck"),
            ("blocks", "becomes blocked"),
            ("(kills|destroys)", "is killed by a creature"),
        )
    ),
    *(
        rule
        for verb, done in (("hits", "(hit|struck)"), ("damages", "(damaged|wounded)"))
        for rule in (
            paraphrase(
                "sentence",
                f"<cards:group> ({done} by <_me>|[that] <_me> {verb}) <fate:_fate>",
                f"when this {verb} a {{cards}}, the other fighter {{fate}}",
            ),
            paraphrase(
                "sentence",
                f"<_whoever> <_me> {verb} <fate:_fate>",
                f"when this {verb} a creature, the other fighter {{fate}}",
            ),
            paraphrase(
                "sentence",
                f"<deed:_afflicts> <_whoever> <_me> {verb}",
                f"when this {verb} a creature, {{deed}} the other fighter",
            ),
        )
    ),
    Rule(
        "_whoever",
        en="whoever|whatever|(<_something>|[a|any|each] (creature|unit|minion)) [that|who]",
        borrowed=True,
    ),
    Rule("_me", en="<this>|<_itself>", borrowed=True),
    Rule("_afflicts", en="<VERB>|poisons|kills|destroys|silences", borrowed=True),
    Rule(
        "_fate",
        en=[
            "(takes|suffers) <bare_amount> [<_wounds>]",
            "dies|is destroyed|(is|gets|becomes) (frozen|stunned|silenced|poisoned [<NUMBER>])",
            "<predicates> <until>",
        ],
        borrowed=True,
    ),
    # Damage and healing.
    paraphrase(
        "action",
        "<who:_me> [also] (deals|does) <n:NUMBER> [<_wounds>] to <whom:recipient>",
        "{who} deals {n} damage to {whom}",
    ),
    paraphrase(
        "change",
        "(reduce|lower) <_damage_taken> by <n:NUMBER>",
        "takes {n} less damage",
        _is_about_this,
    ),
    paraphrase(
        "action", "<n:amount> <_wounds> to <whom:recipient>", "deal {n} damage to {whom}", _is_dealt
    ),
    paraphrase(
        "action",
        "<who:card_or_player> (takes|suffers) <n:NUMBER>",
        "{who} takes {n} damage",
        _takes_damage,
        penalty=2,
    ),
    paraphrase("action", "=do <n:damage_amount>", "deal {n}"),
    paraphrase(
        "action",
        "[<_:this>] (deals|does) <n:amount> <_wounds> [right] back to <whom:recipient>",
        "deal {n} damage to {whom}",
    ),
    paraphrase(
        "action",
        "(blast|smite|shock|ping|bolt|smash|stab) <whom:recipient> for <n:NUMBER> [<_wounds>]",
        "deal {n} damage to {whom}",
    ),
    paraphrase(
        "action",
        "<_mends> <n:NUMBER> <_endurance>",
        "heal this for {n}",
        _is_about_this,
        lambda game: "en" in game.stats,
    ),
    paraphrase(
        "action",
        "<who:subject> <_mends> <n:NUMBER> <_endurance>",
        "heal {who} for {n}",
        needs=lambda game: "en" in game.stats,
    ),
    paraphrase(
        "action",
        "(heal|restore) <n:NUMBER> <_endurance> (to|on) <whom:selector>",
        "heal {whom} for {n}",
        needs=lambda game: "en" in game.stats,
    ),
    Rule("_damage_taken", en="[all] [the] damage (taken|received)", borrowed=True),
    Rule("_mends", en="=heals|=regenerates|=regains|=recovers", borrowed=True),
    Rule("_endurance", en="EN|endurance", borrowed=True),
    paraphrase(
        "action",
        "<who:card_or_player> loses <n:NUMBER> (extra|more|additional) <_health>",
        "{who} loses {n} life",
        lambda span: span.earlier("trigger"),
    ),
    # Moving cards.
    paraphrase("action", "=dies|=breaks|self-destructs", "destroy this", _begins_its_effect),
    paraphrase(
        "action",
        "return <what:selector> from (play|the battlefield) <to:destination>",
        "return {what} {to}",
        needs=has_decks,
    ),
    paraphrase(
        "action", "bounce <what:selector>", "return {what} to its owner's hand", needs=has_decks
    ),
    paraphrase(
        "action",
        "(=comes|=goes|=returns) <to:destination>",
        "put this {to}",
        _is_about_this,
        has_decks,
    ),
    paraphrase(
        "action",
        "(take|get|grab|pick|choose) <cards:lot> and (add|put|return) (it|them) <to:destination>",
        "put {cards} {to}",
        needs=has_decks,
    ),
    paraphrase(
        "action",
        "(get|grab|take|recover|retrieve) [back] <cards:some> [back] from your graveyard",
        "return {cards} from your graveyard to your hand",
        needs=has_decks,
    ),
    paraphrase(
        "action",
        "(discard|trash|scrap) <_:this>",
        "sacrifice this",
        _is_in_play,
        has_decks,
        penalty=-1,
    ),
    paraphrase(
        "action", "(defeat|eliminate|get rid of|wipe out) <what:selector>", "destroy {what}"
    ),
    paraphrase(
        "action",
        "you get <n:amount> <what:token>",
        "summon {n} {what}",
        lambda span: span.has("SIZE"),
    ),
    paraphrase(
        "action",
        "([<_me>] leaves behind|deploy|call|raise|put out) <n:amount> <what:token>",
        "summon {n} {what}",
        lambda span: span.has("SIZE"),
    ),
    # What a card is or can do.
    paraphrase("change", "<_:this> gives <whom:selector> <what:bonuses>", "{whom} gets {what}"),
    *(
        paraphrase(
            "change",
            f"<what:bonuses> to <whom:selector>{until}",
            "{whom} gets {what}" + " {until}" * bool(until),
            _is_a_gift,
            penalty=-1,
        )
        for until in ("", " <until>")
    ),
    paraphrase("modifier", "[always] attacks <how:strike_order>", "strikes {how}"),
    paraphrase(
        "sentence",
        "(equip|equipped|when equipped|while equipped) : <what:bonuses>",
        "attached unit gets {what}",
        needs=lambda game: game.attaching,
    ),
    paraphrase(
        "sentence",
        "<_:attached> (can|may) <costs> to <effect:mode>",
        'attached unit gains "{costs}: {effect}"',
        needs=lambda game: game.attaching,
    ),
    paraphrase("action", "<who:subject> (is|gets|becomes) frozen", "freeze {who}"),
    paraphrase("action", "<who:subject> (is|gets|becomes) stunned", "stun {who}"),
    paraphrase("keyword", "=flies|=flys|can fly", "Flying"),
    paraphrase("modifier", "(comes (in|out)|starts|is played) <_comes_closed>", "arrives closed"),
    paraphrase(
        "change",
        "only <cards:opposing_group> (can|may) block <whom:selector>",
        "{whom} can't be blocked except by {cards}",
    ),
    paraphrase(
        "change",
        "only <cards:opposing_group> (can|may) attack <whom:selector>",
        "{whom} can't be attacked except by {cards}",
    ),
    paraphrase("change", "<_nothing> can block <whom:selector>", "{whom} can't be blocked"),
    paraphrase("change", "<_nothing> can attack <whom:known>", "{whom} can't be attacked"),
    paraphrase(
        "change", "<_nobody> (can|may) <deed:_player_deed>", "players can't {deed}", needs=has_decks
    ),
    Rule("_nobody", en="nobody|no (one|player)", borrowed=True),
    Rule("_nothing", en="nothing|<_nobody>", borrowed=True),
    Rule(
        "_player_deed",
        en=[
            "(play|draw) [more than <NUMBER>] <group> [(each|a|per) turn] [<until>]",
            "attack [<until>]",
        ],
        borrowed=True,
    ),
]
