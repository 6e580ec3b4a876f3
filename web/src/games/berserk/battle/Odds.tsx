import skull from "icon:death-skull";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { Icon } from "../../../ui/Icon";
import { findPiece, useView } from "../view";
import { type Branch, type Chance, waysOf } from "./branches";
import { useControls } from "./controls";
import css from "./Odds.module.css";

/** Worse than any number of wounds. */
const DEATH = 100;

/** Each way that an action could turn out, with its exact chance. */
export function Odds({ branches }: { branches: Branch[] }) {
  const { t } = useTranslation("berserk");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <div className={css.odds} role="status" aria-label={t("forecast.title")} tabIndex={0}>
      <h2>{t("forecast.title")}</h2>
      {branches.length === 0 && <p>{t("odds.unknown")}</p>}
      {branches.map((branch) => (
        <Outcomes key={String(branch.answer)} branch={branch} />
      ))}
    </div>
  );
}

const harmTo = ({ harm }: Chance, id: number) => harm.find(({ piece }) => piece === id);

/** A column for each outcome, best for the attacker first, and a row for each creature hurt. */
function Outcomes({ branch: { answer, chances } }: { branch: Branch }) {
  const { t, i18n } = useTranslation("berserk");
  const { view, squadOf } = useView();
  const { considered } = useControls();
  const percent = new Intl.NumberFormat(i18n.language, { style: "percent" });
  const hurt = view.pieces
    .filter(({ id }) => chances.some((chance) => harmTo(chance, id)))
    .sort((one, other) => Number(one.seat === view.active) - Number(other.seat === view.active));
  const gain = (chance: Chance) =>
    hurt.reduce((sum, { id, seat }) => {
      const harm = harmTo(chance, id);
      return (
        sum +
        (seat === view.active ? -1 : 1.01) * (harm?.fate === "dies" ? DEATH : (harm?.wounds ?? 0))
      );
    }, 0);
  const columns = [...chances.toSorted((one, other) => gain(other) - gain(one)).entries()];
  const ways = waysOf(chances);
  return (
    <table data-considered={answer?.join() === considered?.join()} data-certain={ways === 1}>
      <caption>
        {t(`odds.${answer?.[0] ?? "plain"}`, { card: findPiece(view, answer?.[1])?.card })}
      </caption>
      <tbody>
        {hurt.map(({ id, card, seat }) => (
          <tr key={id} data-squad={squadOf(seat)}>
            <th scope="row">{localize(card ?? "")}</th>
            {columns.map(([place, chance]) => (
              <Hurt key={place} harm={harmTo(chance, id)} />
            ))}
          </tr>
        ))}
        {hurt.length === 0 && (
          <tr>
            <th>{t("forecast.nothing")}</th>
          </tr>
        )}
        {ways !== 1 && (
          <tr className={css.chances}>
            <th scope="row">{t("odds.chance")}</th>
            {columns.map(([place, { chance }]) => (
              <td key={place} style={{ "--chance": chance } as CSSProperties}>
                <b>{percent.format(chance)}</b>{" "}
                {ways && <small>{t("odds.ways", { some: Math.round(chance * ways), ways })}</small>}
              </td>
            ))}
          </tr>
        )}
      </tbody>
    </table>
  );
}

function Hurt({ harm }: { harm: Schemas["Harm"] | undefined }) {
  const { t } = useTranslation("berserk");
  if (!harm) return <td data-harm="none">0</td>;
  if (harm.fate === "stays") {
    return <td data-harm="wounds">{`${harm.wounds > 0 ? "−" : "+"}${Math.abs(harm.wounds)}`}</td>;
  }
  return (
    <td data-harm="dies" aria-label={t("odds.dies")} title={t("odds.dies")}>
      <Icon outline={skull} />
    </td>
  );
}
