import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  Matrix4,
  MeshPhongMaterial,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { apart, between, DEGREE, plus } from "../../geometry";
import type { Spot } from "../../view";

// Every model is a list of coloured parts, in millimetres. It stands on z = 0 and faces along x.
export type Part = BufferGeometry;

export const STEEL = "#cfd6df";
export const IRON = "#3b404b";
export const WOOD = "#8a5428";
export const BRASS = "#e8b23a";
export const BLACK = "#17151a";

export const GLOSS = new MeshPhongMaterial({
  vertexColors: true,
  shininess: 110,
  specular: "#666666",
});
export const MATT = new MeshPhongMaterial({
  vertexColors: true,
  shininess: 20,
  specular: "#222222",
});

export function painted(shape: BufferGeometry, colour: string): Part {
  const { count } = shape.getAttribute("position");
  const paint = new Color(colour).toArray();
  const colours = Float32Array.from({ length: count * 3 }, (_, n) => paint[n % 3] ?? 0);
  shape.deleteAttribute("uv").setAttribute("color", new BufferAttribute(colours, 3));
  return shape.index ? shape : shape.setIndex([...Array(count).keys()]);
}

/** Turned by degrees about x, y and z, and then moved. */
export function placed(part: Part, at: Spot, [x, y, z]: Spot = [0, 0, 0]): Part {
  const turn = new Euler(x * DEGREE, y * DEGREE, z * DEGREE, "ZYX");
  return part.applyMatrix4(new Matrix4().makeRotationFromEuler(turn)).translate(...at);
}

export function ball(colour: string, at: Spot, radius: number, squash: Spot = [1, 1, 1]): Part {
  const sides = radius > 15 ? 24 : radius > 3 ? 12 : 8;
  const shape = new SphereGeometry(radius, sides, sides * 0.75).rotateX(90 * DEGREE);
  return painted(shape.scale(...squash).translate(...at), colour);
}

/** A cylinder or a cone between two spots. */
export function rod(colour: string, from: Spot, to: Spot, radius: number, tip = radius): Part {
  const thickest = Math.max(radius, tip);
  const sides = thickest > 8 ? 24 : thickest > 2.5 ? 12 : 7;
  const way = new Vector3(...plus(to, from, -1)).normalize();
  const shape = new CylinderGeometry(tip, radius, apart(from, to), sides)
    .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), way))
    .translate(...between(from, to, 0.5));
  return painted(shape, colour);
}

/** Rods through some spots, with a joint at each. */
export function limb(colour: string, spots: Spot[], radius: number): Part[] {
  return spots.flatMap((spot, n) => {
    const next = spots[n + 1];
    return [ball(colour, spot, radius), ...(next ? [rod(colour, spot, next, radius)] : [])];
  });
}

export function box(colour: string, at: Spot, size: Spot, turn?: Spot): Part {
  return placed(painted(new BoxGeometry(...size), colour), at, turn);
}

export function block(colour: string, at: Spot, size: Spot, round: number, turn?: Spot): Part {
  return placed(painted(new RoundedBoxGeometry(...size, 1, round), colour), at, turn);
}

/** It lies flat until it is turned. */
export function hoop(colour: string, at: Spot, radius: number, thick: number, turn?: Spot): Part {
  return placed(painted(new TorusGeometry(radius, thick, 5, 14), colour), at, turn);
}

/** The same parts on the left and on the right. */
export function both(make: (side: number) => Part | Part[]): Part[] {
  return [1, -1].flatMap(make);
}

export function mergeParts(parts: Part[]): BufferGeometry {
  return mergeGeometries(parts.length > 0 ? parts : [box(BLACK, [0, 0, -5], [0, 0, 0])]);
}
