import { useTranslation } from "react-i18next";
import { useLoaded } from "../api/useLoaded";
import { Link } from "../browser/router";
import { loadGame } from "../games/registry";
import { Rulebook } from "../table/panels/Rulebook";
import { ErrorPage, Loading } from "../ui/ErrorPage";
import css from "./RulesPage.module.css";

export function RulesPage({ game }: { game: string }) {
  const { t } = useTranslation();
  const { value, error } = useLoaded(loadGame, game);
  if (error) return <ErrorPage text={error.message} />;
  if (!value) return <Loading />;
  return (
    <main className={css.page}>
      <nav>
        <Link href="/">{t("menu.home")}</Link>
        <Link href={`/learn/${game}`}>{t("school.all")}</Link>
      </nav>
      <Rulebook game={game} asked={new URLSearchParams(location.search).get("q") ?? ""} />
    </main>
  );
}
