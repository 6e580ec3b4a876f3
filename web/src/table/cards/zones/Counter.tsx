import { Icon } from "../../../ui/Icon";
import { useGameTranslation } from "../../context";
import css from "./Pile.module.css";

interface Props {
  /** Its phrase is `zone.NAME`. */
  name: string;
  outline: string;
  count: number;
  onClick?(): void;
  /** It glows, as there is a move to be made behind it. */
  live?: boolean;
}

/** How many of something a player has. Its parent styles it. */
export function Counter({ name, outline, count, onClick, live }: Props) {
  const { t } = useGameTranslation();
  const label = t(`zone.${name}`, { count });
  const inside = (
    <>
      <Icon outline={outline} /> {count}
    </>
  );
  return onClick ? (
    <button
      type="button"
      className={live ? css.live : undefined}
      data-live={live}
      data-kind={name}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {inside}
    </button>
  ) : (
    <span role="img" aria-label={label} title={label} data-kind={name} data-some={count > 0}>
      {inside}
    </span>
  );
}
