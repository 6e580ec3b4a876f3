import { type KeyboardEvent, type PointerEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { clamp } from "../../geometry";
import { Area } from "../../table2d/Area";
import type { LayoutReport } from "../server";
import css from "./Editor.module.css";
import { Chart } from "./FieldPicture";
import {
  centred,
  FEATURE_DEFAULTS,
  type Feature,
  GRID,
  moved,
  type Point,
  placed,
  type Rect,
  sizeOf,
  snapped,
  spanning,
} from "./features";

const ARROWS: Record<string, Point> = {
  ArrowRight: [GRID, 0],
  ArrowLeft: [-GRID, 0],
  ArrowUp: [0, GRID],
  ArrowDown: [0, -GRID],
};
/** A shorter drag than this is a touch, and puts down a piece of the usual size. */
const SLIP = 25;

interface Props {
  report: LayoutReport;
  features: Feature[];
  table: Point;
  /** The kind of piece that is being placed. */
  tool?: string;
  selected?: Feature;
  onSelect(line?: number): void;
  onAdd(rect: Rect): void;
  onChange(feature: Feature, gesture?: string): void;
  onRemove(feature: Feature): void;
}

/** What a drag makes of the point that it has reached. With no feature, it lays a new one. */
type Drag = { feature?: Feature; shape(to: Point): Rect };

/** The table to build on: pieces are drawn, dragged, and stretched by their corners. */
export function Canvas(props: Props) {
  const { report, features, table, tool, selected, onSelect, onAdd, onChange, onRemove } = props;
  const { t } = useTranslation("battles");
  const chart = useRef<SVGSVGElement>(null);
  const [drag, setDrag] = useState<Drag & { rect: Rect }>();

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const toScreen = chart.current?.querySelector<SVGGElement>("[data-table]")?.getScreenCTM();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
    return [clamp(snapped(x), 0, table[0]), clamp(snapped(y), 0, table[1])];
  }

  function begin(event: PointerEvent, next: Drag) {
    event.stopPropagation();
    chart.current?.setPointerCapture(event.pointerId);
    setDrag({ ...next, rect: next.shape(pointOf(event)) });
  }

  function between(one: Point, other: Point): Rect {
    const rect = spanning(one, other);
    return placed([rect[0], rect[1]], sizeOf(rect), table);
  }

  function lay(event: PointerEvent) {
    const size = FEATURE_DEFAULTS[tool ?? ""]?.size;
    if (!size) return onSelect();
    const from = pointOf(event);
    const isTouch = (to: Point) => Math.hypot(to[0] - from[0], to[1] - from[1]) < SLIP;
    begin(event, { shape: (to) => (isTouch(to) ? centred(from, size, table) : between(from, to)) });
  }

  function grab(event: PointerEvent, feature: Feature) {
    if (tool) return;
    const [x, y] = pointOf(event);
    onSelect(feature.line);
    begin(event, { feature, shape: (to) => moved(feature.rect, [to[0] - x, to[1] - y], table) });
  }

  function drop() {
    if (drag?.feature) onChange({ ...drag.feature, rect: drag.rect });
    else if (drag) onAdd(drag.rect);
    setDrag(undefined);
  }

  function onKey(event: KeyboardEvent, feature: Feature) {
    const [step, { rect }] = [ARROWS[event.key], feature];
    if (event.key === "Delete" || event.key === "Backspace") onRemove(feature);
    if (!step) return;
    event.preventDefault();
    const [across, along] = sizeOf(rect);
    const grown = placed([rect[0], rect[1]], [across + step[0], along + step[1]], table);
    onChange({ ...feature, rect: event.shiftKey ? grown : moved(rect, step, table) }, "arrows");
  }

  const area = ({ rect }: Feature) => sizeOf(rect)[0] * sizeOf(rect)[1];
  const [west = 0, south = 0, east = 0, north = 0] = selected?.rect ?? [];
  const corners = [west, east].flatMap((x) => [south, north].map((y): Point => [x, y]));
  const knob = table[0] / 90;
  return (
    <Chart
      ref={chart}
      report={report}
      role="group"
      aria-label={t("field.label")}
      data-editing={tool ?? ""}
      onPointerDown={lay}
      onPointerMove={(event) => drag && setDrag({ ...drag, rect: drag.shape(pointOf(event)) })}
      onPointerUp={drop}
      onPointerCancel={() => setDrag(undefined)}
    >
      {report.works.map(({ rect: [x0 = 0, , x1 = 0, y1 = 0], price }) => (
        <text
          key={`${x0} ${y1}`}
          className={css.price}
          fontSize={1.7 * knob}
          transform={`translate(${(x0 + x1) / 2} ${Math.min(y1 + knob / 2, table[1] - knob)}) scale(1 -1)`}
        >
          {price}
        </text>
      ))}
      {features
        .toSorted((one, other) => area(other) - area(one))
        .map((feature) => (
          <Area
            key={feature.line}
            className={css.feature}
            rect={feature.rect}
            role="button"
            tabIndex={0}
            aria-label={t("fields.feature", {
              name: t(`feature.${feature.kind}`),
              line: feature.line,
            })}
            aria-pressed={feature.line === selected?.line}
            data-faulty={report.problems.some(({ line }) => line === feature.line)}
            onFocus={() => tool || onSelect(feature.line)}
            onPointerDown={(event) => grab(event, feature)}
            onKeyDown={(event) => onKey(event, feature)}
          />
        ))}
      {drag && <Area className={css.ghost} rect={drag.rect} />}
      {selected &&
        !drag &&
        !tool &&
        corners.map(([x, y], corner) => (
          <circle
            key={`${x} ${y}`}
            className={css.knob}
            cx={x}
            cy={y}
            r={Math.min(knob, ...sizeOf(selected.rect).map((side) => side / 2.5))}
            data-corner={corner}
            onPointerDown={(event) =>
              begin(event, {
                feature: selected,
                shape: (to) => between(corners[3 - corner] ?? to, to),
              })
            }
          />
        ))}
    </Chart>
  );
}
