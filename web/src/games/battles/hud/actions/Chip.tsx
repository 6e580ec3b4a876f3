import type { ComponentProps, CSSProperties, ReactNode } from "react";
import { Icon } from "../../../../ui/Icon";
import { plasticOf, trimOf } from "../../art/palette";
import { LOOKS } from "../../art/symbols";
import type { Piece } from "../../view";
import css from "./Chip.module.css";

/** A piece's emblem, in its side's plastic and its squad's trim. */
export function Badge({ piece }: { piece: Piece }) {
  const { body, dark } = plasticOf(piece.seat);
  const style = { "--side": body, "--trim": piece.kind === "warrior" ? trimOf(piece) : dark };
  return (
    <span className={css.badge} style={style as CSSProperties}>
      <Icon outline={LOOKS[piece.look] ?? ""} />
    </span>
  );
}

type Props = ComponentProps<"button"> & { piece?: Piece; label: string; note?: ReactNode };

/** A button of the tray. */
export function Chip({ piece, label, note, ...rest }: Props) {
  return (
    <button type="button" className={css.chip} data-live {...rest}>
      {piece && <Badge piece={piece} />}
      <span>
        <b>{label}</b> <small>{note}</small>
      </span>
    </button>
  );
}
