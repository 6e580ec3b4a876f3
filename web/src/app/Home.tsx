import { useTranslation } from "react-i18next";
import { loadGame } from "../games";
import { EMBLEMS } from "../games/emblems";
import { call, type Schemas } from "./api";
import { Choice } from "./Choice";
import { GameBox } from "./GameBox";
import css from "./Home.module.css";
import { Icon } from "./Icon";
import { LANGUAGES, language, switchTo } from "./language";
import { Loading, Notice } from "./Notice";
import { Link } from "./router";
import { Stored, useStored } from "./stored";
import { Unfinished } from "./Unfinished";
import { useLoaded } from "./useLoaded";

const lastOpened = new Stored("home", { game: "" });

const other = language === "en" ? "ru" : "en";

const loadShelf = () => call<Schemas["GameInfo"][]>("/games");

/** A game's own code and art are fetched only when its box is opened. */
function OpenBox({ info }: { info: Schemas["GameInfo"] }) {
  const { value: module, error } = useLoaded(loadGame, info.id);
  if (error) return <p role="alert">{error.message}</p>;
  return module ? <GameBox info={info} module={module} /> : null;
}

export function Home() {
  const { t } = useTranslation();
  const { value: shelf, error } = useLoaded(loadShelf, "");
  const { game } = useStored(lastOpened);
  const open = shelf?.find(({ id }) => id === game) ?? shelf?.[0];
  if (error) return <Notice text={error.message} />;
  if (!shelf || !open) return <Loading />;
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
          options={shelf.map(({ id }) => ({
            value: id,
            label: (
              <>
                <Icon outline={EMBLEMS[id] ?? ""} /> {t(`game.${id}`)}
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
