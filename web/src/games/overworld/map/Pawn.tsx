import type { CSSProperties } from "react";
import { pieceAnchor } from "../../../table/input/anchors";
import { adventurer } from "../art/looks";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import { Figure } from "../players/Figure";
import { Meter } from "../players/Meter";
import { buildingAt, placeOf } from "../view";
import css from "./Pawn.module.css";

export function Pawn({ seat }: { seat: number }) {
  const { view } = useControls();
  const player = view.players[seat];
  if (!player || player.cell === null) return null;
  const { x, y } = placeOf(view, player.cell);
  return (
    <div
      className={css.pawn}
      style={{ ...adventurer(seat).style, "--x": x, "--y": y } as CSSProperties}
      data-active={view.active === seat && !player.out}
      data-out={player.out}
      data-visiting={buildingAt(view, player.cell) !== undefined}
      aria-hidden="true"
    >
      <div data-anchor={pieceAnchor(seat)}>
        {player.out ? <Sprite of="grave" /> : <Figure seat={seat} />}
        {!player.out && <Meter value={player.health} most={player.most_health} />}
      </div>
    </div>
  );
}
