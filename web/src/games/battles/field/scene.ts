import type { Markers } from "../animation/markers";
import type { Snapshot } from "../animation/snapshot";
import type { Glow } from "../art/palette";
import type { Projection } from "../camera/projection";
import type { Battlefield, Region, Solid, Spot } from "../view";

/** Where a fortification would be built. Its solids are centred on the origin. */
export interface Site {
  solids: Solid[];
  at: Spot;
  refused: boolean;
}

/** What the 3D table and the 2D table are each given to draw. */
export interface Scene {
  projection: Projection;
  field: Battlefield;
  /** The starting positions that matter now, by seat. */
  zones: [seat: number, rect: number[]][];
  snapshot: Snapshot;
  /** By the piece's id. */
  glows: (Glow | undefined)[];
  regions: Region[];
  /** The regions are those of several pieces, and overlap. */
  crowded: boolean;
  markers: Markers;
  site?: Site;
}
