import { useMemo, useRef } from "react";
import { useStored } from "../../../browser/stored";
import { useSize } from "../../../table/fit";
import { preferences } from "../preferences";
import css from "./Field.module.css";
import { Stage } from "./Stage";
import { useWebgl } from "./webgl";

/** The space that the table has on the page, and whether it is drawn in 3D there. */
export function Field() {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const works = useWebgl();
  const flat = useStored(preferences).flat || !works;
  const screen = useMemo(() => ({ width, height, flat }), [width, height, flat]);
  return (
    <div ref={box} className={css.field} data-table={flat ? "flat" : "solid"}>
      {width > 0 && height > 0 && <Stage screen={screen} />}
    </div>
  );
}
