import { type CSSProperties, useState } from "react";
import { useTranslation } from "react-i18next";
import { localize } from "../../../../i18n/glossary";
import { Dialog } from "../../../../ui/Dialog";
import { useControls } from "../../controls/context";
import { type Piece, statesOf } from "../../view";
import { Badge } from "./Chip";
import css from "./Facts.module.css";

const RULES: Record<string, string> = {
  melee: "F19",
  manoeuvre: "F73",
  serves: "F72",
  crew: "F72",
  points: "F72",
  range: "F21",
  hits: "F23",
  shells: "F38",
  jammed: "F23",
  prisoner: "F41",
  reach: "F14",
  leader: "F66",
  bearer: "F66",
  prone: "F75",
  marched: "F74",
  astray: "F74",
};

/** What a piece's sheet says, and the state that it is in. */
export function Facts({ piece }: { piece: Piece }) {
  const { t, i18n } = useTranslation("battles");
  const { view } = useControls();
  const [explaining, setExplaining] = useState(false);
  const { kind, weapon, reach } = piece;
  const sort =
    kind === "warrior"
      ? t(piece.rank ? `rank.${piece.rank}` : `arms.${piece.arms}`)
      : t(`look.${piece.look}`);
  const facts = Object.entries({
    melee: kind !== "gun" && view.rules !== "classic" && t("fact.melee", { count: piece.melee }),
    manoeuvre: piece.army && t("fact.manoeuvre", { count: piece.manoeuvre }),
    serves:
      piece.serves.length > 0 &&
      t("fact.serves", { guns: piece.serves.map((gun) => t(`gun.${gun}`)).join(", ") }),
    crew: view.terms && kind === "gun" && t("fact.crew", { count: piece.crew }),
    points: view.terms && weapon && t("unit.points", { count: piece.points }),
    ...Object.fromEntries(statesOf(piece, view).map((state) => [state, t(`state.${state}`)])),
    range: weapon && t("fact.range", { cm: Math.round(weapon.range / 10) }),
    hits: kind === "machine" && t("fact.hits", { count: piece.most_hits - piece.hits }),
    shells: kind === "gun" && view.counts_shells && t("tally.shells", { count: piece.shells }),
    salvage: piece.salvage > 0 && t("fact.salvage", { count: piece.salvage }),
    jammed: piece.jammed && t("fact.jammed"),
    prisoner: piece.status === "posted" && t("fact.prisoner"),
    reach: reach > 0 && t("fact.reach", { cm: (reach / 10).toLocaleString(i18n.language) }),
  }).filter(([, words]) => words);
  const line = [sort, ...facts.map(([, words]) => words)].join(" · ");
  const stats = facts.map(([stat]) => stat).filter((stat) => stat in RULES);

  return (
    <div className={css.facts}>
      <Badge piece={piece} />
      <p>
        <b>{localize(piece.name)}</b>
        <small style={{ "--letters": line.length } as CSSProperties}>{line}</small>
      </p>
      {stats.length > 0 && (
        <button type="button" aria-label={t("fact.explain")} onClick={() => setExplaining(true)}>
          ?
        </button>
      )}
      {explaining && (
        <Dialog title={localize(piece.name)} onClose={() => setExplaining(false)}>
          <ul className={css.meanings}>
            {stats.map((stat) => (
              <li key={stat}>
                <b>{t(`stat.${stat}`)}.</b> {t(`meaning.${stat}`)}{" "}
                <a href={`/rules/battles#${RULES[stat]}`} target="_blank" rel="noreferrer">
                  {RULES[stat]}
                </a>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}
