import { AnimatePresence, motion } from "motion/react";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "../../app/api";
import { useTable } from "../../table/context";
import { Card, CardBack } from "./Card";
import { useControls } from "./controls";
import css from "./Hand.module.css";

const MOST_BACKS = 12;

export function Hand({ cards }: { cards: Schemas["HeldCard"][] }) {
  const { t } = useTranslation("heroes");
  const { faceOf } = useTable();
  const { forHeld, question, view } = useControls();
  // The opening hand is laid out on the table, to be looked over.
  if (question === "mulligan") return null;
  return (
    <section className={css.hand} aria-label={t("zone.hand")} data-asked={question === "main"}>
      <AnimatePresence initial={false} mode="popLayout" key={view.seat}>
        {cards.map((held, place) => {
          const face = faceOf(held.card);
          const copy = cards.slice(0, place).filter(({ card }) => card === held.card).length;
          const offset = (place - (cards.length - 1) / 2) / Math.max(cards.length, 5);
          return (
            <motion.div
              key={`${held.card} ${copy}`}
              className={css.slot}
              layout="position"
              initial={{ opacity: 0, x: 120, y: 40 }}
              animate={{ opacity: 1, x: 0, y: 0 }}
              exit={{ opacity: 0, y: -90 }}
              transition={{ duration: 0.25 }}
            >
              <button
                type="button"
                style={{ "--offset": offset } as CSSProperties}
                aria-label={t("piece.held", { card: held.card, cost: held.cost, text: face?.text })}
                {...forHeld(held, place)}
              >
                {face && <Card face={face} cost={held.cost} />}
              </button>
            </motion.div>
          );
        })}
      </AnimatePresence>
    </section>
  );
}

export function FaceDownHand({ count }: { count: number }) {
  const { t } = useTranslation("heroes");
  return (
    <div className={css.backs} role="img" aria-label={t("zone.hand_size", { count })}>
      {[...Array(Math.min(count, MOST_BACKS)).keys()].map((place) => (
        <span key={place}>
          <CardBack />
        </span>
      ))}
    </div>
  );
}
