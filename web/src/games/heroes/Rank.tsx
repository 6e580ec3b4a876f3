import { AnimatePresence, motion } from "motion/react";
import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../../table/context";
import { cellWidth, useSize } from "../../table/fit";
import css from "./Rank.module.css";
import { Token } from "./Token";
import type { AnyPiece } from "./view";

const ASPECT = 0.84;

/** One player's creatures, as large as their number allows. */
export function Rank({ seat, creatures }: { seat: number; creatures: AnyPiece[] }) {
  const { t } = useTranslation("heroes");
  const { nameOf, beat } = useTable();
  const box = useRef<HTMLElement>(null);
  const size = useSize(box);
  const width = cellWidth(size, creatures.length, ASPECT);
  const rows = Math.ceil(creatures.length / Math.floor(size.width / width));
  return (
    <section
      ref={box}
      className={css.rank}
      aria-label={t("zone.creatures", { player: nameOf(seat) })}
      data-crowded={(rows * width) / ASPECT > size.height + 1}
    >
      <AnimatePresence initial={false} mode="popLayout" key={seat}>
        {creatures.map((piece) => (
          <motion.div
            key={piece.id}
            layout="position"
            style={{
              width,
              padding: width * 0.07,
              zIndex: beat?.event.values.piece === piece.id ? 23 : 1,
            }}
            initial={{ opacity: 0, scale: 1.5 }}
            animate={{ opacity: 1, scale: 1 }}
            exit={{ opacity: 0, scale: 0.5, rotate: -14 }}
            transition={{ duration: 0.3 }}
          >
            <Token piece={piece} />
          </motion.div>
        ))}
      </AnimatePresence>
    </section>
  );
}
