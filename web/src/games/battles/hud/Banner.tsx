import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../../../table/context";
import { plasticOf } from "../art/palette";
import { useControls } from "../controls/context";
import css from "./Banner.module.css";

/** A word across the table: whose turn it is, a miss, or that this is a replay. */
export function Banner() {
  const { t } = useTranslation("battles");
  const { shownEvent, nameOf, mine, hotSeat } = useTable();
  const { replay } = useControls();
  if (replay !== null) return <div className={css.replay}>{t("replay.banner")}</div>;
  if (!shownEvent || !["turn", "miss", "tie"].includes(shownEvent.event.key)) return null;
  const { key, values } = shownEvent.event;
  const seat = Number(values.seat ?? 0);
  const own = key === "turn" && !hotSeat && mine.includes(seat);
  return (
    <div
      key={shownEvent.number}
      className={css.banner}
      style={{ "--side": plasticOf(seat).dark } as CSSProperties}
      aria-hidden="true"
    >
      {t(`banner.${own ? "own_turn" : key}`, { player: nameOf(seat) })}
    </div>
  );
}
