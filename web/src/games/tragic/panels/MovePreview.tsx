import skull from "icon:death-skull";
import arrow from "icon:plain-arrow";
import { useTranslation } from "react-i18next";
import type { Outcome } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { useTable } from "../../../table/context";
import { Forecast } from "../../../table/input/Forecast";
import { Icon } from "../../../ui/Icon";
import { useControls } from "../controls/useBoardControls";
import { findUnit, isCommander } from "../view";
import css from "./MovePreview.module.css";
import { momentsOf, type Strike } from "./strikes";

/** What the server expects of the move that is being put together. */
export function MovePreview() {
  const { t } = useTranslation("tragic");
  const { isYou } = useTable();
  const { outcomes, question, previewsCombat, pieceName } = useControls();
  const [likeliest] = outcomes.toSorted((a, b) => b.chance - a.chance);
  if (!likeliest || question === "divide") return null;
  if (question === "block") {
    return (
      <div className={css.outlook}>
        <header>
          <h2>{t("outlook.order")}</h2>
          <Losses outcome={likeliest} />
        </header>
        <Order outcome={likeliest} />
      </div>
    );
  }
  const forecast = (
    <Forecast
      outcomes={outcomes}
      nameOf={(id) => pieceName(id) ?? ""}
      condition={() => t("forecast.perhaps")}
      isYou={isYou}
    />
  );
  if (!previewsCombat) return forecast;
  // A preview stops at a choice that it cannot foresee, such as the target of an ability.
  const struck = likeliest.events.some(({ key }) => key === "strike");
  return (
    <div className={css.outlook}>
      <h2>{t("outlook.unblocked")}</h2>
      {struck ? forecast : <p role="status">{t("outlook.unknown")}</p>}
    </div>
  );
}

/** What a combat costs the defender and the attacker, in a line. */
function Losses({ outcome: { harm, events, chance, winners } }: { outcome: Outcome }) {
  const { t } = useTranslation("tragic");
  const { view, near } = useControls();
  const own = harm.find(({ piece }) => piece === near);
  const out = winners ? !winners.includes(near) : own !== undefined && own.fate !== "stays";
  const losses = (seat: number) =>
    harm.filter(({ piece, fate }) => fate !== "stays" && findUnit(view, piece)?.seat === seat)
      .length;
  const damage = Math.max(own?.wounds ?? 0, 0);
  const counts = { damage, lost: losses(near), killed: losses(view.active) };
  const struck = events.some(({ key }) => key === "strike");
  const toll = t(out ? "outlook.fatal" : struck ? "outlook.toll" : "outlook.unknown", counts);
  return (
    <p role="status" aria-label={t("forecast.title")} data-alarm={out}>
      {chance < 1 ? t("outlook.lucky", { toll }) : toll}
    </p>
  );
}

function Order({ outcome }: { outcome: Outcome }) {
  const { t } = useTranslation("tragic");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <ol className={css.order} aria-label={t("outlook.order")} tabIndex={0}>
      {momentsOf(outcome.events).map(({ ag, strikes }) => (
        <li key={ag}>
          <b>{t("outlook.moment", { ag })}</b>
          <div>
            {strikes.map((strike) => (
              <Blow key={`${strike.striker} ${strike.victim}`} {...strike} />
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Blow({ striker, victim, names, amount, fatal }: Strike) {
  const { t } = useTranslation("tragic");
  const { view, near, pieceName } = useControls();
  const { isYou } = useTable();
  const commander = isYou(victim) ? t("seat.you_object") : pieceName(victim);
  const target = isCommander(view, victim) ? commander : names[1];
  const words = t(fatal ? "outlook.kills" : "outlook.strikes", { card: names[0], target, amount });
  return (
    <span role="img" aria-label={words} data-own={findUnit(view, striker)?.seat === near}>
      {localize(names[0])}
      <i>
        {amount}
        <Icon outline={arrow} />
      </i>
      {localize(target)}
      {fatal && <Icon className={css.fatal} outline={skull} />}
    </span>
  );
}
