import type { FocusEvent } from "react";
import { localize } from "../../../i18n/glossary";
import { useGameTranslation, useTable } from "../../../table/context";
import { PictureButton } from "../../../ui/PictureButton";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import { cellPiece } from "../gestures";
import { buildingAt, cellName, isOutside, placeOf, seatAt } from "../view";
import css from "./Cell.module.css";

interface Props {
  cell: number;
  /** The steps that a walk here takes. */
  cost?: number;
  mark?: "path" | "range";
  tabStop: boolean;
  onReach(cell: number): void;
}

export function Cell({ cell, cost, mark, tabStop, onReach }: Props) {
  const { t } = useGameTranslation();
  const { nameOf } = useTable();
  const { view, offers, propsOf } = useControls();
  const building = buildingAt(view, cell);
  const seat = seatAt(view, cell);
  const { x, y } = placeOf(view, cell);
  const name = cellName(view, cell);
  const own = seat !== undefined && seat === view.asking?.seat;
  const buttonProps = propsOf(cellPiece(cell), {
    about: { cell },
    prefix: own ? ["deed", "move"] : undefined,
    refusal: seat === undefined ? undefined : offers?.deeds[own ? "move" : "attack"]?.refusal,
  });
  const label = [
    name,
    t(`biome.${view.biomes[cell]}`),
    building && localize(view.sites[building.site]?.name),
    building?.explored && t("site.explored"),
    building?.verdict && !building.explored && t(`site.${building.verdict}`),
    seat !== undefined && nameOf(seat),
    isOutside(view, cell) && t("map.outside"),
  ];

  return (
    <PictureButton
      className={css.cell}
      says={label.filter(Boolean).join(", ")}
      tabIndex={tabStop ? 0 : -1}
      data-mark={mark}
      {...buttonProps}
      onFocus={(event: FocusEvent) => {
        buttonProps.onFocus?.(event);
        onReach(cell);
      }}
    >
      {(x === 0 || y === 0) && <small>{x === y ? name : y === 0 ? name[0] : y + 1}</small>}
      {building && <Sprite of={building.site} className={building.explored ? css.explored : ""} />}
      {building?.explored && <Sprite of="tick" className={css.badge} />}
      {building && !building.explored && building.monsters.length > 0 && (
        <i data-danger={building.verdict}>
          <Sprite of={["smite"]} />
          {building.verdict && building.verdict !== "safe" && <Sprite of={["smite"]} />}
          {building.verdict === "deadly" && <Sprite of={["smite"]} />}
        </i>
      )}
      {cost !== undefined && <b>{cost}</b>}
    </PictureButton>
  );
}
