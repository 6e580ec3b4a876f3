import { type PointerEvent as ReactPointerEvent, useRef } from "react";
import type { Point } from "../../../table/input/anchors";
import { swallowNextClick } from "../../../table/input/useAiming";
import { DEGREE } from "../geometry";
import { orbited, panned, zoomed } from "./projection";
import type { Camera } from "./useCamera";

const DRAG_PIXELS = 7;
const DEGREES_A_PIXEL = 0.3;

/** What a drag does that begins on a piece. */
export interface Carry {
  start(): void;
  move(point: Point): void;
  drop(point: Point): void;
  cancel(): void;
}

/**
 * A mouse turns the table, or slides it with Shift or another button. A finger slides it, and two
 * pinch, twist and tilt it. Gives the handler for a pointer going down.
 */
export function useGestures(camera: Camera) {
  const fingers = useRef(new Map<number, Point>());
  const latest = useRef(camera);
  latest.current = camera;

  function pinch(from: Point, to: Point, other: Point) {
    const span = ({ x, y }: Point) => Math.hypot(x - other.x, y - other.y) || 1;
    const slope = ({ x, y }: Point) => Math.atan2(y - other.y, x - other.x) / DEGREE;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    const { move, above } = latest.current;
    const tilt = above ? 0 : ((to.y - from.y) / 2) * DEGREES_A_PIXEL;
    move((projection) => zoomed(projection, span(to) / span(from), middle));
    move((projection) => orbited(projection, slope(to) - slope(from), tilt));
  }

  return (down: ReactPointerEvent<HTMLElement>, carry?: Carry) => {
    const box = down.currentTarget.getBoundingClientRect();
    const place = (event: { clientX: number; clientY: number }) => ({
      x: event.clientX - box.x,
      y: event.clientY - box.y,
    });
    const { pointerId } = down;
    const start = place(down);
    const { above, projection } = camera;
    const slides = down.pointerType !== "mouse" || down.button !== 0 || down.shiftKey;
    let carrying = down.button === 0 && fingers.current.size === 0 && carry !== undefined;
    let dragging = false;
    const done = new AbortController();
    fingers.current.set(pointerId, start);

    function onMove(event: PointerEvent) {
      if (event.pointerId !== pointerId) return;
      const [from = start, to] = [fingers.current.get(pointerId), place(event)];
      const other = [...fingers.current].find(([id]) => id !== pointerId)?.[1];
      if (!dragging && Math.hypot(to.x - start.x, to.y - start.y) < DRAG_PIXELS) return;
      if (!dragging && carrying) carry?.start();
      dragging = true;
      fingers.current.set(pointerId, to);
      const by = { x: to.x - from.x, y: to.y - from.y };
      if (other) {
        if (carrying) carry?.cancel();
        carrying = false;
        pinch(from, to, other);
      } else if (carrying) {
        carry?.move(to);
      } else if (slides || above || projection.screen.flat) {
        latest.current.move((now) => panned(now, by));
      } else {
        latest.current.move((now) => orbited(now, -by.x * DEGREES_A_PIXEL, by.y * DEGREES_A_PIXEL));
      }
    }

    function onEnd(event: PointerEvent) {
      if (event.pointerId !== pointerId) return;
      done.abort();
      fingers.current.delete(pointerId);
      if (!dragging) return;
      swallowNextClick();
      if (!carrying) return;
      if (event.type === "pointerup") carry?.drop(place(event));
      else carry?.cancel();
    }

    addEventListener("pointermove", onMove, done);
    addEventListener("pointerup", onEnd, done);
    addEventListener("pointercancel", onEnd, done);
  };
}
