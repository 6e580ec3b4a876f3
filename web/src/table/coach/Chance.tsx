import { useTranslation } from "react-i18next";
import css from "./Coach.module.css";

/** A chance to win, as a bar and a figure. */
export function Chance({ of }: { of: number }) {
  const { t } = useTranslation();
  return (
    <span className={css.chance}>
      <i style={{ width: `${100 * of}%` }} />
      <b>{t("coach.chance", { chance: of })}</b>
    </span>
  );
}
