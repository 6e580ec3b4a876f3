import { useTranslation } from "react-i18next";
import { loadGame } from "../games";
import { Loading, Notice } from "./Notice";
import css from "./Rules.module.css";
import { Link } from "./router";
import { useLoaded } from "./useLoaded";

async function loadRulebook(game: string): Promise<string> {
  return (await (await loadGame(game)).rulebook()).default;
}

export function Rulebook({ game }: { game: string }) {
  const { value, error } = useLoaded(loadRulebook, game);
  if (error) return <p role="alert">{error.message}</p>;
  // biome-ignore lint/security/noDangerouslySetInnerHtml: our own rulebook, rendered at build time
  return <article className={css.book} dangerouslySetInnerHTML={{ __html: value ?? "" }} />;
}

export function RulesPage({ game }: { game: string }) {
  const { t } = useTranslation();
  const { value, error } = useLoaded(loadGame, game);
  if (error) return <Notice text={error.message} />;
  if (!value) return <Loading />;
  return (
    <main className={css.page}>
      <Link href="/">{t("menu.home")}</Link>
      <Rulebook game={game} />
    </main>
  );
}
