import { type CSSProperties, useState } from "react";
import { localize } from "../../i18n/glossary";
import { usePhrases, useWorkshop } from "../context";
import { CardReading, readingOf } from "../published/Reword";
import shared from "../Workshop.module.css";
import { type Deck, withCount } from "../workspace";
import css from "./Decks.module.css";

const DEAREST = 8;

export function Curve({ deck, size }: { deck: Deck; size: number }) {
  const t = usePhrases();
  const { faces } = useWorkshop();
  const bars = Array<number>(DEAREST + 1).fill(0);
  for (const [name, count] of deck.main) {
    const cost = Math.min(faces.get(name)?.cost ?? Number.NaN, DEAREST);
    if (cost >= 0) bars[cost] = (bars[cost] ?? 0) + count;
  }
  const tallest = Math.max(...bars, 4);
  return (
    <div className={css.curve}>
      <b>{t("deck.size", { count: size })}</b>
      {[...bars.entries()].map(([cost, count]) => (
        <span
          key={cost}
          role="img"
          aria-label={t("deck.bar", { cost, count })}
          style={{ "--share": count / tallest } as CSSProperties}
        >
          <i>{count || ""}</i>
          <small>{cost === DEAREST ? `${cost}+` : cost}</small>
        </span>
      ))}
    </div>
  );
}

export function DeckList({ deck, revise }: { deck: Deck; revise(changes: Partial<Deck>): void }) {
  const t = usePhrases();
  const { faces, info, published } = useWorkshop();
  const [shown, setShown] = useState("");
  const card = published?.cards.get(shown);
  const rank = (name: string) =>
    faces.get(name)?.type === info.leader ? -2 : (faces.get(name)?.cost ?? -1);

  const waiting = deck.collection && !published?.current;

  function rows(part: "main" | "side") {
    const sorted = deck[part].toSorted(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b));
    return sorted.map(([name, count]) => {
      const face = faces.get(name);
      const nudge = (by: number) => () => revise({ [part]: withCount(deck[part], name, by) });
      const other = part === "main" ? "side" : "main";
      const move = () =>
        revise({
          [part]: withCount(deck[part], name, -1),
          [other]: withCount(deck[other], name, 1),
        });
      return (
        <li key={name} title={face && readingOf(face).join("\n")} data-unknown={!face && !waiting}>
          <i>{face ? (face.cost ?? "★") : "?"}</i>
          {published?.cards.has(name) ? (
            <button type="button" className={css.name} onClick={() => setShown(name)}>
              <span>{name}</span>
              {face && face.unread.length > 0 && <small>{t("reading.by_hand")}</small>}
            </button>
          ) : (
            <span>{localize(name)}</span>
          )}
          <button type="button" aria-label={t("deck.remove", { card: name })} onClick={nudge(-1)}>
            −
          </button>
          <b>{count}</b>
          <button type="button" aria-label={t("deck.another", { card: name })} onClick={nudge(1)}>
            +
          </button>
          <button
            type="button"
            aria-label={t(`deck.to_${other}`, { card: name })}
            title={t(`deck.to_${other}`, { card: name })}
            onClick={move}
          >
            {part === "main" ? "↓" : "↑"}
          </button>
        </li>
      );
    });
  }

  return (
    <>
      <div className={css.list}>
        {deck.main.length === 0 && <p className={shared.note}>{t("deck.empty")}</p>}
        <ul>{rows("main")}</ul>
        {deck.side.length > 0 && <h2>{t("deck.side")}</h2>}
        <ul>{rows("side")}</ul>
      </div>
      {card && <CardReading card={card} onClose={() => setShown("")} />}
    </>
  );
}
