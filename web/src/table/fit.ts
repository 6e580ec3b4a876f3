import { type RefObject, useLayoutEffect, useState } from "react";

const SMALLEST = 44;

export interface Size {
  width: number;
  height: number;
}

/** The widest that `count` cells can be in a box, on as many rows as serves best. */
export function cellWidth(box: Size, count: number, aspect: number): number {
  let best = SMALLEST;
  for (let rows = 1; rows <= Math.max(count, 1); rows++) {
    // A browser rounds the box's width, so a row that filled it exactly might wrap.
    const across = (box.width - 1) / Math.max(Math.ceil(count / rows), 1);
    best = Math.max(best, Math.min(across, (box.height / rows) * aspect));
  }
  return Math.floor(best);
}

export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = () => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(box);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
