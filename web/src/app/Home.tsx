import { useTranslation } from "react-i18next";
import { loadGame } from "../games";
import { call, type Schemas } from "./api";
import { GameBox } from "./GameBox";
import css from "./Home.module.css";
import { Loading, Notice } from "./Notice";
import { Unfinished } from "./Unfinished";
import { useLoaded } from "./useLoaded";

async function loadShelf() {
  const games = await call<Schemas["GameInfo"][]>("/games");
  return Promise.all(games.map(async (info) => ({ info, module: await loadGame(info.id) })));
}

export function Home() {
  const { t } = useTranslation();
  const { value: shelf, error } = useLoaded(loadShelf, "");
  if (error) return <Notice text={error.message} />;
  if (!shelf) return <Loading />;
  return (
    <div className={css.home}>
      <header>
        <h1>{t("name")}</h1>
        <p>{t("home.tagline")}</p>
      </header>
      <main>
        <Unfinished />
        {shelf.map(({ info, module }) => (
          <GameBox key={info.id} info={info} module={module} />
        ))}
      </main>
      <footer>
        <p>{t("home.unofficial")}</p>
        <p>{t("home.credits")}</p>
      </footer>
    </div>
  );
}
