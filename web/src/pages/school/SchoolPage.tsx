import tick from "icon:check-mark";
import { useQuery } from "@tanstack/react-query";
import { lazy } from "react";
import { useTranslation } from "react-i18next";
import { call, messageOf, type Schemas } from "../../api/client";
import { Link } from "../../browser/router";
import { useStored } from "../../browser/stored";
import { loadGame } from "../../games/registry";
import { ErrorPage, Loading } from "../../ui/ErrorPage";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import type { Scene } from "./judge";
import { progress } from "./progress";
import css from "./School.module.css";

const ScenePage = lazy(() => import("./ScenePage"));

async function load(game: string) {
  await loadGame(game);
  return call<Schemas["LessonList"]>(`/school/${game}`);
}

/** A game's lessons and puzzles, or one of them. `start` is the first lesson. */
export default function SchoolPage({ game, id }: { game: string; id?: string }) {
  const { t } = useTranslation(game);
  const { data: syllabus, error } = useQuery({
    queryKey: ["syllabus", game],
    queryFn: () => load(game),
  });
  if (error) return <ErrorPage text={messageOf(error)} />;
  if (!syllabus) return <Loading />;
  if (!id) {
    return (
      <Page title={t("school.title", { game: t(`game.${game}`) })}>
        <List game={game} title={t("school.lessons")} scenes={syllabus.lessons} />
        <List game={game} title={t("school.puzzles")} scenes={syllabus.puzzles} />
        <Link href={`/rules/${game}`}>{t("home.rules")}</Link>
      </Page>
    );
  }
  const puzzle = syllabus.puzzles.some((scene) => scene.id === id);
  const course = puzzle ? syllabus.puzzles : syllabus.lessons;
  const scene = id === "start" ? course[0] : course.find((scene) => scene.id === id);
  if (!scene) return <ErrorPage text={t("error.no_page")} lasting />;
  return <ScenePage game={game} scene={scene} course={course} puzzle={puzzle} />;
}

function List({ game, title, scenes }: { game: string; title: string; scenes: Scene[] }) {
  const { t } = useTranslation(game);
  const done = useStored(progress)[game] ?? [];
  if (scenes.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ol className={css.list}>
        {scenes.map(({ id }, place) => (
          <li key={id}>
            <Link href={`/learn/${game}/${id}`}>
              <b data-done={done.includes(id)}>
                {done.includes(id) ? <Icon outline={tick} /> : place + 1}
              </b>
              {t(`school.${id}.title`)}
              {done.includes(id) && <small>{t("school.done")}</small>}
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}
