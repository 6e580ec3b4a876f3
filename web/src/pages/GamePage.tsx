import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { messageOf } from "../api/client";
import { gameQuery } from "../games/registry";
import { ErrorPage, Loading } from "../ui/ErrorPage";

/** A page that a game brings with it. */
export default function GamePage({ game, name }: { game: string; name: string }) {
  const { t } = useTranslation();
  const { data: module, error } = useQuery(gameQuery(game));
  if (error) return <ErrorPage text={messageOf(error)} />;
  if (!module) return <Loading />;
  return module.Pages ? (
    <module.Pages name={name} />
  ) : (
    <ErrorPage text={t("error.no_page")} lasting />
  );
}
