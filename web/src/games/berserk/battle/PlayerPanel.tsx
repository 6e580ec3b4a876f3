import deck from "icon:card-exchange";
import crystals from "icon:crystal-growth";
import grave from "icon:tombstone";
import { useTranslation } from "react-i18next";
import { tally } from "../../../table/cards/faces";
import { Counter } from "../../../table/cards/zones/Counter";
import { Extras } from "../../../table/cards/zones/Extras";
import { PileCounter } from "../../../table/cards/zones/Pile";
import { useTable } from "../../../table/context";
import { Card } from "../cards/Card";
import { useView } from "../view";
import css from "./PlayerPanel.module.css";

/** A player's banner: their name, what their survivors are worth, their fallen and their deck. */
export function PlayerPanel({ seat }: { seat: number }) {
  const { t } = useTranslation("berserk");
  const { nameOf, listOf, state } = useTable();
  const { view, squadOf } = useView();
  const side = view.sides[seat];
  const { cost = null, graveyard = [] } = side ?? {};
  const deck_list = listOf(seat, side?.deck_list);
  const player = nameOf(seat);
  return (
    <section
      className={css.plate}
      aria-label={player}
      data-squad={squadOf(seat)}
      data-active={view.active === seat && !state.result}
    >
      <h2>{player}</h2>
      <div>
        {cost !== null && <Counter name="worth" outline={crystals} count={cost} />}
        <PileCounter
          name="graveyard"
          outline={grave}
          count={graveyard.length}
          title={t("pile.graveyard", { player })}
          counts={tally(graveyard)}
          Card={Card}
        />
        {deck_list && (
          <PileCounter
            name="deck_list"
            outline={deck}
            count={Object.values(deck_list).reduce((sum, count) => sum + count, 0)}
            title={t("pile.deck", { player })}
            counts={deck_list}
            Card={Card}
          />
        )}
        {side && <Extras seat={seat} side={side} altered={side.altered} Card={Card} />}
      </div>
    </section>
  );
}
