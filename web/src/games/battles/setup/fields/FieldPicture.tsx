import type { ComponentProps } from "react";
import { useDebouncedQuery } from "../../../../api/useDebouncedQuery";
import { localize } from "../../../../i18n/glossary";
import { plasticOf } from "../../art/palette";
import { Area } from "../../table2d/Area";
import { Landscape } from "../../table2d/Landscape";
import { checkLayout, type LayoutReport } from "../server";
import css from "./Editor.module.css";
import { GRID } from "./features";

const SQUARE = 10 * GRID;

/** A battlefield from above. Its children are drawn over it, in millimetres, with y to the north. */
export function Chart({
  report,
  children,
  ...rest
}: ComponentProps<"svg"> & { report: LayoutReport }) {
  const { width, depth, solids, grounds, name } = report.field;
  const camps = report.features.filter(({ kind }) => kind === "camp");
  return (
    <svg
      className={css.chart}
      viewBox={`-16 -16 ${width + 32} ${depth + 32}`}
      aria-label={localize(name)}
      {...rest}
    >
      <pattern id="squares" width={SQUARE} height={SQUARE} patternUnits="userSpaceOnUse">
        <path d={`M0 ${SQUARE}V0H${SQUARE}`} fill="none" stroke="#5b3a1433" strokeWidth={3} />
      </pattern>
      <g transform={`matrix(1 0 0 -1 0 ${depth})`} data-table>
        <Area rect={[-14, -14, width + 14, depth + 14]} fill="#6b4423" rx={14} />
        <Area rect={[0, 0, width, depth]} fill="#d9b27c" />
        {camps.map(({ line, rect }, seat) => (
          <Area key={line} rect={rect} fill={plasticOf(seat).pale} opacity={0.75} />
        ))}
        <Area rect={[0, 0, width, depth]} fill="url(#squares)" />
        <Landscape solids={solids} grounds={grounds} />
        {children}
      </g>
    </svg>
  );
}

export function FieldPicture({ text }: { text: string }) {
  const report = useDebouncedQuery("battlefield", checkLayout, text).last?.answer;
  return report ? <Chart report={report} role="img" /> : <span className={css.chart} />;
}
