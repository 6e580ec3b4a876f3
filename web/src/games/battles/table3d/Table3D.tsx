import { Canvas, useFrame, useThree } from "@react-three/fiber";
import { memo, useEffect, useLayoutEffect, useRef, useState } from "react";
import { SHELL } from "../art/palette";
import { FIELD_OF_VIEW, type Projection } from "../camera/projection";
import type { Scene } from "../field/scene";
import { Figure } from "./Figure";
import { Ghost } from "./Ghost";
import { Goals } from "./Goals";
import { Kitchen } from "./Kitchen";
import { Reach } from "./Reach";
import { Terrain } from "./Terrain";

const ROOM = "#14232a";
/** On a slow machine, what is moving is drawn with fewer pixels. */
const COARSE = 0.5;
const SLOW = { seconds: 0.09, frames: 3 };
const CONTEXT = { stencil: true };
const CAMERA = { fov: FIELD_OF_VIEW, far: 16000 };

/** The table in three dimensions. It is drawn only when something has changed. */
export default memo(function Table3D(props: Scene & { moving: boolean; onLost(): void }) {
  const { projection, field, zones, snapshot, glows, regions, crowded, moving, onLost } = props;
  const { markers, site } = props;
  const [slow, setSlow] = useState(false);
  return (
    <Canvas
      frameloop="demand"
      shadows="percentage"
      flat
      dpr={moving && slow ? COARSE : [1, 2]}
      camera={CAMERA}
      gl={CONTEXT}
      aria-hidden
    >
      <color attach="background" args={[ROOM]} />
      <fog
        attach="fog"
        args={[ROOM, projection.pose.distance + 900, projection.pose.distance + 4200]}
      />
      <Rig projection={projection} onLost={onLost} />
      {moving && !slow && <FrameTimer onSlow={() => setSlow(true)} />}
      <Kitchen width={field.width} depth={field.depth} />
      <Terrain field={field} zones={zones} />
      <Goals markers={markers} />
      {site && <Ghost site={site} />}
      {regions.map((region) => (
        <Reach key={`${region.z} ${region.rings[0]}`} region={region} outlined={!crowded} />
      ))}
      {snapshot.figures.map((figure) => (
        <Figure key={figure.piece.id} figure={figure} glow={glows[figure.piece.id]} />
      ))}
      {snapshot.shells.map(({ at, radius }, barrel) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a shell is known only by its barrel
        <mesh key={barrel} position={at} scale={radius} castShadow>
          <sphereGeometry args={[1, 16, 12]} />
          <meshPhongMaterial color={SHELL} emissive="#6b4a00" shininess={70} specular="#ffffff" />
        </mesh>
      ))}
    </Canvas>
  );
});

function Rig({ projection, onLost }: { projection: Projection; onLost(): void }) {
  const { camera, gl, invalidate } = useThree();
  useLayoutEffect(() => {
    camera.position.set(...projection.eye);
    camera.up.set(...projection.up);
    camera.lookAt(...projection.pose.target);
    camera.near = projection.pose.distance / 8;
    camera.updateProjectionMatrix();
    invalidate();
  }, [projection, camera, invalidate]);
  useEffect(() => {
    gl.domElement.addEventListener("webglcontextlost", onLost);
    return () => gl.domElement.removeEventListener("webglcontextlost", onLost);
  }, [gl, onLost]);
  return null;
}

function FrameTimer({ onSlow }: { onSlow(): void }) {
  const late = useRef(0);
  useFrame((_, seconds) => {
    late.current = seconds > SLOW.seconds ? late.current + 1 : 0;
    if (late.current >= SLOW.frames) onSlow();
  });
  return null;
}
