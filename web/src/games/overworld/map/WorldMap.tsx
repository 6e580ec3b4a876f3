import { type CSSProperties, type KeyboardEvent, useMemo, useState } from "react";
import { useGameTranslation } from "../../../table/context";
import { paintTerrain } from "../art/terrain";
import { useControls } from "../controls";
import { cellOfPiece } from "../gestures";
import { WARNING_ROUNDS } from "../panels/Status";
import { cellName, placeOf } from "../view";
import { Cell } from "./Cell";
import { Pawn } from "./Pawn";
import css from "./WorldMap.module.css";

const HEADINGS: Record<string, [number, number]> = {
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
};

const ringed = (ring: number) => ({ "--ring": ring }) as CSSProperties;

export function WorldMap() {
  const { t } = useGameTranslation();
  const { view, offers, held, aiming, near } = useControls();
  const { size, border } = view;
  // Each step brings a new view of the same world, which is painted only once.
  const world = JSON.stringify([view.biomes, size, view.buildings.map(({ cell }) => cell)]);
  const terrain = useMemo(
    () => paintTerrain(...(JSON.parse(world) as Parameters<typeof paintTerrain>)),
    [world],
  );
  const [cursor, setCursor] = useState<number>();
  const range = (offers?.cards[held.card ?? ""] ?? offers?.deeds[held.deed ?? ""])?.cells ?? [];
  const reach = held.card || (held.deed ?? "move") !== "move" ? [] : (offers?.reach ?? []);
  const path = reach.find(({ cell }) => cell === cellOfPiece(aiming.pointedAt))?.path ?? [];
  const tabStop = cursor ?? view.players[near]?.cell ?? 0;

  function steer(event: KeyboardEvent<HTMLElement>) {
    const [dx, dy] = HEADINGS[event.key] ?? [];
    if (dx === undefined || dy === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const { x, y } = placeOf(view, tabStop);
    const within = (at: number) => Math.max(0, Math.min(size - 1, at));
    event.currentTarget.querySelectorAll("button")[within(y + dy) * size + within(x + dx)]?.focus();
  }

  return (
    <section
      className={css.map}
      style={{ "--size": size, backgroundImage: `url(${terrain})` } as CSSProperties}
      aria-label={t("map.title")}
      onKeyDown={steer}
      onBlur={() => setCursor(undefined)}
    >
      {[...view.biomes.keys()].map((cell) => (
        <Cell
          key={cellName(view, cell)}
          cell={cell}
          cost={reach.find((step) => step.cell === cell)?.cost}
          mark={path.includes(cell) ? "path" : range.includes(cell) ? "range" : undefined}
          tabStop={cell === tabStop}
          onReach={setCursor}
        />
      ))}
      {border.closes_in !== null && border.closes_in <= WARNING_ROUNDS && (
        <div className={css.warning} style={ringed(border.ring + 1)} />
      )}
      <div className={css.border} style={ringed(border.ring)} data-closed={border.ring > 0} />
      {view.order.map((seat) => (
        <Pawn key={seat} seat={seat} />
      ))}
    </section>
  );
}
