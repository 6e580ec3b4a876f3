import { useEffect, useState } from "react";
import { prefersStillness } from "../../browser/settings";
import { useTable } from "../context";
import { type Anchor, centreOf, elementAt, type Point } from "../input/anchors";
import type { Beat } from "../live/playback";
import css from "./EventEffects.module.css";

/** What an event looks like on the piece that it befalls. */
export interface Flourish {
  at: Anchor;
  text?: string;
  tone?: "harm" | "help" | "plain";
  move?: "lunge" | "shake" | "flash";
  towards?: Anchor;
}

type Floater = Flourish & Point & { number: number };

/** Floating numbers and the pieces' own small movements. `flourishOf` must be stable. */
export function Flourishes({ flourishOf }: { flourishOf: (beat: Beat) => Flourish | undefined }) {
  const { beat } = useTable();
  const [floaters, setFloaters] = useState<Floater[]>([]);
  useEffect(() => {
    const flourish = beat && flourishOf(beat);
    const place = flourish && centreOf(flourish.at);
    if (!place) return;
    if (!prefersStillness()) animate(flourish, place);
    if (!flourish.text) return;
    const floater = { ...flourish, ...place, number: beat.number };
    setFloaters((old) => [...old.filter(({ number }) => number !== beat.number), floater]);
  }, [beat, flourishOf]);
  return floaters.map((floater) => (
    <div
      key={floater.number}
      className={css.floater}
      data-tone={floater.tone}
      style={{ left: floater.x, top: `max(${floater.y}px, var(--headroom, 0px))` }}
      aria-hidden="true"
      onAnimationEnd={() => setFloaters((old) => old.filter((other) => other !== floater))}
    >
      {floater.text}
    </div>
  ));
}

function animate({ at, move, towards }: Flourish, from: Point): void {
  const element = elementAt(at);
  const to = towards && centreOf(towards);
  if (move === "lunge" && to) {
    const reach = `${(to.x - from.x) * 0.75}px ${(to.y - from.y) * 0.75}px`;
    element?.animate(
      { translate: ["0 0", reach, "0 0"] },
      { duration: 420, easing: "ease-in-out" },
    );
  } else if (move === "shake") {
    element?.animate({ translate: ["0", "-6px", "5px", "-3px", "0"] }, 280);
  } else if (move === "flash") {
    element?.animate({ scale: [1, 1.14, 1], filter: ["none", "brightness(1.7)", "none"] }, 420);
  }
}
