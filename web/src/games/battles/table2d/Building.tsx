import tree from "icon:pine-tree";
import dragon from "icon:spiked-dragon-head";
import { toRect } from "../view";
import { Area } from "./Area";
import { Emblem } from "./Emblem";

const FILLS: Record<string, string> = {
  wall: "#d9d2c3",
  tower: "#aeb4bd",
  floor: "#e9c27d",
  gate: "#e9c27d",
  stairs: "#e9c27d",
  mountain: "#6b6875",
};
const TREES_APART = 44;

interface Props {
  kind: string;
  rect: number[];
  /** The transform that turns a picture the right way up. */
  upright: string;
  fill?: string;
  bottom?: number;
  top?: number;
  rises?: string;
}

/** A solid or a patch of ground. The taller it is, the longer its shadow. */
export function Building({ kind, rect, upright, fill = FILLS[kind], bottom, top, rises }: Props) {
  const { west, south, x, y, width, depth } = toRect(rect);
  const [across, rows] = [Math.round(width / TREES_APART), Math.round(depth / TREES_APART)];
  const trees = Array.from({ length: kind === "thicket" ? across * rows : 0 }, (_, n) => [
    west + (((n % across) + 0.5) * width) / across,
    south + ((Math.floor(n / across) + 0.5) * depth) / rows,
  ]);
  const treads = [1, 2, 3].map((n) =>
    rises === "east" || rises === "west"
      ? `M${west + (n * width) / 4} ${south}v${depth}`
      : `M${west} ${south + (n * depth) / 4}h${width}`,
  );
  return (
    <g opacity={bottom || !top ? 0.75 : 1}>
      {top && <Area rect={rect} fill="#0005" transform={`translate(${top / 10} ${-top / 10})`} />}
      <Area rect={rect} fill={fill} stroke="#3a2c22" strokeWidth={top ? 1.5 : 0} />
      {(kind === "wall" || kind === "tower") && <Area rect={rect} fill="url(#bricks)" />}
      {kind === "stairs" && <path d={treads.join("")} stroke="#3a2c22" />}
      {trees.map((at) => (
        <g key={`${at}`} transform={`translate(${at}) ${upright}`}>
          <Emblem d={tree} size={38} fill="#0d3d1a" />
        </g>
      ))}
      {kind === "mountain" && (
        <g transform={`translate(${x} ${y}) ${upright}`}>
          <Emblem
            d={dragon}
            size={depth * 0.8}
            fill="#f0452c"
            stroke="#2a0c08"
            strokeWidth={14}
            paintOrder="stroke"
          />
        </g>
      )}
    </g>
  );
}
