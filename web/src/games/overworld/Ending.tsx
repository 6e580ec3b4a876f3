import type { Schemas } from "../../api/client";
import { useGameTranslation, useTable } from "../../table/context";
import { adventurer } from "./art/looks";
import { Sprite } from "./art/Sprite";
import css from "./Ending.module.css";
import type { View } from "./view";

/** What became of each adventurer, the winner first. */
export function Ending({ result: { winners } }: { result: Schemas["Ending"] }) {
  const { t } = useGameTranslation();
  const { state, nameOf } = useTable();
  const { players, order } = state.view as View;
  const seats = [...winners, ...order.filter((seat) => !winners.includes(seat))];
  return (
    <ol className={css.standings}>
      {seats.map((seat) => {
        const { look, style } = adventurer(seat);
        const { out, fate, health, explored } = players[seat] ?? {};
        return (
          <li key={seat} style={style}>
            <Sprite of={out ? "grave" : look} />
            <b>{nameOf(seat)}</b>
            <span>
              {fate ? t(`fate.${fate}`) : t("fate.standing", { count: health })}{" "}
              {t("player.explored", { count: explored })}.
            </span>
          </li>
        );
      })}
    </ol>
  );
}
