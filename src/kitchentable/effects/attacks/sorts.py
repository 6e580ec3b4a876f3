"""The words for sorts of attack, which timing/attacks.py gives the standard wording of."""

from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import Sort, kinds_of, sort_of, traits_of
from kitchentable.cards.language.timing.trigger import ATTACKER, DEFENDER
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.attacks.published import published
from kitchentable.effects.grid.field import on_a_grid

ANY_ATTACK = sort_of(attacks.ATTACKS)
SIMPLE_STRIKE = sort_of(attacks.SIMPLE_STRIKES)
NARROWING = {
    "ближний": attacks.MELEE,
    "дальний": attacks.RANGED,
    "магический": attacks.MAGICAL,
    "немагический": attacks.KINDS - attacks.MAGICAL,
}


def _pattern(name: attacks.Name) -> str:
    return " ".join(filter(None, [name.adjective, name.noun.forms[0], name.after]))


def _narrowed(game: Vocabulary, kinds: frozenset[str], name: frozenset[str]) -> object:
    return kinds & name or None


def _sort(game: Vocabulary, kinds: frozenset[str], traits: frozenset[str] = frozenset()) -> object:
    return None if traits and not kinds <= attacks.ATTACKS else sort_of(kinds, traits)


def _but(game: Vocabulary, sort: Sort, kinds: frozenset[str]) -> Sort | None:
    left = kinds_of(sort) - kinds
    is_named = attacks.SIMPLE not in left or attacks.RETURN in left
    return sort_of(left, traits_of(sort)) if left and is_named else None


def _diagonal(game: Vocabulary, sort: Sort) -> Sort:
    return sort_of(kinds_of(sort), traits_of(sort) | {attacks.DIAGONAL})


RULES = [
    *on_a_grid(
        [
            *(
                Rule("attack_name", name.kinds, en=name.english.format(""), ru=_pattern(name))
                for name in attacks.NAMES
            ),
            Rule("attack_name", attacks.ATTACKS & attacks.MAGICAL, en="magical attack"),
            Rule("attack_names", en="<attack_name>", ru="<attack_name>"),
            Rule(
                "attack_names",
                lambda game, first, second: first | second,
                en="<first:attack_names> (,|and|or) <second:attack_name>",
                ru="<first:attack_names> (,|и|или) <second:attack_name>",
            ),
            *(
                Rule(
                    "attack_strength" if trait in attacks.STRENGTHS else "attack_trait",
                    frozenset([trait]),
                    en=trait,
                    ru=word,
                    penalty=2 * (trait not in attacks.STRENGTHS),
                )
                for trait, word in attacks.TRAITS.items()
            ),
            Rule(
                "attack_traits",
                lambda game, first, second=frozenset(): first | second,
                en="<first:attack_strength> [(or|and) <second:attack_strength>]"
                "|<first:attack_trait>",
                ru="<first:attack_strength> [(или|и) <second:attack_strength>]"
                "|<first:attack_trait>",
            ),
            Rule(
                "attack_traits",
                lambda game, first, second: first | second,
                en="<first:attack_traits> <second:attack_trait>",
                ru="<first:attack_traits> <second:attack_trait>",
            ),
            Rule(
                "sort",
                _sort,
                en="[a] [<traits:attack_traits>] <kinds:attack_names>",
                ru="[<traits:attack_traits>] <kinds:attack_names>",
            ),
        ]
    ),
    *published(
        [
            Rule("attack_name", attacks.SIMPLE_STRIKES, en="{strike}", ru="[простой] {strike}"),
            Rule("attack_name", frozenset([attacks.LONG]), ru="{uchr}"),
            Rule("attack_name", attacks.STRIKES, ru="удар"),
            Rule("attack_name", attacks.MAGICAL, ru="магия|магическая (способность|особенность)"),
            *(Rule("narrowing", kinds, ru=word) for word, kinds in NARROWING.items()),
            Rule("attack_name", _narrowed, ru="<kinds:narrowing> <name:attack_name>", penalty=1),
            Rule("sort", ru="(весь|любой) <sort>"),
            Rule("sort", _diagonal, ru="<sort> по диагонали"),
            Rule("sort", _but, ru=r"<sort> \( кроме <kinds:attack_names> \)"),
            Rule("ROLE", ATTACKER, ru="(атаковавший|нападавший) [существо|карта]"),
            Rule("ROLE", DEFENDER, ru="атакованная карта"),
        ]
    ),
]
