import { memo } from "react";
import type { BufferGeometry } from "three";
import type { Figure as Posed } from "../animation/snapshot";
import { baseReach, cornersOf, GLOWS, type Glow, plasticOf, trimOf } from "../art/palette";
import { DEGREE } from "../geometry";
import type { Piece } from "../view";
import { engine } from "./models/engines";
import { GLOSS, mergeParts } from "./models/primitives";
import { warrior } from "./models/warriors";

const models = new Map<string, BufferGeometry>();

function modelOf(piece: Piece): BufferGeometry {
  const key = [piece.seat, piece.unit, piece.arms, piece.rank, piece.prone].join();
  const paints = { ...plasticOf(piece.seat), trim: trimOf(piece) };
  const model =
    models.get(key) ?? mergeParts((piece.kind === "warrior" ? warrior : engine)(piece, paints));
  models.set(key, model);
  return model;
}

export const Figure = memo(({ figure, glow }: { figure: Posed; glow?: Glow }) => {
  const { piece, at, facing, tilt, size } = figure;
  return (
    <group position={at} quaternion={tilt} scale={size} visible={size > 0}>
      <mesh geometry={modelOf(piece)} material={GLOSS} rotation-z={facing * DEGREE} castShadow />
      <mesh position-z={0.7}>
        <circleGeometry args={[piece.radius * baseReach(piece.seat), cornersOf(piece.seat)]} />
        <meshBasicMaterial color={plasticOf(piece.seat).dark} />
      </mesh>
      {glow && (
        <mesh position-z={1.4}>
          <ringGeometry args={[piece.radius + 1, piece.radius + (glow === "ready" ? 3 : 5), 28]} />
          <meshBasicMaterial color={GLOWS[glow]} toneMapped={false} />
        </mesh>
      )}
    </group>
  );
});
