import { useEffect, useState } from "react";
import type { Point } from "./anchors";

export function usePointer(start: Point): Point {
  const [point, setPoint] = useState(start);
  useEffect(() => {
    const follow = ({ x, y }: PointerEvent) => setPoint({ x, y });
    addEventListener("pointermove", follow);
    return () => removeEventListener("pointermove", follow);
  }, []);
  return point;
}
