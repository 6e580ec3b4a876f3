import { type CSSProperties, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../../api/client";
import { PACES, settings } from "../../../browser/settings";
import { localize } from "../../../i18n/glossary";
import { Die } from "../../../table/animation/Die";
import { useTable } from "../../../table/context";
import { withSums } from "../rolls";
import { BLOWS, useView } from "../view";
import css from "./Roll.module.css";

const STRENGTHS = ["strong", "medium", "weak"];

/** The dice of the latest attack, and the row of the table that they give. */
export function Roll({ look }: { look: "whole" | "brief" | "hidden" }) {
  const { t } = useTranslation("berserk");
  const { log, shownEvent } = useTable();
  const { view } = useView();
  const place = log.findLastIndex(({ key }) => ["dice", "die", ...BLOWS].includes(key));
  const { key, values } = log[place] ?? { key: "", values: {} };
  const seat = Number(values.seat);
  // Dice tumble only as they are thrown, and not when the page is opened or the odds are put away.
  const pace = shownEvent?.number === place ? PACES[settings.get().speed] : 0;

  const rows = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a phone scrolls to each new row
  useEffect(() => {
    const row = rows.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (row) rows.current?.scrollTo(0, row.offsetTop - rows.current.clientHeight / 2);
  }, [place, look]);

  return (
    <section
      className={css.roll}
      style={{ "--pace": pace } as CSSProperties}
      aria-label={t("zone.dice")}
      data-look={look}
    >
      <div key={place} className={css.dice}>
        {(key === "dice" || key === "die") && <Thrown seat={seat} values={values} prefix="" />}
        {key === "dice" && <Thrown seat={1 - seat} values={values} prefix="other_" />}
        {key !== "dice" && key !== "die" && <p>{t(view.attack ? "roll.coming" : "roll.hint")}</p>}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
      <div ref={rows} className={css.rows} tabIndex={0}>
        {key === "die" ? (
          <OneDieTable strength={values.strength} />
        ) : (
          <TwoDiceTable lit={values.row} />
        )}
      </div>
    </section>
  );
}

interface ThrownProps {
  seat: number;
  values: Message["values"];
  /** What the names of this die's values begin with. */
  prefix: "" | "other_";
}

function Thrown({ seat, values, prefix }: ThrownProps) {
  const { squadOf } = useView();
  const [card, die, total] = ["card", "die", "total"].map(
    (name) => withSums(values)[prefix + name],
  );
  return (
    <figure data-squad={squadOf(seat)}>
      <Die pips={Number(die)} order={prefix ? 2 : 0} />
      <b>{total}</b>
      <figcaption>{localize(String(card ?? ""))}</figcaption>
    </figure>
  );
}

function TwoDiceTable({ lit }: { lit: unknown }) {
  const { t } = useTranslation("berserk");
  const { say } = useTable();
  const { view } = useView();
  return (
    <table>
      <thead>
        <tr>
          <th>{t("roll.difference")}</th>
          <th>{t("roll.deals")}</th>
          <th>{t("roll.takes")}</th>
        </tr>
      </thead>
      <tbody>
        {view.table.map(({ label, deals, takes, weakened }, row) => (
          <tr key={say(label)} aria-current={row === lit}>
            <th scope="row">{say(label)}</th>
            <Strength strength={deals} weakens={weakened?.by === "attacker"} />
            <Strength strength={takes} weakens={weakened?.by === "defender"} />
          </tr>
        ))}
      </tbody>
      {view.table.some(({ weakened }) => weakened) && <caption>{t("roll.may_weaken")}</caption>}
    </table>
  );
}

function OneDieTable({ strength }: { strength: unknown }) {
  const { t } = useTranslation("berserk");
  return (
    <table>
      <thead>
        <tr>
          <th>{t("roll.die")}</th>
          <th>{t("roll.deals")}</th>
        </tr>
      </thead>
      <tbody>
        {STRENGTHS.map((one) => (
          <tr key={one} aria-current={one === strength}>
            <th scope="row">{t(`roll.needs.${one}`)}</th>
            <Strength strength={one} />
          </tr>
        ))}
      </tbody>
      <caption>{t("roll.always_lands")}</caption>
    </table>
  );
}

function Strength({ strength, weakens }: { strength: string; weakens?: boolean }) {
  const { t } = useTranslation("berserk");
  return (
    <td data-strength={strength}>
      {t(`roll.strength.${strength}`)}
      {weakens && "*"}
    </td>
  );
}
