import { useQuery } from "@tanstack/react-query";
import i18next from "i18next";
import { call, messageOf, type Schemas } from "../api/client";
import { Link } from "../browser/router";
import { useStored } from "../browser/stored";
import { EMBLEMS, emblemOf } from "../games/emblems";
import { hasOwnTable, loadGameWithArt } from "../games/registry";
import { loadErrorPhrases } from "../i18n/errors";
import { addRussian } from "../i18n/phrases";
import { ErrorPage, Loading } from "../ui/ErrorPage";
import { Icon } from "../ui/Icon";
import { Alert } from "../ui/Page";
import { Cards } from "./cards/Cards";
import { usePhrases, type Workshop, WorkshopContext } from "./context";
import { Decks } from "./decks/Decks";
import { Lab } from "./lab/Lab";
import en from "./locales/en.json";
import { PrintTab } from "./Print";
import { Sealed } from "./Sealed";
import { migrateWorkspace, workspaceOf } from "./storage";
import { useCards } from "./useCards";
import css from "./Workshop.module.css";

i18next.addResourceBundle("en", "workshop", en);

async function load(game: string) {
  await addRussian("workshop", async () => ({
    phrases: (await import("./locales/ru.json")).default,
  }));
  const [{ Card }] = await Promise.all([loadGameWithArt(game), loadErrorPhrases()]);
  if (!Card) return null;
  const [info] = await Promise.all([
    call<Schemas["Workshop"]>(`/workshop/${game}`),
    migrateWorkspace(game),
  ]);
  return { Card, info };
}

export default function WorkshopPage({ game, tab }: { game: string; tab?: string }) {
  const t = usePhrases(game);
  const { data: value, error } = useQuery({
    queryKey: ["workshop", game],
    queryFn: () => load(game),
  });
  if (error) return <ErrorPage text={messageOf(error)} />;
  if (value === undefined) return <Loading />;
  const tabs = value
    ? ["decks", "cards", ...(value.info.sealed ? ["sealed"] : []), "print", "lab"]
    : [...(hasOwnTable(game) ? ["print"] : []), "lab"];
  const here = tabs.find((name) => name === tab) ?? tabs[0];
  return (
    <div className={css.workshop}>
      <header>
        <Link href="/" className={css.home}>
          {t("name")}
        </Link>
        <h1>{t("title", { game: t(`game.${game}`) })}</h1>
        <nav className={css.games} aria-label={t("home.games")}>
          {[...new Set([...Object.keys(EMBLEMS), game])].map((id) => (
            <Link
              key={id}
              href={`/workshop/${id}/${here}`}
              title={t(`game.${id}`)}
              aria-label={t(`game.${id}`)}
              aria-current={id === game}
            >
              <Icon outline={emblemOf(id)} />
            </Link>
          ))}
        </nav>
        <nav className={css.tabs} aria-label={t("rooms")}>
          {tabs.map((name) => (
            <Link key={name} href={`/workshop/${game}/${name}`} aria-current={name === here}>
              {t(`room.${name}`)}
            </Link>
          ))}
        </nav>
      </header>
      {value ? (
        <CardWorkshop key={game} game={game} tab={here} {...value} />
      ) : (
        <CommonTab game={game} tab={here} />
      )}
    </div>
  );
}

function CardWorkshop({
  game,
  tab,
  info,
  Card,
}: Pick<Workshop, "game" | "info" | "Card"> & { tab?: string }) {
  const t = usePhrases(game);
  const stored = workspaceOf(game);
  const workspace = useStored(stored);
  const { checked, failure } = useCards(game, info.faces, workspace.cards);
  if (!checked) return failure ? <ErrorPage text={failure} /> : <Loading />;
  const change: Workshop["change"] = (change) => stored.update(change);
  return (
    <WorkshopContext value={{ game, info, Card, workspace, change, ...checked }}>
      <Alert text={stored.unsaved ? t("unsaved") : failure} />
      {tab === "decks" && <Decks />}
      {tab === "cards" && <Cards />}
      {tab === "sealed" && <Sealed />}
      <CommonTab game={game} tab={tab} />
    </WorkshopContext>
  );
}

/** The tabs that a game has even if it has no set of cards. */
function CommonTab({ game, tab }: { game: string; tab?: string }) {
  if (tab === "print") return <PrintTab game={game} />;
  return tab === "lab" ? <Lab game={game} /> : null;
}
