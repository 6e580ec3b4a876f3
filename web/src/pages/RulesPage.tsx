import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { messageOf } from "../api/client";
import { Link } from "../browser/router";
import { gameQuery } from "../games/registry";
import { Rulebook } from "../table/panels/Rulebook";
import { ErrorPage, Loading } from "../ui/ErrorPage";
import css from "./RulesPage.module.css";

export default function RulesPage({ game }: { game: string }) {
  const { t } = useTranslation();
  const { data: module, error } = useQuery(gameQuery(game));
  if (error) return <ErrorPage text={messageOf(error)} />;
  if (!module) return <Loading />;
  return (
    <main className={css.page}>
      <nav>
        <Link href="/">{t("menu.home")}</Link>
        {!module.plain && <Link href={`/learn/${game}`}>{t("school.all")}</Link>}
      </nav>
      <Rulebook game={game} asked={new URLSearchParams(location.search).get("q") ?? ""} />
    </main>
  );
}
