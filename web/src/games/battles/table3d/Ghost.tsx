import { useMemo } from "react";
import { GLOWS } from "../art/palette";
import type { Site } from "../field/scene";
import { masonry } from "./models/masonry";
import { mergeParts } from "./models/primitives";

/** A fortification that is not yet built, where it would stand. */
export function Ghost({ site: { solids, at, refused } }: { site: Site }) {
  const bricks = useMemo(() => mergeParts(solids.flatMap(masonry)), [solids]);
  return (
    <mesh geometry={bricks} position={at} renderOrder={2}>
      <meshLambertMaterial
        vertexColors
        color={refused ? GLOWS.aimed : "#fff"}
        opacity={0.78}
        transparent
      />
    </mesh>
  );
}
