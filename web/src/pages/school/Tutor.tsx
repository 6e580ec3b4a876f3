import restart from "icon:anticlockwise-rotation";
import list from "icon:graduate-cap";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { messageOf } from "../../api/client";
import { createTable } from "../../api/seats";
import { navigate } from "../../browser/router";
import { Bar, Tool } from "../../table/panels/Bar";
import { Button } from "../../ui/Button";
import type { Setting, Standing } from "./judge";
import css from "./School.module.css";

/** The strip under the board that says what to do, and what came of it. */
export function Tutor(props: Setting & { standing: Standing | "wrong"; again(): void }) {
  const { game, scene, course, puzzle, standing, again } = props;
  const { t } = useTranslation(game);
  const realGame = useMutation({
    mutationFn: () => createTable({ game, seats: ["me", puzzle ? "bot:medium" : "bot:easy"] }),
  });
  const place = course.indexOf(scene);
  const next = course[place + 1];
  const ended = standing === "done" || standing === "lost";
  const nextButton = useRef<HTMLButtonElement>(null);
  useEffect(() => (ended ? nextButton.current?.focus() : undefined), [ended]);

  function proceed() {
    if (standing === "lost") again();
    else if (next) navigate(`/learn/${game}/${next.id}`);
    else realGame.mutate();
  }

  const told = standing === "lost" ? `school.lost.${puzzle}` : `school.${scene.id}.${standing}`;
  const label = standing === "lost" ? "school.again" : next ? "school.next" : "school.play";
  return (
    <Bar label={t("school.tutor")} rows="tutor">
      <div className={css.tutor} data-standing={standing}>
        <h2>
          <span>{t("school.place", { place: place + 1, count: course.length })}</span>{" "}
          {t(`school.${scene.id}.title`)}
        </h2>
        <p role={standing === "wrong" ? "alert" : "status"}>
          {messageOf(realGame.error) || t(told)}
        </p>
        <div>
          {ended ? (
            <Button ref={nextButton} tone="gold" onClick={proceed}>
              {t(label)}
            </Button>
          ) : (
            <Tool label={t("school.restart")} icon={restart} onClick={again} />
          )}
          <Tool label={t("school.all")} icon={list} onClick={() => navigate(`/learn/${game}`)} />
        </div>
      </div>
    </Bar>
  );
}
