import { AnimatePresence, motion } from "motion/react";
import type { ComponentProps, ComponentType, CSSProperties } from "react";
import type { Schemas } from "../../../api/client";
import { PictureButton } from "../../../ui/PictureButton";
import { useGameTranslation, useTable } from "../../context";
import { type CardComponent, costOf, keyOf } from "../faces";
import css from "./Hand.module.css";

const MOST_BACKS = 12;

interface Props {
  cards: Schemas["HeldCard"][];
  Card: CardComponent;
  /** A card may be played now, so those that cannot be are dimmed. */
  asked: boolean;
  propsOf(held: Schemas["HeldCard"], place: number): ComponentProps<"button">;
}

export function Hand({ cards, Card, asked, propsOf }: Props) {
  const { t } = useGameTranslation();
  const { faceOf, viewer } = useTable();
  const names = cards.map(({ card }) => card);
  return (
    <section className={css.hand} aria-label={t("zone.hand")} data-asked={asked}>
      <AnimatePresence initial={false} mode="popLayout" key={viewer}>
        {cards.map((held, place) => {
          const face = faceOf(held.card);
          const offset = (place - (cards.length - 1) / 2) / Math.max(cards.length, 5);
          return (
            <motion.div
              key={keyOf(names, place)}
              className={css.slot}
              layout="position"
              initial={{ opacity: 0, x: 120, y: 40 }}
              animate={{ opacity: 1, x: 0, y: 0 }}
              exit={{ opacity: 0, y: -90 }}
              transition={{ duration: 0.25 }}
            >
              <PictureButton
                style={{ "--offset": offset } as CSSProperties}
                data-card={held.card}
                says={t("piece.held", {
                  card: held.card,
                  cost: face ? costOf(face, held.cost) : held.cost,
                  text: face?.text,
                })}
                {...propsOf(held, place)}
              >
                {face && <Card face={face} cost={held.cost} />}
              </PictureButton>
            </motion.div>
          );
        })}
      </AnimatePresence>
    </section>
  );
}

export function FaceDownHand({ count, Back }: { count: number; Back: ComponentType }) {
  const { t } = useGameTranslation();
  return (
    <div className={css.backs} role="img" aria-label={t("zone.hand_size", { count })}>
      {[...Array(Math.min(count, MOST_BACKS)).keys()].map((place) => (
        <span key={place}>
          <Back />
        </span>
      ))}
    </div>
  );
}
