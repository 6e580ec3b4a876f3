import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Action } from "../../app/api";
import { Button } from "../../app/Button";
import { startsWith } from "../../table/actions";
import { useTable } from "../../table/context";
import { useControls } from "./controls";
import css from "./Prompt.module.css";
import { findPiece } from "./view";

/** The line across the table that says what is being asked, with the buttons that answer. */
export function Prompt() {
  const { t } = useTranslation("heroes");
  const table = useTable();
  const { view, aiming, question } = useControls();
  const { state, say, nameOf, hotSeat, log } = table;
  const { asking } = view;
  const trouble = table.connected ? table.failure : t("table.reconnecting");
  const alarm = trouble || (aiming.refusal && say(aiming.refusal));

  function line(): string {
    const latest = log.findLast((event) => !table.module.stage(event).quiet);
    if (table.playing && latest) return say({ ...latest, key: `event.${latest.key}` });
    if (!asking) return t("table.over");
    const player = nameOf(asking.seat);
    if (!question) return table.mine.includes(asking.seat) ? "" : t("table.deciding", { player });
    const held = aiming.grip?.prefix ?? aiming.chosen;
    const prompt = held ? heldLine(held) : say(asking.prompt);
    return hotSeat ? t("table.asked", { player, prompt }) : prompt;
  }

  function heldLine([verb, subject, number]: Action): string {
    const card = findPiece(view, subject)?.card ?? String(subject);
    const text = verb === "use" ? table.faceOf(card)?.abilities[Number(number)] : "";
    if (aiming.targets.size === 0) return t(`held.${verb}`, { card, text });
    const target = findPiece(view, aiming.aimed)?.card;
    return t(`${target ? "aimed" : "aim"}.${verb}`, { card, text, target });
  }

  return (
    <div className={css.prompt} data-asked={question !== undefined}>
      <p aria-live={table.playing ? "off" : "polite"} data-alarm={Boolean(alarm)}>
        {alarm || line()}
      </p>
      <div className={css.buttons}>
        {state.result && <Answer onClick={table.showResult}>{t("table.show_result")}</Answer>}
        {question && <Answers />}
      </div>
    </div>
  );
}

function Answers() {
  const { t } = useTranslation("heroes");
  const { actions, send, passUntilMyTurn } = useTable();
  const { view, aiming, question, reveals, confirmReveals } = useControls();
  const { chosen, grip } = aiming;
  const seat = view.asking?.seat ?? 0;
  if (grip || chosen) {
    return (
      <>
        <Deeds />
        <Answer tone="plain" onClick={aiming.release}>
          {t("cancel")}
        </Answer>
        {chosen && (
          <Answer tone={chosen[0] === "attack" ? "red" : "gold"} onClick={() => send(chosen)}>
            {t(`confirm.${chosen[0]}`)}
          </Answer>
        )}
      </>
    );
  }
  switch (question) {
    case "main":
      return (
        <Answer urgent={actions.length === 1} onClick={() => send(["end"])}>
          {t("do.end")}
        </Answer>
      );
    case "defend":
      return <Answer onClick={() => send(["allow"])}>{t("do.allow")}</Answer>;
    case "reveal":
      return (
        <Answer onClick={confirmReveals}>
          {reveals.length ? t("confirm.reveal", { count: reveals.length }) : t("do.stay_hidden")}
        </Answer>
      );
    case "ambush":
      return (
        <>
          {seat !== view.active && (
            <Answer tone="plain" onClick={() => passUntilMyTurn(seat)}>
              {t("confirm.doze")}
            </Answer>
          )}
          <Answer onClick={() => send(["pass"])}>{t("do.pass")}</Answer>
        </>
      );
  }
  return null;
}

/** A piece that can do several things offers each, and says why any is out of reach. */
function Deeds() {
  const { t } = useTranslation("heroes");
  const { say } = useTable();
  const { view, aiming } = useControls();
  const { grip } = aiming;
  const deeds = findPiece(view, grip?.prefix[1])?.deeds ?? [];
  if (!grip || deeds.length < 2 || aiming.aimed !== undefined) return null;
  const powers = deeds.filter(({ action }) => action[0] === "use");
  return deeds.map((deed) => (
    <Button
      key={deed.action.join()}
      data-deed={deed.action.join()}
      data-live={!deed.refusal}
      aria-pressed={startsWith(grip.prefix, deed.action)}
      aria-disabled={deed.refusal !== null}
      title={deed.refusal ? say(deed.refusal) : undefined}
      onClick={() =>
        deed.refusal ? aiming.refuse(deed.refusal) : aiming.take({ ...grip, prefix: deed.action })
      }
    >
      {powers.length > 1 && powers.includes(deed)
        ? t("deed.numbered", { number: powers.indexOf(deed) + 1 })
        : t(`deed.${deed.action[0]}`)}
    </Button>
  ));
}

interface AnswerProps {
  tone?: "plain" | "gold" | "red";
  urgent?: boolean;
  onClick(): void;
  children: ReactNode;
}

function Answer({ tone = "gold", urgent, ...rest }: AnswerProps) {
  return <Button tone={tone} data-live data-urgent={urgent} {...rest} />;
}
