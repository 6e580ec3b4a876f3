import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStored } from "../../../../browser/stored";
import { language } from "../../../../i18n/language";
import { NameField } from "../Inputs";
import { renamed, shownName } from "../lines";
import css from "./Sidebar.module.css";
import type { Draft } from "./useDraft";

interface Props {
  draft: Draft;
  /** What stays in sight under the name. */
  head?: ReactNode;
  children: ReactNode;
  foot: ReactNode;
}

/** The panel beside the work: its name, how safe it is, and what it comes to. */
export function Sidebar({ draft, head, children, foot }: Props) {
  const { t } = useTranslation("battles");
  const { store, text } = draft;
  const { saved } = useStored(store);
  return (
    <aside id="ledger" className={css.sidebar} aria-label={t(`${store.subject}.ledger`)}>
      <header>
        <NameField
          subject={store.subject}
          value={shownName(draft.lines, language)}
          disabled={draft.unread}
          onChange={(name) => draft.edit((lines) => renamed(lines, name), "name")}
        />
        {store.atRisk ? (
          <p role="alert">{t("room.at_risk")}</p>
        ) : (
          <small>{t(saved.includes(text) ? "room.saved" : "room.unsaved")}</small>
        )}
        {head}
      </header>
      <div className={css.body}>{children}</div>
      <footer>{foot}</footer>
    </aside>
  );
}
