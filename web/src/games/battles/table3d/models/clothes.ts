import type { Spot } from "../../view";
import { ball, both, type Part, rod } from "./primitives";

export const SKIN = "#f2b98c";
export const BONE = "#f6f0dc";
export const HEAD: Spot = [0.6, 0, 42];

/** A people's build and clothes. */
export interface Look {
  arm: string;
  /** With none, a robe reaches the ground. */
  leg?: string;
  hand: string;
  /** The radius of a limb. */
  girth: number;
  /** How much deeper, broader and taller than a man he is. */
  build?: Spot;
  clothes: Part[];
}

export const eyes = (colour: string, radius = 0.8) =>
  both((s) => ball(colour, [4.7, s * 1.8, 42.6], radius));
export const chest = (colour: string, bulk = 1) =>
  ball(colour, [0, 0, 30.5], 7, [0.72 * bulk, bulk, 1.08]);
export const skirt = (colour: string, hem: number) =>
  rod(colour, [0, 0, hem], [0, 0, 26], 6.6, 4.4);
export const belt = (colour: string) => rod(colour, [0, 0, 23.6], [0, 0, 25.8], 5.4, 5.2);
export const pauldrons = (colour: string, size: number) =>
  both((s) => ball(colour, [0, s * 6.6, 35], size));
export const cloak = (colour: string, hem: number) =>
  rod(colour, [0, 0, hem], [0, 0, 37], 10, 5.6).scale(0.4, 1, 1).translate(-4.6, 0, 0);
