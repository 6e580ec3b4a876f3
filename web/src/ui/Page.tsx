import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "../browser/router";
import css from "./Page.module.css";

/** A sheet of paper on the table, with the way home above it. */
export function Page({ title, children }: { title: string; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <div className={css.page}>
      <Link href="/">{t("name")}</Link>
      <main>
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}

export function Alert({ text }: { text: string }) {
  if (!text) return null;
  return (
    <p role="alert" className={css.alarm}>
      {text}
    </p>
  );
}
