import { language } from "../../i18n/language";
import { usePhrases } from "../context";
import type { Row } from "../workspace";
import css from "./Editor.module.css";

/** A keyword's row, which takes a card's room but is not drawn as one. */
export function KeywordNote({ row: { name, name_ru, text } }: { row: Row }) {
  const t = usePhrases();
  return (
    <span className={css.keyword}>
      <small>{t("type.keyword")}</small>
      <b>{(language === "ru" && name_ru) || name || "…"}</b>
      <span>{text}</span>
    </span>
  );
}
