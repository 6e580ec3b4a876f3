import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import type { Schemas } from "../../api/client";
import { messageOf } from "../../api/client";
import { gamesQuery } from "../../api/queries";
import { Link } from "../../browser/router";
import { Stored, useStored } from "../../browser/stored";
import { emblemOf } from "../../games/emblems";
import { gameQuery, hasOwnTable } from "../../games/registry";
import { LANGUAGES, language, switchTo } from "../../i18n/language";
import { Choice } from "../../ui/Choice";
import { ErrorPage, Loading } from "../../ui/ErrorPage";
import { Icon } from "../../ui/Icon";
import { GameBox } from "./GameBox";
import css from "./Home.module.css";
import { Unfinished } from "./Unfinished";

const lastOpened = new Stored("home", { game: "" });

const other = language === "en" ? "ru" : "en";

/** A game's own code and art are fetched only when its box is opened. */
function OpenBox({ info }: { info: Schemas["GameInfo"] }) {
  const { data: module, error } = useQuery(gameQuery(info.id));
  if (error) return <p role="alert">{messageOf(error)}</p>;
  return module ? <GameBox info={info} module={module} /> : null;
}

/** The page knows the names of its own games, and any other's comes with its phrases. */
function PlainTitle({ id }: { id: string }) {
  const { t } = useTranslation();
  return useQuery(gameQuery(id)).data ? t(`game.${id}`) : id;
}

export function Home() {
  const { t } = useTranslation();
  const { data: games, error } = useQuery(gamesQuery);
  const { game } = useStored(lastOpened);
  const open = games?.find(({ id }) => id === game) ?? games?.[0];
  if (error) return <ErrorPage text={messageOf(error)} />;
  if (!games || !open) return <Loading />;
  return (
    <div className={css.home}>
      <header>
        <h1>{t("name")}</h1>
        <p>{t("home.tagline")}</p>
        <nav>
          <Link href={`/workshop/${open.id}`}>{t("home.workshop")}</Link>
          <Link href="/games">{t("games.title")}</Link>
          <button type="button" lang={other} onClick={() => switchTo(other)}>
            {LANGUAGES[other]}
          </button>
        </nav>
      </header>
      <main>
        <Unfinished />
        <Choice
          look="tabs"
          label={t("home.games")}
          value={open.id}
          options={games.map(({ id }) => ({
            value: id,
            label: (
              <>
                <Icon outline={emblemOf(id)} />{" "}
                {hasOwnTable(id) ? t(`game.${id}`) : <PlainTitle id={id} />}
              </>
            ),
          }))}
          onChange={(game) => lastOpened.update(() => ({ game }))}
        />
        <OpenBox key={open.id} info={open} />
      </main>
      <footer>
        <p>{t("home.unofficial")}</p>
        <p>
          {t("home.credits")} <a href="/notices.txt">{t("home.notices")}</a>
        </p>
      </footer>
    </div>
  );
}
