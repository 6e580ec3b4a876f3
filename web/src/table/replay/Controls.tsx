import hands from "icon:card-pick";
import save from "icon:cloud-download";
import bulb from "icon:light-bulb";
import next from "icon:next-button";
import pause from "icon:pause-button";
import start from "icon:play-button";
import previous from "icon:previous-button";
import fork from "icon:split-arrows";
import { useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import type { TableState } from "../../api/client";
import { download } from "../../browser/download";
import { navigate } from "../../browser/router";
import { Review } from "../coach/Review";
import { useTable } from "../context";
import { pace } from "../live/playback";
import { Bar, Tool } from "../panels/Bar";
import { readBookmark, useBookmark } from "./bookmark";
import css from "./Controls.module.css";
import { Hands } from "./Hands";
import { PlayOn } from "./PlayOn";
import { ALL, type Replay, type Viewpoint, viewpointsOf } from "./useReplay";

const PAUSE_MS = 350;

interface Props {
  /** As it stands now, and not at the step that is shown. */
  table: TableState;
  replay: Replay;
  viewpoint: Viewpoint;
  onViewpoint(viewpoint: Viewpoint): void;
}

export function Controls({ table, replay, viewpoint, onViewpoint }: Props) {
  const { t } = useTranslation();
  const { state, nameOf, isYou, module } = useTable();
  const { place, last, arrived, jump, back, forward } = replay;
  const [running, setRunning] = useState(false);
  const [branching, setBranching] = useState(false);
  const [coached, setCoached] = useState(() => readBookmark().coached);
  const [handsShown, setHandsShown] = useState(true);
  if (running && place === last) setRunning(false);
  useBookmark({ step: replay.step, viewpoint, coached }, running);

  const advance = useEffectEvent(forward);
  useEffect(() => {
    if (!running || !arrived) return;
    const timer = setTimeout(advance, PAUSE_MS * pace());
    return () => clearTimeout(timer);
  }, [running, arrived]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (document.querySelector("dialog[open], :is(input, select):focus")) return;
    if (event.key === "ArrowLeft") back();
    if (event.key === "ArrowRight") forward();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  function labelOf(each: Viewpoint): string {
    if (each === ALL) return t("review.all");
    const seat = Number(each);
    return t("review.seen_by", { player: nameOf(seat), context: isYou(seat) ? "you" : undefined });
  }

  const viewpoints = viewpointsOf(table);
  const own = table.seats.findIndex(({ mine }) => mine);
  const revealed = viewpoint === ALL && module.handOf !== undefined;
  return (
    <Bar label={t("review.open")} rows={2}>
      <div className={css.transport}>
        <Tool label={t("review.back")} icon={previous} disabled={place === 0} onClick={back} />
        <Tool
          label={t(running ? "review.pause" : "review.run")}
          icon={running ? pause : start}
          disabled={place === last}
          onClick={() => setRunning(!running)}
        />
        <Tool label={t("review.next")} icon={next} disabled={place === last} onClick={forward} />
        <input
          type="range"
          aria-label={t("review.step")}
          min={0}
          max={last}
          value={place}
          onChange={({ target }) => jump(target.valueAsNumber)}
        />
        <output>{t("review.place", { place, last })}</output>
      </div>
      <div className={css.extras}>
        {viewpoints.length > 0 && (
          <select
            aria-label={t("review.viewpoint")}
            value={viewpoint}
            onChange={({ target }) => onViewpoint(target.value)}
          >
            {viewpoints.map((each) => (
              <option key={each} value={each}>
                {labelOf(each)}
              </option>
            ))}
          </select>
        )}
        {revealed && (
          <Tool label={t("review.hands")} icon={hands} onClick={() => setHandsShown(!handsShown)} />
        )}
        {table.result ? (
          <>
            <Tool label={t("coach.review")} icon={bulb} onClick={() => setCoached(true)}>
              <span>{t("coach.review")}</span>
            </Tool>
            <Tool
              label={t("review.play_on")}
              icon={fork}
              disabled={!arrived || state.result !== null}
              onClick={() => setBranching(true)}
            >
              {t("review.play_on")}
            </Tool>
            <Tool
              label={t("review.export")}
              icon={save}
              onClick={() => download("", new URL(`/api/tables/${table.id}/replay`, location.href))}
            >
              <span>{t("review.export")}</span>
            </Tool>
          </>
        ) : (
          <Tool
            label={t("review.return")}
            icon={fork}
            onClick={() => navigate(`/table/${table.id}`)}
          >
            {t("review.return")}
          </Tool>
        )}
      </div>
      {revealed && handsShown && <Hands />}
      {coached && table.result && (
        <Review
          seat={viewpoint === ALL ? Math.max(own, 0) : Number(viewpoint)}
          onSeat={(seat) => onViewpoint(String(seat))}
          onPick={(step) => {
            replay.jumpToStep(step);
            setCoached(false);
          }}
          onClose={() => setCoached(false)}
        />
      )}
      {branching && <PlayOn onClose={() => setBranching(false)} />}
    </Bar>
  );
}
