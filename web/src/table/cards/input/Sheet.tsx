import type { ComponentProps, ReactNode } from "react";
import { Button } from "../../../ui/Button";
import { PictureButton } from "../../../ui/PictureButton";
import { useGameTranslation, useTable } from "../../context";
import type { CardComponent } from "../faces";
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

interface Showing {
  Card: CardComponent;
  /** What gives a card its close-up. */
  inspect(card: string): ComponentProps<"button">;
}

/** The sheet for a question that any card game may ask, if it needs one. */
export function CommonSheet({ question = "", ...showing }: { question?: string } & Showing) {
  if (question === "recover") return <CardSheet {...showing} />;
  return ["first", "may", "mode", "order"].includes(question) ? <OptionSheet /> : null;
}

/** The card of that name, if the sheet is offering one. */
export function useCardOnSheet(name: unknown): string | undefined {
  const { state, actions } = useTable();
  const offered = state.view?.asking?.kind === "recover" ? actions : [];
  return offered.some(([, card]) => card === name) ? String(name) : undefined;
}

/** A question whose answers are cards that are not on the table. */
function CardSheet({ Card, inspect }: Showing) {
  const { state, say, send, faceOf } = useTable();
  return (
    <Sheet>
      <Spread>
        {state.view?.asking?.options.map(({ action, label }) => {
          const card = String(action[1]);
          const face = faceOf(card);
          return (
            <PictureButton
              key={card}
              data-live
              says={say(label)}
              {...inspect(card)}
              onClick={() => send(action)}
            >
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
