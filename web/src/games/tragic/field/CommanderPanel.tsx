import skull from "icon:death-skull";
import hand from "icon:poker-hand";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import { HarmMark } from "../../../table/cards/HarmMark";
import { useTable } from "../../../table/context";
import { Icon } from "../../../ui/Icon";
import { PictureButton } from "../../../ui/PictureButton";
import { commanderOf } from "../cards/symbols";
import { useControls } from "../controls/useBoardControls";
import { piecesOf, type Side } from "../view";
import css from "./CommanderPanel.module.css";
import { UnitStrip } from "./UnitStrip";

const MOST_CELLS = 24;

/** A Commander. A small panel has a strip of their units, and is touched to enlarge their side. */
export function CommanderPanel({ seat, size }: { seat: number; size: "small" | "wide" | "large" }) {
  const { t } = useTranslation("tragic");
  const { nameOf } = useTable();
  const { view, far, aiming, forPiece, harmTo } = useControls();
  const side = view.sides[seat] as Side;
  const { hp, most_hp, ap, most_ap, out } = side;
  const { portrait, style } = commanderOf(seat);
  const player = nameOf(seat);
  const shown = size !== "small" || seat === far;
  const hiding = !shown && piecesOf(side).some(({ id }) => aiming.targets.has(id));
  const buttonProps = forPiece(seat);
  const counts = { player, hp, most_hp, ap, most_ap, hand: side.hand_size };

  return (
    <PictureButton
      className={css.plate}
      style={{ ...style, "--health": most_hp && hp / most_hp } as CSSProperties}
      disabled={out}
      data-size={size}
      data-active={view.turn > 0 && view.active === seat}
      data-hiding={hiding}
      aria-expanded={size === "small" ? shown : undefined}
      says={t(out ? "piece.out" : "piece.commander", { ...counts, units: side.units.length })}
      {...buttonProps}
      data-live={hiding || buttonProps["data-live"]}
    >
      <span className={css.portrait}>
        <Icon outline={out ? skull : portrait} />
        <HarmMark harm={harmTo(seat)} />
      </span>
      <span className={css.name}>{player}</span>
      {out ? (
        <span className={css.out}>{t("plate.out")}</span>
      ) : (
        <>
          <span className={css.hp} data-low={hp * 4 <= most_hp}>
            {hp}
            <small>{t("plate.of_hp", { most_hp })}</small>
          </span>
          <span className={css.means}>
            <span className={css.ap}>
              <small>{t("plate.ap")}</small>
              {ap}/{most_ap}
            </span>
            <span>
              <Icon outline={hand} />
              {side.hand_size}
            </span>
          </span>
          {size === "small" ? (
            <UnitStrip units={side.units} anchored={!shown} />
          ) : (
            <span className={css.cells}>
              {[...Array(Math.min(most_ap, MOST_CELLS)).keys()].map((cell) => (
                <i key={cell} data-charged={cell < ap} />
              ))}
            </span>
          )}
        </>
      )}
    </PictureButton>
  );
}
