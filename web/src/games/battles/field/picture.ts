import type { Glow } from "../palette";
import type { Tableau } from "../tableau";
import type { Battlefield, Region } from "../view";
import type { Lens } from "./lens";

/** What the 3D table and the 2D table are each given to draw. */
export interface Picture {
  lens: Lens;
  field: Battlefield;
  /** The starting positions that matter now, by seat. */
  zones: [seat: number, rect: number[]][];
  tableau: Tableau;
  /** By the piece's id. */
  glows: (Glow | undefined)[];
  regions: Region[];
  /** The regions are those of several pieces, and overlap. */
  crowded: boolean;
}
