import shells from "icon:ball-pyramid";
import supply from "icon:fairy-wand";
import hospital from "icon:health-normal";
import prisoners from "icon:manacles";
import damage from "icon:scales";
import omen from "icon:walking-boot";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import { localize } from "../../../i18n/glossary";
import { useTable } from "../../../table/context";
import { Icon } from "../../../ui/Icon";
import { basePoints, plasticOf } from "../art/palette";
import { LOOKS } from "../art/symbols";
import { useControls } from "../controls/context";
import { isFit, type Piece } from "../view";
import css from "./SidePanel.module.css";

/** One army: who commands it, who is left in it, and what it holds. */
export function SidePanel({ seat }: { seat: number }) {
  const { t } = useTranslation("battles");
  const { nameOf } = useTable();
  const { view } = useControls();
  const side = view.sides[seat];
  const own = view.pieces.filter((piece) => piece.seat === seat);
  const warriors = own.filter(({ kind }) => kind === "warrior");
  const fit = warriors.filter(isFit);
  const wounded = own.filter(({ status }) => status === "wounded");
  const captives = view.pieces.filter(({ captor }) => captor === seat);
  const choices = own.reduce((sum, gun) => sum + gun.shells + gun.salvage, 0);
  const { body, pale } = plasticOf(seat);

  function tally(name: string, outline: string, count: number, who: Piece[] = []) {
    const label = t(`tally.${name}`, { count });
    return (
      <li
        title={[label, ...who.map((piece) => localize(piece.name))].join("\n")}
        data-none={count === 0}
      >
        <span role="img" aria-label={label}>
          <Icon outline={outline} /> {count}
        </span>
      </li>
    );
  }

  return (
    <section
      className={css.side}
      style={{ "--side": body, "--pale": pale } as CSSProperties}
      aria-label={t("side.label", { player: nameOf(seat), army: t(`army.${seat}`) })}
      data-active={(view.phase === "deployment" ? view.asking?.seat : view.active) === seat}
      data-out={side?.out}
    >
      <h2>
        <svg viewBox="-16 -16 32 32" width="0.9em" aria-hidden="true">
          <polygon points={basePoints(seat, 10)} fill={body} stroke="#fff" strokeWidth={2} />
        </svg>{" "}
        {nameOf(seat)}
      </h2>
      <b>{side?.out ? t("side.out") : t("side.warriors", { count: fit.length })}</b>
      {side?.name && <small>{localize(side.name)}</small>}
      <div className={css.roll} aria-hidden="true">
        {warriors.map((piece) => (
          <span key={piece.id} title={localize(piece.name)} data-status={piece.status}>
            <Icon outline={LOOKS[piece.look] ?? ""} />
          </span>
        ))}
      </div>
      <ul>
        {view.counts_shells && tally("shells", shells, choices)}
        {view.has_hospital && tally("hospital", hospital, wounded.length, wounded)}
        {view.rules === "classic" && tally("prisoners", prisoners, captives.length, captives)}
        {(view.rules === "tradition" || view.terms) &&
          tally("supply", supply, side?.supply_size ?? 0)}
        {view.terms?.task === "damage" && tally("damage", damage, side?.damage ?? 0)}
        {Boolean(side?.omen) && tally("omen", omen, side?.omen ?? 0)}
      </ul>
    </section>
  );
}
