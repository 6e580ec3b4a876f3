import "./secondTap.css";

/** Two taps nearer together than this are one double click, by most systems' default. */
const DOUBLE_MS = 500;
/** Half the side of the square that the shield covers: about a fingertip. */
const REACH = 22;

interface Tap {
  at: number;
  x?: number;
  y?: number;
  key?: string;
}

let last: Tap | undefined;
let guarded: Tap | undefined;
let repeated = false;
let lifting: ReturnType<typeof setTimeout>;

/**
 * The last tap has answered something, so a second one in its place must not answer what comes
 * next. That spot is covered for a moment, and the rest of the page stays live.
 */
export function ignoreSecondTap(): void {
  const left = last ? last.at + DOUBLE_MS - performance.now() : 0;
  if (!last || left <= 0) return;
  guarded = last;
  const { style, dataset } = document.documentElement;
  if (last.x !== undefined && last.y !== undefined) {
    style.setProperty("--shield", `${last.y - REACH}px auto auto ${last.x - REACH}px`);
    style.setProperty("--shield-size", `${2 * REACH}px`);
    dataset.shield = "";
  }
  clearTimeout(lifting);
  lifting = setTimeout(() => {
    guarded = undefined;
    delete dataset.shield;
  }, left);
}

/** Whether the current tap fell on the shield. */
export const isSecondTap = () => repeated;

function notePointer({ clientX: x, clientY: y, type }: PointerEvent) {
  const near = (one: number, other = Number.NaN) => Math.abs(one - other) <= REACH;
  if (type === "pointerdown") repeated = near(x, guarded?.x) && near(y, guarded?.y);
  if (!repeated) last = { at: performance.now(), x, y };
}

function noteKey(event: KeyboardEvent) {
  repeated = false;
  const typing = event.target instanceof Element && event.target.matches("input, textarea");
  if (!typing && (event.code === guarded?.key || (event.repeat && event.key === "Enter"))) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  guarded = undefined;
  last = { at: performance.now(), key: event.code };
}

export function watchTaps(): void {
  addEventListener("pointerdown", notePointer, true);
  addEventListener("pointerup", notePointer, true);
  addEventListener("keydown", noteKey, true);
}
