import { useTranslation } from "react-i18next";
import { useControls } from "../../controls/context";
import { usePercent } from "../usePercent";
import { Chip } from "./Chip";

/** The fights or duels to choose from, each with its odds. */
export function Fights() {
  const { t } = useTranslation("battles");
  const percent = usePercent();
  const { view, question, fight, pick } = useControls();
  const names = (ids: number[]) => ids.map((id) => view.pieces[id]?.name).join(", ");
  return view.fights.map(({ action, attackers, defenders, odds }) => (
    <Chip
      key={`${action}`}
      piece={view.pieces[attackers[0] ?? -1]}
      label={t("fight.sides", { attackers: names(attackers), defenders: names(defenders) })}
      note={t(`fight.odds.${question}`, { chance: percent(odds) })}
      aria-pressed={`${action}` === `${fight?.action}`}
      onClick={() => pick(action)}
    />
  ));
}
