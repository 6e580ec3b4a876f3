"""What an ability takes to use: "Pay 2, close"."""

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.spec import Rule, has_decks, has_grid, is_published_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake

CLOSE = t.Costs(close=True)


def _pay(game: Vocabulary, number: int, resource: str = "") -> t.Costs:
    if not game.resources:
        raise Mistake("text.nothing_to_pay_with")
    if resource in ("", game.resources[0]):
        return t.Costs(pay=number)
    return t.Costs(spend=((resource, number),))


def _discard(game: Vocabulary, amount: Amount | None = None) -> t.Costs:
    if amount and amount.fixed is None:
        raise Mistake("text.cost_varies")
    return t.Costs(discard=1 if amount is None else amount.fixed or 0)


def _both(game: Vocabulary, costs: t.Costs, cost: t.Costs) -> t.Costs:
    spend = dict(costs.spend)
    for resource, amount in cost.spend:
        spend[resource] = spend.get(resource, 0) + amount
    sudden, instant = costs.sudden or cost.sudden, costs.instant or cost.instant
    return t.Costs(
        pay=costs.pay + cost.pay,
        close=costs.close or cost.close,
        spend=tuple(sorted(spend.items())),
        discard=costs.discard + cost.discard,
        sudden=sudden,
        action=(costs.action or cost.action) and not sudden,
        instant=instant,
        effects=costs.effects + cost.effects,
    )


def _effect(game: Vocabulary, action: Effect) -> t.Costs | None:
    return t.Costs(effects=(action,)) if action.is_a_cost else None


RULES = [
    Rule("costs", en="<cost>", ru="<cost>"),
    Rule("costs", _both, en="<costs> (,|<_and>) <cost>", ru="<costs> (,|и) <cost>"),
    Rule(
        "cost",
        _pay,
        en=["pay <NUMBER> [<RESOURCE>]", "<NUMBER> [<RESOURCE>]"],
        ru=["заплатите <NUMBER> [<RESOURCE>]", "<NUMBER> [<RESOURCE>]"],
    ),
    Rule(
        "cost",
        _pay,
        en="spend <number:count> <RESOURCE>",
        ru="потратьте <NUMBER> <RESOURCE>",
        needs=lambda game: game.resources,
    ),
    Rule(
        "cost",
        lambda game, number: _both(game, _pay(game, number), CLOSE),
        en="<NUMBER> <_tap_symbol>",
        ru="<NUMBER> <_tap_symbol>",
        borrowed=True,
    ),
    Rule(
        "cost",
        CLOSE,
        en=["close [<this>]", "<_tap_symbol>"],
        ru=["закройте [<this>]", "<_tap_symbol>"],
    ),
    Rule("_tap_symbol", en="{T}|T", ru="{T}|T|{Т}|=Т"),
    Rule(
        "cost",
        t.Costs(close=True, sudden=True),
        en="sudden [action]",
        ru="внезапно|внезапное действие",
        needs=has_grid,
    ),
    Rule(
        "cost",
        t.Costs(close=True, action=True),
        en="action|{tap}",
        ru="=действие|{tap}",
        needs=has_grid,
    ),
    Rule(
        "cost",
        t.Costs(instant=True),
        en="instant|{instant}",
        ru="мгновенно|{instant}",
        needs=has_grid,
    ),
    Rule("costs", _both, ru="<costs> <cost>", needs=is_published_grid, borrowed=True),
    Rule(
        "cost",
        _discard,
        en="discard <amount> card",
        ru="сбросьте [<amount>] карту",
        needs=has_decks,
    ),
    Rule("cost", _effect, en="<action>", ru="<action>", penalty=1),
]
