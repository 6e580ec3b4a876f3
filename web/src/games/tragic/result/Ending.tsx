import { useTranslation } from "react-i18next";
import type { Schemas } from "../../../api/client";
import { useTable } from "../../../table/context";
import { Icon } from "../../../ui/Icon";
import { commanderOf } from "../cards/symbols";
import type { TragicView } from "../view";
import css from "./Ending.module.css";
import { eliminationsOf } from "./eliminations";

/** Why the game ended, and what became of each Commander, from the winners to the first out. */
export function Ending({ result: { winners, reason } }: { result: Schemas["Ending"] }) {
  const { t, i18n } = useTranslation("tragic");
  const { state, log, nameOf, isYou, say } = useTable();
  const { sides } = state.view as TragicView;
  const fates = eliminationsOf(log);
  const share = (seat: number) => (sides[seat]?.hp ?? 0) / (sides[seat]?.most_hp || 1);
  const standing = [...sides.keys()].filter((seat) => !fates.has(seat));
  const seats = [...standing.sort((a, b) => share(b) - share(a)), ...[...fates.keys()].reverse()];

  function headline(): string {
    if (reason === "endless chain" || reason === "card text") {
      return t(`result.${winners.length > 0 ? "reason" : "drawn"}.${reason}`);
    }
    if (winners.length === 0) return t("ending.nobody");
    const names = winners.map((seat, place) =>
      place > 0 && isYou(seat) ? t("seat.you_object") : nameOf(seat),
    );
    return t(reason === "turn limit" ? "ending.limit" : "ending.last", {
      player: new Intl.ListFormat(i18n.language).format(names),
      count: winners.length,
      context: winners.length === 1 && isYou(winners[0]) ? "you" : undefined,
    });
  }

  return (
    <>
      <p className={css.headline}>{headline()}</p>
      <ol className={css.standings}>
        {seats.map((seat) => {
          const { portrait, style } = commanderOf(seat);
          const { hp, most_hp } = sides[seat] ?? {};
          const fate = fates.get(seat);
          return (
            <li key={seat} style={style} data-won={winners.includes(seat)}>
              <Icon outline={portrait} />
              {fate ? say(fate) : t("ending.standing", { player: nameOf(seat), hp, most_hp })}
            </li>
          );
        })}
      </ol>
    </>
  );
}
