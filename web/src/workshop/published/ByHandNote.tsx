import { useTranslation } from "react-i18next";
import { localize } from "../../i18n/glossary";
import css from "./Published.module.css";

/** Before a game: which cards of a deck its player must carry out. */
export function ByHandNote({ names }: { names: string[] }) {
  const { t } = useTranslation();
  return (
    <details className={css.ask}>
      <summary>{t("by_hand.cards", { names: names.map((n) => localize(n)).join(", ") })}</summary>
      <p>{t("by_hand.about")}</p>
    </details>
  );
}
