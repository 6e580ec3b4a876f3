import type { CSSProperties } from "react";
import type { Schemas } from "../../app/api";
import { asImage, landscape } from "./art";
import { Card } from "./Card";
import css from "./Cover.module.css";

const BACKDROP = asImage(landscape("the cover", "mountains", true));

/** The lid of the box: the starter heroes in a fan. */
export function Cover({ decks }: { decks: Schemas["DeckInfo"][] }) {
  const heroes = decks.flatMap(({ format, cover }) => (format === "standard" ? [cover] : []));
  return (
    <>
      <img className={css.backdrop} src={BACKDROP} alt="" />
      <div className={css.fan} aria-hidden="true">
        {heroes.map((face, place) => {
          const offset = place - (heroes.length - 1) / 2;
          const style = { "--offset": offset, zIndex: heroes.length - Math.abs(offset) };
          return (
            <div key={face.name} style={style as CSSProperties}>
              <Card face={face} />
            </div>
          );
        })}
      </div>
    </>
  );
}
