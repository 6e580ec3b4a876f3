import { Line } from "@react-three/drei";
import { useMemo } from "react";
import { NotEqualStencilFunc, Path, ReplaceStencilOp, Shape, Vector2 } from "three";
import { REACH } from "../art/palette";
import { type Region, toSpot } from "../view";

/** Where a piece may go on one level. The stencil keeps a squad's regions from adding up. */
export function Reach({ region: { z, rings }, outlined }: { region: Region; outlined: boolean }) {
  const [shape, outlines] = useMemo(() => {
    const [edge, ...holes] = rings.map((ring) => ring.map(([x, y]) => new Vector2(x, y)));
    const area = Object.assign(new Shape(edge), { holes: holes.map((hole) => new Path(hole)) });
    return [area, rings.map((ring) => [...ring, ...ring.slice(0, 1)].map(toSpot))] as const;
  }, [rings]);
  return (
    <group position-z={z + 1}>
      <mesh renderOrder={1}>
        <shapeGeometry args={[shape]} />
        <meshBasicMaterial
          color={REACH}
          opacity={0.38}
          transparent
          depthWrite={false}
          stencilWrite
          stencilRef={1}
          stencilFunc={NotEqualStencilFunc}
          stencilZPass={ReplaceStencilOp}
        />
      </mesh>
      {outlined &&
        outlines.map((points) => (
          <Line key={`${points}`} points={points} color="#d9ffec" lineWidth={1.6} />
        ))}
    </group>
  );
}
