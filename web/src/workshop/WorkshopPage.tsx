import i18next from "i18next";
import { call, type Schemas } from "../api/client";
import { useLoaded } from "../api/useLoaded";
import { Link } from "../browser/router";
import { useStored } from "../browser/stored";
import { loadGame } from "../games";
import { EMBLEMS } from "../games/emblems";
import { loadComplaints } from "../i18n/complaints";
import { addRussian } from "../i18n/phrases";
import { Loading, Notice } from "../ui/ErrorPage";
import { Icon } from "../ui/Icon";
import { Alarm } from "../ui/Page";
import { Cards } from "./cards/Cards";
import { type Shop, ShopContext, useWords } from "./context";
import { Decks } from "./decks/Decks";
import { Lab } from "./lab/Lab";
import en from "./locales/en.json";
import { PrintShop } from "./Print";
import { Sealed } from "./Sealed";
import { benchOf, migrateBench } from "./storage";
import { useCards } from "./useCards";
import css from "./Workshop.module.css";

i18next.addResourceBundle("en", "workshop", en);

async function load(game: string) {
  await addRussian("workshop", async () => ({
    phrases: (await import("./locales/ru.json")).default,
  }));
  const [{ Card }] = await Promise.all([loadGame(game), loadComplaints()]);
  if (!Card) return null;
  const [info] = await Promise.all([
    call<Schemas["Workshop"]>(`/workshop/${game}`),
    migrateBench(game),
  ]);
  return { Card, info };
}

export default function WorkshopPage({ game, room }: { game: string; room?: string }) {
  const t = useWords(game);
  const { value, error } = useLoaded(load, game);
  if (error) return <Notice text={error.message} />;
  if (value === undefined) return <Loading />;
  const rooms = value
    ? ["decks", "cards", ...(value.info.sealed ? ["sealed"] : []), "print", "lab"]
    : ["print", "lab"];
  const here = rooms.find((name) => name === room) ?? rooms[0];
  return (
    <div className={css.workshop}>
      <header>
        <Link href="/" className={css.home}>
          {t("name")}
        </Link>
        <h1>{t("title", { game: t(`game.${game}`) })}</h1>
        <nav className={css.games} aria-label={t("home.games")}>
          {Object.entries(EMBLEMS).map(([id, emblem]) => (
            <Link
              key={id}
              href={`/workshop/${id}/${here}`}
              title={t(`game.${id}`)}
              aria-label={t(`game.${id}`)}
              aria-current={id === game}
            >
              <Icon outline={emblem} />
            </Link>
          ))}
        </nav>
        <nav className={css.rooms} aria-label={t("rooms")}>
          {rooms.map((name) => (
            <Link key={name} href={`/workshop/${game}/${name}`} aria-current={name === here}>
              {t(`room.${name}`)}
            </Link>
          ))}
        </nav>
      </header>
      {value ? (
        <CardShop key={game} game={game} room={here} {...value} />
      ) : (
        <AnyRoom game={game} room={here} />
      )}
    </div>
  );
}

function CardShop({
  game,
  room,
  info,
  Card,
}: Pick<Shop, "game" | "info" | "Card"> & { room?: string }) {
  const t = useWords(game);
  const stored = benchOf(game);
  const bench = useStored(stored);
  const { judged, failure } = useCards(game, info.faces, bench.cards);
  if (!judged) return failure ? <Notice text={failure} /> : <Loading />;
  const change: Shop["change"] = (change) => stored.update(change);
  return (
    <ShopContext value={{ game, info, Card, bench, change, ...judged }}>
      <Alarm text={stored.unsaved ? t("unsaved") : failure} />
      {room === "decks" && <Decks />}
      {room === "cards" && <Cards />}
      {room === "sealed" && <Sealed />}
      <AnyRoom game={game} room={room} />
    </ShopContext>
  );
}

/** The rooms that a game has even if it has no set of cards. */
function AnyRoom({ game, room }: { game: string; room?: string }) {
  if (room === "print") return <PrintShop game={game} />;
  return room === "lab" ? <Lab game={game} /> : null;
}
