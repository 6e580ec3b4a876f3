import { type CSSProperties, useState } from "react";
import { useGameTranslation, useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { Buttons, Dialog } from "../../../ui/Dialog";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import { Card } from "../hand/Card";
import { listed, tally } from "../view";
import css from "./Chest.module.css";

export const HAULS = ["loot", "drops"];

/** A chest that opens, and the cards that spring from it one by one. */
export function Haul({ cards }: { cards: string[] }) {
  return (
    <div className={css.haul}>
      <ul>
        {tally(cards).map(([card, count], place) => (
          <li key={card} style={{ "--place": place } as CSSProperties}>
            <Card card={card} count={count} />
          </li>
        ))}
      </ul>
      <div>
        <Sprite of="chest" className={css.shut} />
        <Sprite of="chest_open" className={css.open} />
      </div>
    </div>
  );
}

/** What the person at the screen has won, which stays until they have looked. */
export function Chest() {
  const { t } = useGameTranslation();
  const { log, mine, playing, state, curtainFor } = useTable();
  const { view } = useControls();
  const [seen, setSeen] = useState(log.length);
  if (seen > log.length) setSeen(log.length); // An undo has shortened it.
  const cards = log
    .slice(seen)
    .filter(({ key, values }) => HAULS.includes(key) && mine.includes(Number(values.seat)))
    .flatMap(({ values }) => listed(values.cards));
  // A mine's minerals are still to come, and go in the same chest.
  const filling = playing || view.asking?.kind === "choose";
  if (cards.length === 0 || filling || state.result || curtainFor !== null) return null;
  const close = () => setSeen(log.length);
  return (
    <Dialog title={t("chest.title")} onClose={close}>
      <Haul cards={cards} />
      <Buttons>
        <Button tone="gold" onClick={close} data-first>
          {t("chest.take")}
        </Button>
      </Buttons>
    </Dialog>
  );
}
