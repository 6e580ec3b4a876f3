import { Canvas, useThree } from "@react-three/fiber";
import { memo, useEffect, useLayoutEffect } from "react";
import { FIELD_OF_VIEW, type Lens } from "../field/lens";
import type { Picture } from "../field/picture";
import { SHELL } from "../palette";
import { Figure } from "./Figure";
import { Kitchen } from "./Kitchen";
import { Reach } from "./Reach";
import { Terrain } from "./Terrain";

const ROOM = "#14232a";
const CAMERA = { fov: FIELD_OF_VIEW, far: 16000 };

/** The table in three dimensions. It is drawn only when something has changed. */
export default memo(function SolidTable(props: Picture & { onLost(): void }) {
  const { lens, field, zones, tableau, glows, regions, crowded, onLost } = props;
  return (
    <Canvas frameloop="demand" shadows="percentage" flat dpr={[1, 2]} camera={CAMERA} aria-hidden>
      <color attach="background" args={[ROOM]} />
      <fog attach="fog" args={[ROOM, lens.pose.distance + 900, lens.pose.distance + 4200]} />
      <Rig lens={lens} onLost={onLost} />
      <Kitchen width={field.width} depth={field.depth} />
      <Terrain field={field} zones={zones} />
      {regions.map((region) => (
        <Reach
          key={`${region.z} ${region.rings[0]}`}
          region={region}
          opacity={crowded ? 0.12 : 0.32}
        />
      ))}
      {tableau.figures.map((figure) => (
        <Figure key={figure.piece.id} figure={figure} glow={glows[figure.piece.id]} />
      ))}
      {tableau.shells.map(({ at, radius }, barrel) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a shell is known only by its barrel
        <mesh key={barrel} position={at} scale={radius} castShadow>
          <sphereGeometry args={[1, 16, 12]} />
          <meshPhongMaterial color={SHELL} emissive="#6b4a00" shininess={70} specular="#ffffff" />
        </mesh>
      ))}
    </Canvas>
  );
});

function Rig({ lens, onLost }: { lens: Lens; onLost(): void }) {
  const { camera, gl, invalidate } = useThree();
  useLayoutEffect(() => {
    camera.position.set(...lens.eye);
    camera.up.set(...lens.up);
    camera.lookAt(...lens.pose.target);
    camera.near = lens.pose.distance / 8;
    camera.updateProjectionMatrix();
    invalidate();
  }, [lens, camera, invalidate]);
  useEffect(() => {
    gl.domElement.addEventListener("webglcontextlost", onLost);
    return () => gl.domElement.removeEventListener("webglcontextlost", onLost);
  }, [gl, onLost]);
  return null;
}
