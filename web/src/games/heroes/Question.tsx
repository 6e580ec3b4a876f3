import swap from "icon:cycle";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../app/Button";
import { Buttons } from "../../app/Dialog";
import { Icon } from "../../app/Icon";
import { useTable } from "../../table/context";
import { Card } from "./Card";
import { toggled, useControls } from "./controls";
import css from "./Question.module.css";

/** The questions that nothing on the table can answer by being touched. */
export function Question() {
  const { t } = useTranslation("heroes");
  const { say, send, faceOf, chooseForMe } = useTable();
  const { view, question } = useControls();
  const options = view.asking?.options ?? [];
  switch (question) {
    case "mulligan":
      return <Mulligan />;
    case "recover":
      return (
        <Sheet>
          <div className={css.cards}>
            {options.map(({ action, label }) => {
              const face = faceOf(String(action[1]));
              return (
                <button
                  key={action[1]}
                  type="button"
                  data-live
                  aria-label={say(label)}
                  onClick={() => send(action)}
                >
                  {face && <Card face={face} />}
                </button>
              );
            })}
          </div>
        </Sheet>
      );
    case "first":
    case "may":
    case "mode":
    case "order":
      return (
        <Sheet>
          <div className={css.options}>
            {options.map(({ action, label }) => (
              <Button key={action.join()} data-live onClick={() => send(action)}>
                {say(label)}
              </Button>
            ))}
            {question === "order" && (
              <Button tone="gold" data-live onClick={chooseForMe}>
                {t("table.choose_for_me")}
              </Button>
            )}
          </div>
        </Sheet>
      );
  }
  return null;
}

function Sheet({ note, children }: { note?: string; children: ReactNode }) {
  const { t } = useTranslation("heroes");
  const { say, hotSeat, nameOf } = useTable();
  const { asking } = useControls().view;
  if (!asking) return null;
  const prompt = say(asking.prompt);
  return (
    <section className={css.sheet} aria-label={t("zone.question")}>
      <h2>{hotSeat ? t("table.asked", { player: nameOf(asking.seat), prompt }) : prompt}</h2>
      {note && <p>{note}</p>}
      {children}
    </section>
  );
}

function Mulligan() {
  const { t } = useTranslation("heroes");
  const { send, faceOf, chooseForMe } = useTable();
  const { view } = useControls();
  const [marked, setMarked] = useState<number[]>([]);
  const hand = view.sides[view.seat ?? 0]?.hand ?? [];
  const replacements = marked.map((place) => ["replace", hand[place]?.card ?? ""]);
  return (
    <Sheet note={t(view.active === view.seat ? "mulligan.first" : "mulligan.second")}>
      <div className={css.cards}>
        {[...hand.entries()].map(([place, { card }]) => {
          const face = faceOf(card);
          return (
            <button
              key={place}
              type="button"
              data-live
              aria-label={t("do.replace", { card })}
              aria-pressed={marked.includes(place)}
              onClick={() => setMarked(toggled(marked, place))}
            >
              {face && <Card face={face} />}
              {marked.includes(place) && <Icon outline={swap} />}
            </button>
          );
        })}
      </div>
      <Buttons>
        <Button data-live onClick={chooseForMe}>
          {t("table.choose_for_me")}
        </Button>
        <Button tone="gold" data-live onClick={() => send(...replacements, ["keep"])}>
          {marked.length ? t("confirm.replace", { count: marked.length }) : t("do.keep")}
        </Button>
      </Buttons>
    </Sheet>
  );
}
