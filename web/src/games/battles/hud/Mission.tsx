import { useState } from "react";
import { useTranslation } from "react-i18next";
import { localize } from "../../../i18n/glossary";
import { useTable } from "../../../table/context";
import { Countdown } from "../../../table/panels/Countdown";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { TASKS } from "../art/symbols";
import { useControls } from "../controls/context";
import { SWITCHES, type Terms } from "../view";
import css from "./Mission.module.css";

/** How this battle is won. It opens on all of the terms. */
export function Mission({ terms }: { terms: Terms }) {
  const { t } = useTranslation("battles");
  const { time, connected, mine } = useTable();
  const { view } = useControls();
  const [open, setOpen] = useState(false);
  const seat = mine.length === 1 ? mine[0] : (view.asking?.seat ?? 0);
  const name = terms.name || t(`victory.${terms.victory}`);
  const task = terms.task === "line" ? `line.${seat}` : terms.minutes ? "time" : terms.task;
  const rules = SWITCHES.filter((rule) => terms[rule]).map((rule) => t(`switch.${rule}`));
  return (
    <>
      <button type="button" className={css.mission} onClick={() => setOpen(true)}>
        <Icon outline={TASKS[terms.task] ?? ""} />
        <span>
          <b>{localize(name)}</b> <small>{t(`task.${task}`, { count: terms.turns })}</small>
        </span>
        {time && time.seconds_left !== null && (
          <Countdown
            seconds={time.seconds_left}
            since={time.time_runs && connected ? time.at : undefined}
          />
        )}
      </button>
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <p>{localize(terms.about) || t(`victory.${terms.victory}.about`)}</p>
          <p>{t("terms.budget", { budget: terms.budget, count: terms.dice })}</p>
          <p>{t("terms.rules", { rules: rules.join(", "), count: rules.length })}</p>
          {view.rules === "empire" && <p>{t("terms.reconstruction")}</p>}
        </Dialog>
      )}
    </>
  );
}
