import { useTranslation } from "react-i18next";
import { local } from "../../../app/glossary";
import { useControls } from "../controls/context";
import { type Piece, statesOf } from "../view";
import { Badge } from "./Chip";
import css from "./Facts.module.css";

/** What a piece's sheet says, and the state that it is in. */
export function Facts({ piece }: { piece: Piece }) {
  const { t } = useTranslation("battles");
  const { view } = useControls();
  const { kind, weapon, reach } = piece;
  const facts = [
    kind === "warrior"
      ? t(piece.rank ? `rank.${piece.rank}` : `arms.${piece.arms}`)
      : t(`look.${piece.look}`),
    kind !== "gun" && view.rules !== "classic" && t("fact.melee", { count: piece.melee }),
    piece.army && t("fact.manoeuvre", { count: piece.manoeuvre }),
    piece.serves.length > 0 &&
      t("fact.serves", { guns: piece.serves.map((gun) => t(`gun.${gun}`)).join(", ") }),
    view.terms && kind === "gun" && t("fact.crew", { count: piece.crew }),
    view.terms && weapon && t("unit.points", { count: piece.points }),
    ...statesOf(piece, view).map((state) => t(`state.${state}`)),
    weapon && t("fact.range", { cm: Math.round(weapon.range / 10) }),
    kind === "machine" && t("fact.hits", { count: piece.most_hits - piece.hits }),
    kind === "gun" && view.counts_shells && t("tally.shells", { count: piece.shells }),
    piece.salvage > 0 && t("fact.salvage", { count: piece.salvage }),
    piece.jammed && t("fact.jammed"),
    piece.status === "posted" && t("fact.prisoner"),
    reach > 0 && t("fact.reach", { cm: Math.floor(reach / 10) }),
  ];
  return (
    <div className={css.facts}>
      <Badge piece={piece} />
      <p>
        <b>{local(piece.name)}</b>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </p>
    </div>
  );
}
