import battle from "icon:crossed-swords";
import armies from "icon:rally-the-troops";
import fields from "icon:treasure-map";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "../../../browser/router";
import { Icon } from "../../../ui/Icon";
import css from "./Page.module.css";

const EMBLEMS = { muster: battle, armies, fields };

interface Props {
  name: keyof typeof EMBLEMS;
  tools?: ReactNode;
  /** The server has yet to answer for what is shown. */
  busy: boolean;
  children: ReactNode;
}

export function Page({ name, tools, busy, children }: Props) {
  const { t } = useTranslation("battles");
  return (
    <div className={css.page}>
      <header>
        <h1>
          <Link href="/" title={t("menu.home")}>
            {t("game.battles")}
          </Link>
        </h1>
        <nav>
          {Object.entries(EMBLEMS).map(([page, emblem]) => (
            <Link key={page} href={`/battles/${page}`} aria-current={page === name && "page"}>
              <Icon outline={emblem} /> {t(`${page}.title`)}
            </Link>
          ))}
        </nav>
        {tools ?? <Link href="/rules/battles">{t("home.rules")}</Link>}
      </header>
      <main data-page={name} data-busy={busy}>
        {children}
      </main>
    </div>
  );
}
