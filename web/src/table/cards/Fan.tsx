import type { CSSProperties } from "react";
import type { Face } from "../../api/client";
import css from "./Fan.module.css";
import type { CardComponent } from "./faces";

interface Props {
  backdrop: string;
  faces: Face[];
  Card: CardComponent;
}

/** A card game's cover on the home page: some cards in a fan, before a landscape. */
export function Fan({ backdrop, faces, Card }: Props) {
  return (
    <>
      <img className={css.backdrop} src={backdrop} alt="" />
      <div className={css.fan} aria-hidden="true">
        {faces.map((face, place) => {
          const offset = place - (faces.length - 1) / 2;
          const style = { "--offset": offset, zIndex: faces.length - Math.floor(Math.abs(offset)) };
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
