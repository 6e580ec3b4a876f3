import { fitted } from "../../../table/cards/faces";
import css from "./Gem.module.css";

interface Props {
  kind: "cost" | "strike" | "life";
  value: number | string;
  /** Above or below nothing, as the value is better or worse than it should be. */
  better?: number;
}

/** A number in a corner of a card. Its parent sets `--gem`, the size. */
export function Gem({ kind, value, better = 0 }: Props) {
  return (
    <span className={css.gem} data-kind={kind} data-better={Math.sign(better)}>
      <span style={fitted(value)}>{value}</span>
    </span>
  );
}
