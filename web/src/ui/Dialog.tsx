import { type ReactNode, useEffect, useId, useRef } from "react";
import { useTranslation } from "react-i18next";
import { isSecondTap } from "../browser/secondTap";
import css from "./Dialog.module.css";

interface Props {
  title: string;
  children: ReactNode;
  /** With none, the dialog must be answered. */
  onClose?: () => void;
  look?: "wide" | "grand" | "opaque";
}

export function Dialog({ title, children, onClose, look }: Props) {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={css.dialog}
      data-look={look}
      aria-labelledby={heading}
      closedby={onClose ? "any" : "none"}
      onCancel={(event) => isSecondTap() && event.preventDefault()}
      onClose={() => (onClose ? onClose() : dialog.current?.showModal())}
    >
      <h2 id={heading}>{title}</h2>
      {onClose && (
        <button type="button" className={css.close} aria-label={t("close")} onClick={onClose}>
          ×
        </button>
      )}
      {children}
    </dialog>
  );
}

export function Buttons({ children }: { children: ReactNode }) {
  return <div className={css.buttons}>{children}</div>;
}
