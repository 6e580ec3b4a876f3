import { type ReactNode, useEffect, useState } from "react";
import css from "./Arrow.module.css";
import { type Anchor, centreOf, type Point, type Spot } from "./anchors";
import { usePointer } from "./usePointer";

const HEAD = 24;
const SLIM = 0.55;
/** How far from a piece's middle an arrow keeps, in radii, so as not to hide it. */
const CLEARANCE = 0.8;

export type Tone = "attack" | "defend" | "aim";

interface Props {
  from: Anchor;
  to: Anchor | Point;
  tone?: Tone;
  /** For one of many. */
  slim?: boolean;
}

export function Arrow({ from, to, tone = "attack", slim }: Props) {
  const start = useCentre(from);
  const landing = useCentre(typeof to === "string" ? to : from);
  const end = typeof to === "string" ? landing : to;
  if (!start || !end) return null;
  const lead = start.radius * CLEARANCE;
  const gap = end === landing ? landing.radius * (slim ? 1 : CLEARANCE) : 0;
  const scale = slim ? SLIM : 1;
  const length = (Math.hypot(end.x - start.x, end.y - start.y) - lead - gap) / scale;
  if (length < HEAD) return null;
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const neck = length - HEAD;
  const bow = (end.x < start.x ? 1 : -1) * Math.min(length * 0.12, 36);
  return (
    <svg className={css.arrow} data-tone={tone} data-slim={slim} aria-hidden="true">
      <path
        transform={`translate(${start.x} ${start.y}) rotate(${angle}) translate(${lead}) scale(${scale})`}
        d={`M0 0Q${neck / 2} ${bow - 6} ${neck} ${bow / 9 - 6}l-5 -11L${length} 0
            L${neck - 2} ${bow / 9 + 17}l2 -11Q${neck / 2} ${bow + 6} 0 0Z`}
      />
    </svg>
  );
}

export function ArrowToPointer({ from, start, tone }: { from: Anchor; start: Point; tone?: Tone }) {
  return <Arrow tone={tone} from={from} to={usePointer(start)} />;
}

/** Something carried by the pointer. */
export function Carried({ start, children }: { start: Point; children: ReactNode }) {
  const { x, y } = usePointer(start);
  return (
    <div className={css.carried} style={{ left: x, top: y }}>
      {children}
    </div>
  );
}

/** Pieces slide about, so their places are read every frame. */
function useCentre(anchor: Anchor): Spot | null {
  const [centre, setCentre] = useState(() => centreOf(anchor));
  useEffect(() => {
    let frame = requestAnimationFrame(function measure() {
      const now = centreOf(anchor);
      setCentre((old) => (old?.x === now?.x && old?.y === now?.y ? old : now));
      frame = requestAnimationFrame(measure);
    });
    return () => cancelAnimationFrame(frame);
  }, [anchor]);
  return centre;
}
