import type { CSSProperties } from "react";
import css from "./Die.module.css";

/** The cells of a three by three grid that each number's pips are in. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const FACES = [
  "",
  "rotateY(180deg)",
  "rotateY(90deg)",
  "rotateY(-90deg)",
  "rotateX(90deg)",
  "rotateX(-90deg)",
];

/** For a face that is a grid of three by three. */
export function Pips({ count }: { count: number }) {
  return PIPS[count - 1]?.map((cell) => (
    <i key={cell} style={{ gridArea: `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` }} />
  ));
}

/** A cube that tumbles in, and stops with a number to the front. Opposite faces make seven. */
export function Die({ pips, order }: { pips: number; order: number }) {
  const numbers = [pips, ...[1, 2, 3].filter((n) => n !== pips && n !== 7 - pips)].flatMap((n) => [
    n,
    7 - n,
  ]);
  return (
    <div className={css.throw} style={{ "--order": order } as CSSProperties} data-pips={pips}>
      <div className={css.cube}>
        {numbers.map((number, face) => (
          <div
            key={number}
            style={{ transform: `${FACES[face]} translateZ(1.6rem)` }}
            data-front={face === 0}
          >
            <Pips count={number} />
          </div>
        ))}
      </div>
    </div>
  );
}
