import { Icon } from "../../../ui/Icon";
import { useGameTranslation } from "../../context";

interface Props {
  /** Its phrase is `zone.NAME`. */
  name: string;
  outline: string;
  count: number;
  onClick?(): void;
}

/** How many of something a player has. Its parent styles it. */
export function Counter({ name, outline, count, onClick }: Props) {
  const { t } = useGameTranslation();
  const label = t(`zone.${name}`, { count });
  const inside = (
    <>
      <Icon outline={outline} /> {count}
    </>
  );
  return onClick ? (
    <button type="button" aria-label={label} title={label} onClick={onClick}>
      {inside}
    </button>
  ) : (
    <span role="img" aria-label={label} title={label} data-kind={name} data-some={count > 0}>
      {inside}
    </span>
  );
}
