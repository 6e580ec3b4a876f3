import type { SVGProps } from "react";

/** An icon so many millimetres across, centred on the origin. */
export function Emblem({ size, ...path }: { size: number } & SVGProps<SVGPathElement>) {
  return <path transform={`scale(${size / 512}) translate(-256 -256)`} {...path} />;
}
