import { useMemo } from "react";
import { adventurer } from "./art/looks";
import { Sprite } from "./art/Sprite";
import type { Look } from "./art/sheets";
import { paintTerrain } from "./art/terrain";
import css from "./Cover.module.css";

const COLUMNS = 6;
const BIOMES = `
  ocean ocean  plains plains mountains   snowfield
  ocean plains plains river  mountains   mountains
  ocean desert plains river  plains      dark_forest
  ocean desert river  river  dark_forest dark_forest
  ocean ocean  river  jungle jungle      swamp
  ocean ocean  ocean  jungle swamp       swamp`
  .trim()
  .split(/\s+/);
const PIECES: [cell: number, string | Look][] = [
  [2, "village"],
  [5, "igloo"],
  [6, "shipwreck"],
  [8, adventurer(0).look],
  [10, "mine"],
  [13, "desert_temple"],
  [14, "creeper"],
  [16, adventurer(1).look],
  [17, "mansion"],
];

/** The cover on the home page: a corner of a world. */
export function Cover() {
  const terrain = useMemo(
    () =>
      paintTerrain(
        BIOMES,
        COLUMNS,
        PIECES.map(([cell]) => cell),
      ),
    [],
  );
  return (
    <>
      <div className={css.world} style={{ backgroundImage: `url(${terrain})` }}>
        {PIECES.map(([cell, piece]) => {
          const gridArea = `${Math.floor(cell / COLUMNS) + 1} / ${(cell % COLUMNS) + 1}`;
          return (
            <span key={cell} style={{ gridArea }}>
              <Sprite of={piece} />
            </span>
          );
        })}
      </div>
      <div className={css.room} />
    </>
  );
}
