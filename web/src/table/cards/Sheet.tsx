import type { ComponentProps, ReactNode } from "react";
import { Button } from "../../app/Button";
import { PictureButton } from "../../app/PictureButton";
import { useGameTranslation, useTable } from "../context";
import type { CardComponent } from "./faces";
import css from "./Sheet.module.css";

/** The pending question, laid over the table. */
export function Sheet({ note, children }: { note?: string; children: ReactNode }) {
  const { t } = useGameTranslation();
  const { state, say, hotSeat, nameOf } = useTable();
  const asking = state.view?.asking;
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

/** Cards side by side on a sheet. */
export function Spread(props: ComponentProps<"div">) {
  return <div className={css.cards} {...props} />;
}

/** The sheet for a question that any card game may ask, if it needs one. */
export function CommonSheet({ question = "", Card }: { question?: string; Card: CardComponent }) {
  if (question === "recover") return <CardSheet Card={Card} />;
  return ["first", "may", "mode", "order"].includes(question) ? <OptionSheet /> : null;
}

/** A question whose answers are cards that are not on the table. */
function CardSheet({ Card }: { Card: CardComponent }) {
  const { state, say, send, faceOf } = useTable();
  return (
    <Sheet>
      <Spread>
        {state.view?.asking?.options.map(({ action, label }) => {
          const face = faceOf(String(action[1]));
          return (
            <PictureButton key={action[1]} data-live says={say(label)} onClick={() => send(action)}>
              {face && <Card face={face} />}
            </PictureButton>
          );
        })}
      </Spread>
    </Sheet>
  );
}

/** A question whose answers are sentences. */
function OptionSheet() {
  const { t } = useGameTranslation();
  const { state, say, send, chooseForMe } = useTable();
  const asking = state.view?.asking;
  return (
    <Sheet>
      <div className={css.options}>
        {asking?.options.map(({ action, label }) => (
          <Button key={action.join()} data-live onClick={() => send(action)}>
            {say(label)}
          </Button>
        ))}
        {asking?.kind === "order" && (
          <Button tone="gold" data-live onClick={chooseForMe}>
            {t("table.choose_for_me")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
