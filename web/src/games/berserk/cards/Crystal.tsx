import css from "./Crystal.module.css";

interface Props {
  metal: "gold" | "silver";
  /** Written on it. */
  value?: number;
  spent?: boolean;
}

/** A crystal as tall as the text round it. */
export function Crystal({ metal, value, spent }: Props) {
  return (
    <span className={css.crystal} data-metal={metal} data-spent={spent}>
      {value !== undefined && <span>{value}</span>}
    </span>
  );
}
