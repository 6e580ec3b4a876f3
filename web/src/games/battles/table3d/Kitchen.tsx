import { memo, useMemo } from "react";
import { CanvasTexture, NearestFilter, RepeatWrapping, SRGBColorSpace } from "three";
import { tableTop } from "../art/wood";
import { DEGREE } from "../geometry";
import {
  ball,
  block,
  both,
  box,
  MATT,
  mergeParts,
  type Part,
  placed,
  rod,
} from "./models/primitives";

const HEIGHT = 720;
const THICKNESS = 36;
const FLOOR = 16000;
const TILE = 320;
const OAK = "#a86f38";
const PAINT = "#a9b3a6";
const STOOL = "#5d4630";

function stool(): Part[] {
  const seat = 430 - HEIGHT;
  return [
    rod(STOOL, [0, 0, seat - 15], [0, 0, seat + 15], 165),
    ball("#6d3a34", [0, 0, seat + 15], 150, [1, 1, 0.2]),
    ...both((s) =>
      [-1, 1].map((n) => rod(STOOL, [n * 135, s * 135, -HEIGHT], [n * 95, s * 95, seat], 17)),
    ),
  ];
}

function furniture(width: number, depth: number): Part[] {
  const [x, y] = [width / 2, depth / 2];
  return [
    block(OAK, [x, y, -THICKNESS / 2 - 0.6], [width + 5, depth + 5, THICKNESS], 5),
    box(PAINT, [x, y, -THICKNESS - 45], [width - 110, depth - 110, 90]),
    ...both((east) =>
      both((north) => {
        const [legX, legY] = [x + east * (x - 80), y + north * (y - 80)];
        return rod(PAINT, [legX, legY, -HEIGHT], [legX, legY, -THICKNESS], 24, 42);
      }),
    ),
    ...both((s) => [
      ...stool().map((part) => placed(part, [x + s * (x + 170), y, 0], [0, 0, s * 9])),
      ...stool().map((part) => placed(part, [x + s * 150, y + s * (y + 150), 0], [0, 0, 80])),
    ]),
  ];
}

function tiles(): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  for (let tile = 0; pen && tile < 4; tile++) {
    pen.fillStyle = tile % 3 ? "#22383e" : "#31494d";
    pen.fillRect(tile % 2, tile >> 1, 1, 1);
  }
  const texture = new CanvasTexture(canvas);
  texture.repeat.setScalar(FLOOR / TILE / 2);
  return Object.assign(texture, {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: NearestFilter,
    colorSpace: SRGBColorSpace,
  });
}

/** The table, the stools round it, the floor under it and the lamp above. */
export const Kitchen = memo(({ width, depth }: { width: number; depth: number }) => {
  const wood = useMemo(
    () =>
      Object.assign(new CanvasTexture(tableTop()), { colorSpace: SRGBColorSpace, anisotropy: 4 }),
    [],
  );
  const floor = useMemo(tiles, []);
  const frame = useMemo(() => mergeParts(furniture(width, depth)), [width, depth]);
  const reach = Math.hypot(width, depth) / 2;
  return (
    <>
      <mesh position={[width / 2, depth / 2, 0]} receiveShadow>
        <planeGeometry args={[width, depth]} />
        <meshPhongMaterial map={wood} shininess={18} specular="#2a2118" />
      </mesh>
      <mesh geometry={frame} material={MATT} />
      <mesh position={[width / 2, depth / 2, -HEIGHT]} rotation-z={45 * DEGREE}>
        <planeGeometry args={[FLOOR, FLOOR]} />
        <meshBasicMaterial map={floor} />
      </mesh>
      <hemisphereLight args={["#f2f4ff", "#9c7448", 1.5]} position={[0, 0, 1]} />
      <directionalLight position={[3, 4, 2]} intensity={0.9} color="#cfe0ff" />
      <directionalLight
        position={[width / 2 - 750, depth / 2 - 620, 1250]}
        target-position={[width / 2, depth / 2, 0]}
        onUpdate={(lamp) => lamp.target.updateMatrixWorld()}
        intensity={2.1}
        color="#fff0d8"
        castShadow
        shadow-mapSize={[2048, 2048]}
        shadow-normalBias={1.2}
        shadow-bias={-0.0004}
      >
        <orthographicCamera
          attach="shadow-camera"
          args={[-reach, reach, reach, -reach, 300, 2800]}
        />
      </directionalLight>
    </>
  );
});
