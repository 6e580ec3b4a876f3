import candle from "icon:candle-light";
import { useTranslation } from "react-i18next";
import { Link } from "../browser/router";
import { Button } from "./Button";
import css from "./ErrorPage.module.css";
import { Icon } from "./Icon";

/** Why a page cannot be shown. Where that is `lasting`, trying again is not offered. */
export function ErrorPage({ text, lasting = false }: { text: string; lasting?: boolean }) {
  const { t } = useTranslation();
  return (
    <main className={css.notice}>
      <Icon outline={candle} />
      <p role="alert">{text}</p>
      {!lasting && <Button onClick={() => location.reload()}>{t("error.retry")}</Button>}
      <Link href="/">{t("menu.home")}</Link>
    </main>
  );
}

export function Loading() {
  const { t } = useTranslation();
  return (
    <main className={css.notice} data-loading>
      <Icon outline={candle} />
      <p role="status">{t("loading")}</p>
    </main>
  );
}
