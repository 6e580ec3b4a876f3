import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import css from "./Toast.module.css";

interface Props {
  text: string;
  onClose?(): void;
  /** The buttons that answer it. */
  children?: ReactNode;
}

/** News or a question that does not stop play, since a clock may be running. */
export function Toast({ text, onClose, children }: Props) {
  const { t } = useTranslation();
  return (
    <aside className={css.toast} aria-label={text}>
      <p role="alert">{text}</p>
      {children}
      {onClose && (
        <button type="button" className={css.close} aria-label={t("close")} onClick={onClose}>
          ×
        </button>
      )}
    </aside>
  );
}
