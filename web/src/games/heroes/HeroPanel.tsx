import deck from "icon:card-draw";
import hand from "icon:poker-hand";
import prayer from "icon:prayer";
import grave from "icon:tombstone";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Icon } from "../../app/Icon";
import { useTable } from "../../table/context";
import { useControls } from "./controls";
import css from "./HeroPanel.module.css";
import { Pile } from "./Pile";
import { Token } from "./Token";
import type { Side } from "./view";

const COIN_PLACES = [...Array(10).keys()];

/** A hero, with its player's equipment, coins and piles. */
export function HeroPanel({ seat, side }: { seat: number; side: Side }) {
  const { t } = useTranslation("heroes");
  const { nameOf, faceOf } = useTable();
  const { view } = useControls();
  const [pile, setPile] = useState<"deck" | "graveyard" | null>(null);
  const player = nameOf(seat);
  const { coins, open_coins: open, missed_draws: missed } = side;

  function counter(name: string, outline: string, count: number, onClick?: () => void) {
    const label = t(`zone.${name}`, { count });
    const inside = (
      <>
        <Icon outline={outline} /> {count}
      </>
    );
    return onClick ? (
      <button type="button" aria-label={label} title={label} onClick={onClick}>
        {inside}
      </button>
    ) : (
      <span role="img" aria-label={label} title={label} data-kind={name} data-some={count > 0}>
        {inside}
      </span>
    );
  }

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
        {side.hero.card} <small>{player}</small>
      </h2>
      <p className={css.ability}>{faceOf(side.hero.card)?.paragraphs.join("\n")}</p>
      <div className={css.gear}>
        {side.gear.map((piece) => (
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
        {counter("prayers", prayer, side.prayers)}
        {counter("hand_size", hand, side.hand_size)}
        {counter("deck_size", deck, side.deck_size, () => setPile("deck"))}
        {counter("graveyard_size", grave, side.graveyard.length, () => setPile("graveyard"))}
      </div>
      {missed > 0 && <p className={css.missed}>{t("zone.missed", { count: missed })}</p>}
      {pile && (
        <Pile
          title={t(`pile.${pile}`, { card: side.hero.card })}
          counts={pile === "deck" ? side.deck_list : tally(side.graveyard)}
          onClose={() => setPile(null)}
        />
      )}
    </section>
  );
}

function tally(names: string[]): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, names.filter((n) => n === name).length]));
}
