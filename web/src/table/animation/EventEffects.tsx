import { useEffect, useState } from "react";
import { prefersReducedMotion } from "../../browser/settings";
import { useTable } from "../context";
import { type Anchor, centreOf, elementAt, type Point } from "../input/anchors";
import type { ShownEvent } from "../live/playback";
import css from "./EventEffects.module.css";

/** What an event looks like on the piece that it happens to. */
export interface EventEffect {
  at: Anchor;
  text?: string;
  tone?: "harm" | "help" | "plain";
  move?: "lunge" | "shake" | "flash";
  towards?: Anchor;
}

type Floater = EventEffect & Point & { number: number };

/** Floating numbers and the pieces' own small movements. `effectOf` must be stable. */
export function EventEffects({
  effectOf,
}: {
  effectOf: (shownEvent: ShownEvent) => EventEffect | undefined;
}) {
  const { shownEvent } = useTable();
  const [floaters, setFloaters] = useState<Floater[]>([]);
  useEffect(() => {
    const effect = shownEvent && effectOf(shownEvent);
    const place = effect && centreOf(effect.at);
    if (!place) return;
    if (!prefersReducedMotion()) animate(effect, place);
    if (!effect.text) return;
    const floater = { ...effect, ...place, number: shownEvent.number };
    setFloaters((old) => [...old.filter(({ number }) => number !== shownEvent.number), floater]);
  }, [shownEvent, effectOf]);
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

function animate({ at, move, towards }: EventEffect, from: Point): void {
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
