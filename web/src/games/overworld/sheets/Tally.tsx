import type { ReactNode } from "react";
import { useGameTranslation } from "../../../table/context";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import { tally } from "../view";
import css from "./Tally.module.css";

interface ChipProps {
  /** A card or a monster. */
  id: string;
  count: number;
  /** The name is written out, and not only given on hover. */
  named?: boolean;
  note?: string;
  lacking?: boolean;
}

export function Chip({ id, count, named, note, lacking }: ChipProps) {
  const { t } = useGameTranslation();
  const { cards, monsters } = useControls().view;
  const label = t("hand.card", { card: (cards[id] ?? monsters[id])?.name, count });
  return (
    <span className={css.chip} title={label} data-lacking={lacking}>
      <Sprite of={cards[id]?.base ?? id} />
      <span>
        {named ? (
          label
        ) : (
          <b role="img" aria-label={label}>
            {count > 1 && `×${count}`}
          </b>
        )}
        {note && <small>{note}</small>}
      </span>
    </span>
  );
}

export function Chips({ children }: { children: ReactNode }) {
  return <span className={css.chips}>{children}</span>;
}

/** Cards or monsters in a row, with those alike counted together. */
export function Tally({ ids, named }: { ids: string[]; named?: boolean }) {
  return (
    <Chips>
      {tally(ids).map(([id, count]) => (
        <Chip key={id} id={id} count={count} named={named} />
      ))}
    </Chips>
  );
}
