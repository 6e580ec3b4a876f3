import { AnimatePresence, motion } from "motion/react";
import type { ComponentProps, CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useView } from "../view";
import { CellMarks, useCellWords } from "./CellMarks";
import { cellName, cellsSeenFrom } from "./cells";
import css from "./Field.module.css";

/** Something that stands on a cell, and slides when it changes cell. */
export interface Occupant {
  key: string | number;
  cell: number;
  token: ReactNode;
  /** It is drawn over the others. */
  raised?: boolean;
  /** It sits in a corner of a cell that another fills. */
  riding?: boolean;
}

interface Props {
  occupants: Occupant[];
  /** What touching an empty cell does. */
  propsOf(cell: number): ComponentProps<"button">;
}

export function Field({ occupants, propsOf }: Props) {
  const { t } = useTranslation("berserk");
  const { view, near } = useView();
  const { columns, rows } = view;
  const wordsOf = useCellWords();
  const cells = cellsSeenFrom(near, view);
  return (
    <div className={css.room} style={{ "--columns": columns, "--rows": rows } as CSSProperties}>
      <section className={css.field} aria-label={t("zone.field")}>
        {cells.map((cell) => (
          <div key={cell} className={css.cell}>
            {!occupants.some((occupant) => occupant.cell === cell) && (
              <button
                type="button"
                tabIndex={-1}
                title={wordsOf(cell).join(" ") || undefined}
                {...propsOf(cell)}
              >
                {cellName(cell, view)}
              </button>
            )}
            <CellMarks cell={cell} covered={occupants.some((one) => one.cell === cell)} />
          </div>
        ))}
        <AnimatePresence initial={false}>
          {occupants.map(({ key, cell, token, raised, riding }) => {
            const place = cells.indexOf(cell);
            const at = {
              x: `${(place % columns) * 100}%`,
              y: `${Math.floor(place / columns) * 100}%`,
            };
            return (
              <motion.div
                key={key}
                className={css.occupant}
                data-riding={riding}
                style={{ zIndex: (raised ? 3 : 1) + (riding ? 3 : 0) }}
                initial={{ ...at, opacity: 0, scale: 1.3 }}
                animate={{ ...at, opacity: 1, scale: 1 }}
                exit={{ opacity: 0, scale: 0.5, pointerEvents: "none" }}
                transition={{ duration: 0.28 }}
              >
                {token}
              </motion.div>
            );
          })}
        </AnimatePresence>
      </section>
    </div>
  );
}
