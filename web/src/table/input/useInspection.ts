import { type FocusEvent, type PointerEvent, useRef, useState } from "react";
import { swallowNextClick } from "./useAiming";

const LONG_PRESS_MS = 400;
const STILL_PIXELS = 10;

/** Which thing is being looked at closely: by hover, by focus or by a long press. */
export function useInspection<T>() {
  const [subject, setSubject] = useState<T | null>(null);
  const timer = useRef(0);

  function press(down: PointerEvent, thing: T) {
    const done = new AbortController();
    let held = false;
    timer.current = window.setTimeout(() => {
      held = true;
      setSubject(thing);
    }, LONG_PRESS_MS);
    function end() {
      done.abort();
      clearTimeout(timer.current);
      setSubject(null);
      if (held) swallowNextClick();
    }
    addEventListener("pointerup", end, done);
    addEventListener("pointercancel", end, done);
    addEventListener(
      "pointermove",
      ({ x, y }) => Math.hypot(x - down.clientX, y - down.clientY) > STILL_PIXELS && end(),
      done,
    );
  }

  function inspect(thing: T) {
    return {
      onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && setSubject(thing),
      onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && setSubject(null),
      onPointerDownCapture: (event: PointerEvent) =>
        event.pointerType !== "mouse" && press(event, thing),
      onFocus: (event: FocusEvent) => event.target.matches(":focus-visible") && setSubject(thing),
      onBlur: () => setSubject((now) => (now === thing ? null : now)),
      onContextMenu: (event: { preventDefault(): void }) => event.preventDefault(),
    };
  }

  return { subject, inspect };
}
