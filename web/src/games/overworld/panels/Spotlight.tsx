import type { ReactNode } from "react";
import { useGameTranslation, useTable } from "../../../table/context";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import { Card } from "../hand/Card";
import { HAULS, Haul } from "../sheets/Chest";
import { listed } from "../view";
import css from "./Spotlight.module.css";

const SHOWS_A_CARD = ["equip", "eat", "drink", "craft", "enchant", "play", "trade"];
const ANNOUNCED = ["border", "showdown", "fight", "won", "found"];

/** Holds up what another player has just played or won, and announces what concerns everyone. */
export function Spotlight() {
  const { t } = useGameTranslation();
  const { shownEvent, mine, isYou, hotSeat, nameOf } = useTable();
  const { view } = useControls();
  if (!shownEvent) return null;
  const { key, values } = shownEvent.event;
  const seat = Number(values.seat);
  const site = String(values.site ?? "");
  const shown = (className: string | undefined, children: ReactNode) => (
    <div key={shownEvent.number} className={className} aria-hidden="true">
      {children}
    </div>
  );

  if (key === "turn" && mine.includes(seat)) {
    const context = isYou(seat) && !hotSeat ? "you" : undefined;
    return shown(css.banner, t("banner.turn", { player: nameOf(seat), context }));
  }
  if (ANNOUNCED.includes(key)) {
    return shown(
      css.banner,
      <>
        {site && <Sprite of={site} />}
        {t(`banner.${key}`, { site: view.sites[site]?.name })}
      </>,
    );
  }
  if (mine.includes(seat)) return null;
  if (HAULS.includes(key)) return shown(css.haul, <Haul cards={listed(values.cards)} />);
  return SHOWS_A_CARD.includes(key) && shown(css.card, <Card card={String(values.card)} />);
}
