import type { ComponentProps } from "react";
import type { Schemas } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { Button } from "../../../ui/Button";
import { PictureButton } from "../../../ui/PictureButton";
import { useGameTranslation, useTable } from "../../context";
import type { CardComponent } from "../faces";
import { AMONG_CARDS, IN_WORDS, useQuestion } from "./questions";
import { Sheet, Spread } from "./Sheet";
import css from "./Sheet.module.css";

type Option = Schemas["Asking"]["options"][number];

interface Showing {
  Card: CardComponent;
  /** What gives a card its close-up. */
  inspect(card: string): ComponentProps<"button">;
}

/** A card on a sheet. With no option, it is only there to be seen. */
interface Laid {
  card: string;
  seat?: number;
  option?: Option;
  caption?: string;
  picked?: boolean;
}

/** The sheet for a question that any card game may ask, if it needs one. */
export function CommonSheet(showing: Showing) {
  const { kind } = useQuestion();
  if (AMONG_CARDS.includes(kind)) return <CardSheet {...showing} />;
  return IN_WORDS.includes(kind) ? <OptionSheet {...showing} /> : null;
}

/** The text of the card that asks. The prompt quotes one step, and the next may matter too. */
function useWholeText(): string | undefined {
  const { faceOf } = useTable();
  const { prompt } = useQuestion();
  const text = faceOf(String(prompt?.values.card))?.text;
  return text === prompt?.values.text ? undefined : localize(text);
}

/** A question whose answers are cards that are not on the table. */
function CardSheet(showing: Showing) {
  const { t } = useGameTranslation();
  const { say, send, nameOf, isYou } = useTable();
  const { prompt, options, handled } = useQuestion();
  const ordering = prompt?.key.startsWith("ask.cards_to_");
  const stop = options.find(({ action }) => action[0] === "done");
  const left = handled.filter(({ picked }) => !picked);
  const answers = ({ action: [, name, whose] }: Option, { card, seat }: Laid) =>
    name === card && (whose ?? seat) === seat;

  const picked = handled
    .filter(({ picked }) => picked)
    .map(({ card }, place) => ({
      card,
      picked: true,
      caption: ordering ? t("sheet.place", { place: place + 1 }) : t("sheet.chosen"),
    }));
  // Where order does not matter, twins lie together and those that can be chosen come first.
  const twins = (one: Laid) =>
    left.filter(({ card, seat }) => card === one.card && seat === one.seat);
  const offered = options
    .filter((option) => option !== stop)
    .map((option) => {
      const [, card, whose] = option.action;
      const count = left.filter((one) => answers(option, one)).length;
      const notes = [whose !== undefined && nameOf(Number(whose)), count > 1 && `×${count}`];
      return { card: String(card), option, caption: notes.filter(Boolean).join(" ") };
    });
  const inOrder = left.map((one) => ({ ...one, option: options.find((o) => answers(o, one)) }));
  const unfit = inOrder.filter((one, place) => !one.option && twins(one)[0] === left[place]);
  const places = new Set(
    left.map(({ zone, seat }) =>
      t(`sheet.${zone}`, { player: nameOf(seat), context: isYou(seat) ? "you" : undefined }),
    ),
  );
  const whole = useWholeText();
  const inPlace = ordering && left.length > 0;

  return (
    <Sheet note={inPlace ? t("sheet.order") : whole}>
      {!inPlace && places.size > 0 && <h3>{[...places].join(" · ")}</h3>}
      <Cards cards={[...picked, ...(inPlace ? inOrder : [...offered, ...unfit])]} {...showing} />
      {stop && (
        <Button
          className={css.stop}
          tone="gold"
          data-live
          data-deed={stop.action.join()}
          onClick={() => send(stop.action)}
        >
          {say(stop.label)}
        </Button>
      )}
    </Sheet>
  );
}

function Cards({ cards, Card, inspect }: Showing & { cards: Laid[] }) {
  const { say, send, faceOf } = useTable();
  const choosing = cards.some(({ option }) => option);
  return (
    <Spread data-readable>
      {[...cards.entries()].map(([place, { card, option, caption, picked }]) => {
        const face = faceOf(card);
        return (
          <PictureButton
            key={`${place} ${card}`}
            data-live={option !== undefined}
            data-deed={option?.action.join()}
            data-look={picked ? "picked" : choosing && !option ? "unfit" : undefined}
            aria-disabled={!option}
            says={option ? say(option.label) : [localize(card), caption].filter(Boolean).join(", ")}
            {...inspect(card)}
            onClick={() => option && send(option.action)}
          >
            {face && <Card face={face} />}
            {caption && <b>{caption}</b>}
          </PictureButton>
        );
      })}
    </Spread>
  );
}

/** A question whose answers are sentences, under any cards that were turned up for it. */
function OptionSheet(showing: Showing) {
  const { t } = useGameTranslation();
  const { say, send, chooseForMe, nameOf } = useTable();
  const { kind, options, handled } = useQuestion();
  const whole = useWholeText();
  return (
    <Sheet note={kind === "accept" || kind === "player" ? whole : undefined}>
      {handled.length > 0 && <Cards cards={handled} {...showing} />}
      <div className={css.options}>
        {options.map(({ action, label }) => (
          <Button
            key={action.join()}
            data-live
            data-deed={action.join()}
            onClick={() => send(action)}
          >
            {kind === "player" ? nameOf(Number(action[1])) : say(label)}
          </Button>
        ))}
        {kind === "order" && (
          <Button tone="gold" data-live onClick={chooseForMe}>
            {t("table.choose_for_me")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
