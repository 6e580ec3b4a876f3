import { AnimatePresence, motion } from "motion/react";
import { type CSSProperties, type ReactNode, useRef } from "react";
import { useTable } from "../../context";
import { cellWidth, useSize } from "../../fit";
import css from "./PieceRow.module.css";

const MOST_STRETCH = 1.3;

interface Props<P> {
  seat: number;
  label: string;
  pieces: P[];
  /** A piece's width over its height. */
  aspect: number;
  /** The gap on each side of a piece, as a share of its width. */
  gap?: number;
  /** Rows are of one length, and pieces widen into the spare room by `--stretch`. */
  even?: boolean;
  children(piece: P): ReactNode;
}

/** One player's pieces, as large as their number allows. */
export function PieceRow<P extends { id: number }>(props: Props<P>) {
  const { seat, label, pieces, aspect, gap = 0.07, even, children } = props;
  const { shownEvent } = useTable();
  const box = useRef<HTMLElement>(null);
  const size = useSize(box);
  const width = cellWidth(size, pieces.length, aspect);
  const rows = Math.ceil(pieces.length / Math.floor(size.width / width));
  const columns = even && rows > 1 ? Math.ceil(pieces.length / rows) : 0;
  const wide = columns ? Math.floor(Math.min(width * MOST_STRETCH, size.width / columns)) : width;
  const margin = columns && Math.max(Math.floor((size.width - columns * wide) / 2) - 1, 0);
  return (
    <section
      ref={box}
      className={css.rank}
      style={{ paddingInline: margin, "--stretch": wide / width } as CSSProperties}
      aria-label={label}
      data-crowded={(rows * width) / aspect > size.height + 1}
    >
      <AnimatePresence initial={false} mode="popLayout" key={seat}>
        {pieces.map((piece) => (
          <motion.div
            key={piece.id}
            layout="position"
            style={{
              width: wide,
              padding: width * gap,
              zIndex: shownEvent?.event.values.piece === piece.id ? 23 : 1,
            }}
            initial={{ opacity: 0, scale: 1.5 }}
            animate={{ opacity: 1, scale: 1 }}
            exit={{ opacity: 0, scale: 0.5, rotate: -14 }}
            transition={{ duration: 0.3 }}
          >
            {children(piece)}
          </motion.div>
        ))}
      </AnimatePresence>
    </section>
  );
}
