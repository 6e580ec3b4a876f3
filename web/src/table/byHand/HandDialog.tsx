import { useEffect, useRef, useState } from "react";
import type { Face, Schemas } from "../../api/client";
import { localize } from "../../i18n/glossary";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { Stepper } from "../cards/input/Stepper";
import { useGameTranslation, useTable } from "../context";
import css from "./ByHand.module.css";
import { Contest, GoOn } from "./HandAnswers";
import { byHandIn } from "./pauses";

const NUMBERS = ["number", "change"];

/** The parts of an act by hand that nothing on the table stands for, under the text to be done. */
export function HandDialog() {
  const { t } = useGameTranslation();
  const { byHand, state, say, faceOf } = useTable();
  const { draft, touching, paused, contestable } = byHand;
  if (!draft || touching) return null;
  const { asked, options, chosen } = draft;
  const atStart = chosen.length === 0;
  const names = [
    ...(byHandIn(state.view)?.moments.map(({ card }) => card) ?? []),
    ...chosen.flatMap(({ label }) => label.values.card ?? []),
  ];
  const faces = [...new Set(names)].flatMap((name) => faceOf(String(name)) ?? []);
  const prompt = paused && atStart && state.view?.asking?.prompt;
  const trail = chosen.slice(1).map(({ label }) => say(label));
  const close = paused ? byHand.touchACard : byHand.cancel;

  return (
    <Dialog title={trail.join(" › ") || t("hand.begin")} onClose={close}>
      <Texts faces={faces} />
      <p>{prompt ? say(prompt) : t(`by_hand.ask.${asked}`)}</p>
      <Options key={trail.join()} asked={asked} options={options} />
      <Buttons>
        {atStart && contestable && <Contest />}
        {!atStart && <Button onClick={byHand.back}>{t("hand.back")}</Button>}
        {atStart && paused ? <GoOn /> : <Button onClick={close}>{t("cancel")}</Button>}
      </Buttons>
    </Dialog>
  );
}

function Texts({ faces }: { faces: Face[] }) {
  return faces
    .filter(({ enforced }) => !enforced)
    .map(({ name, unread }) => (
      <p key={name} className={css.text}>
        <b>{localize(name)}</b> {unread.join(" ")}
      </p>
    ));
}

function Options({ asked, options }: Schemas["ActMenu"]) {
  const { t } = useGameTranslation();
  const { byHand, say } = useTable();
  const [number, setNumber] = useState(1);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector<HTMLElement>("[data-first]")?.focus(), []);
  const counted = NUMBERS.includes(asked) && options.find(({ part }) => part === number);
  if (counted) {
    const numbers = options.map(({ part }) => Number(part));
    return (
      <div ref={box} className={css.number}>
        <Stepper numbers={numbers} value={number} onChange={setNumber} />
        <Button tone="gold" data-first onClick={() => byHand.choose(counted)}>
          {t(counted.last ? "hand.do" : "hand.next")}
        </Button>
      </div>
    );
  }
  return (
    <div ref={box} className={css.options}>
      {options.map((option, place) => (
        <Button
          key={option.part}
          data-first={place === 0 || undefined}
          onClick={() => byHand.choose(option)}
        >
          {say(option.label)}
        </Button>
      ))}
    </div>
  );
}
