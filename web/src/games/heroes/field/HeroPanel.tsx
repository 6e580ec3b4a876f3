import deck from "icon:card-draw";
import hand from "icon:poker-hand";
import prayer from "icon:prayer";
import grave from "icon:tombstone";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import { localize } from "../../../i18n/glossary";
import { tally } from "../../../table/cards/faces";
import { Counter } from "../../../table/cards/zones/Counter";
import { Extras } from "../../../table/cards/zones/Extras";
import { PileCounter } from "../../../table/cards/zones/Pile";
import { useTable } from "../../../table/context";
import { Card } from "../cards/Card";
import { useControls } from "../controls";
import type { Side } from "../view";
import css from "./HeroPanel.module.css";
import { Token } from "./Token";

const COIN_PLACES = [...Array(10).keys()];

/** A hero, with its player's equipment, coins and piles. */
export function HeroPanel({ seat, side }: { seat: number; side: Side }) {
  const { t } = useTranslation("heroes");
  const { nameOf, listOf, faceOf } = useTable();
  const { view } = useControls();
  const creatures = view.sides.flatMap((one) => one.creatures);
  const player = nameOf(seat);
  const { coins, open_coins: open, missed_draws: missed } = side;
  const ability = (faceOf(side.hero.card)?.paragraphs ?? [])
    .map((line) => localize(line))
    .join("\n");

  return (
    <section
      className={css.panel}
      aria-label={player}
      data-active={view.turn > 0 && view.active === seat}
    >
      <div className={css.portrait}>
        <Token piece={side.hero} />
      </div>
      <h2>
        {localize(side.hero.card)} <small>{player}</small>
      </h2>
      <p className={css.ability} style={{ "--letters": ability.length } as CSSProperties}>
        {ability}
      </p>
      <div className={css.gear}>
        {side.gear
          .filter(({ host }) => !creatures.some(({ id }) => id === host))
          .map((piece) => (
            <Token key={piece.id} piece={piece} />
          ))}
      </div>
      <div className={css.coins} role="img" aria-label={t("zone.coins", { open, coins })}>
        <b>
          {open}/{coins}
        </b>
        {COIN_PLACES.map((place) => (
          <i key={place} data-coin={place < open ? "open" : place < coins ? "closed" : "none"} />
        ))}
      </div>
      <div className={css.counters}>
        <Counter name="prayers" outline={prayer} count={side.prayers} />
        <Counter name="hand_size" outline={hand} count={side.hand_size} />
        <PileCounter
          name="deck_size"
          outline={deck}
          count={side.deck_size}
          title={t("pile.deck", { card: side.hero.card })}
          counts={listOf(seat, side.deck_list)}
          Card={Card}
        />
        <PileCounter
          name="graveyard_size"
          outline={grave}
          count={side.graveyard.length}
          title={t("pile.graveyard", { card: side.hero.card })}
          counts={tally(side.graveyard)}
          Card={Card}
        />
        <Extras seat={seat} side={side} altered={side.hero.altered} Card={Card} />
      </div>
      {missed > 0 && <p className={css.missed}>{t("zone.missed", { count: missed })}</p>}
    </section>
  );
}
