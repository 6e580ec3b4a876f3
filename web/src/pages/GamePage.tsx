import { useTranslation } from "react-i18next";
import { useLoaded } from "../api/useLoaded";
import { loadGame } from "../games/registry";
import { ErrorPage, Loading } from "../ui/ErrorPage";

/** A page that a game brings with it. */
export function GamePage({ game, name }: { game: string; name: string }) {
  const { t } = useTranslation();
  const { value: module, error } = useLoaded(loadGame, game);
  if (error) return <ErrorPage text={error.message} />;
  if (!module) return <Loading />;
  return module.Pages ? (
    <module.Pages name={name} />
  ) : (
    <ErrorPage text={t("error.no_page")} lasting />
  );
}
