import { useTranslation } from "react-i18next";
import { Button } from "../../../../ui/Button";
import { NumberField } from "../Inputs";
import page from "../Page.module.css";
import type { LayoutReport } from "../server";
import css from "./Editor.module.css";
import { type Feature, GRID, type Point, sizeOf, turned } from "./features";

const MEASURES = ["east", "north", "across", "along"];

interface Props {
  feature: Feature;
  table: Point;
  /** It is a flight of stairs that leads nowhere. */
  blind: boolean;
  onChange(feature: Feature, gesture?: string): void;
  onRemove(feature: Feature): void;
}

/** The piece that is picked, in millimetres. */
export function Inspector({ feature, table, blind, onChange, onRemove }: Props) {
  const { t } = useTranslation("battles");
  const { kind, rect, height, rises } = feature;
  const numbers = [rect[0], rect[1], ...sizeOf(rect)];

  function set(place: number, value: number) {
    const [x = 0, y = 0, across = 0, along = 0] = numbers.with(place, value);
    onChange({ ...feature, rect: [x, y, x + across, y + along] }, "typing");
  }

  return (
    <section className={css.inspector} aria-label={t("fields.picked")}>
      <h2 className={page.caption}>
        {t(`feature.${kind}`)} {rises && t(`fields.rises.${rises}`, { defaultValue: "" })}
      </h2>
      <div className={css.numbers}>
        {MEASURES.map((name, place) => (
          <NumberField
            key={name}
            label={t(`fields.${name}`)}
            step={GRID}
            value={numbers[place] ?? 0}
            onChange={(value) => set(place, value)}
          />
        ))}
      </div>
      <div className={css.numbers}>
        {height > 0 && (
          <NumberField
            label={t("fields.height")}
            step={GRID}
            value={height}
            onChange={(value) => onChange({ ...feature, height: value || height }, "typing")}
          />
        )}
        <Button onClick={() => onChange(turned(feature, table))}>{t("fields.turn")}</Button>
        <Button onClick={() => onRemove(feature)}>{t("fields.remove")}</Button>
      </div>
      <p data-alarm={blind}>{t(blind ? "fields.blind" : `feature.${kind}.about`)}</p>
    </section>
  );
}

/** What the fortifications would cost, in a battle where they are paid for. */
export function Prices({ report: { works } }: { report: LayoutReport }) {
  const { t } = useTranslation("battles");
  return (
    <section className={css.prices} aria-label={t("fields.prices")}>
      <h2 className={page.caption}>{t("fields.prices")}</h2>
      {works.length === 0 && <p>{t("fields.no_works")}</p>}
      {works.map(({ seat, rect, size, price }) => {
        const [length, width, height] = size.map((mm) => mm / 10);
        return (
          <div key={`${rect}`} data-seat={seat}>
            <span>
              {t(`fields.owner.${seat}`)}{" "}
              <small>{t("sheet.size", { length, width, height })}</small>
            </span>
            <b>{t("armies.points", { count: price })}</b>
          </div>
        );
      })}
      <p>{t("fields.price_rule")}</p>
    </section>
  );
}
