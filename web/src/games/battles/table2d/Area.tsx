import type { SVGProps } from "react";
import { toRect } from "../view";

export function Area({ rect, ...rest }: { rect: number[] } & SVGProps<SVGRectElement>) {
  const { west, south, width, depth } = toRect(rect);
  return <rect x={west} y={south} width={width} height={depth} rx={2} {...rest} />;
}
