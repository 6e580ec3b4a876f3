import { useState } from "react";
import { call, type Schemas } from "../../app/api";
import { Button } from "../../app/Button";
import { useAnswer } from "../../app/useAnswer";
import { addDeck, benchOf, type Deck, textOf, withCount } from "../bench";
import { useShop, useWords } from "../context";
import shared from "../Workshop.module.css";
import { Collection } from "./Collection";
import { DeckPanel } from "./DeckPanel";
import css from "./Decks.module.css";
import { SharedDeck } from "./SharedDeck";

const check = ({ game, ...draft }: Schemas["DeckDraft"] & { game: string }) =>
  call<Schemas["DeckReport"]>(`/workshop/${game}/decks/check`, undefined, draft);

/** The deck builder. Every change is kept at once. */
export function Decks() {
  const t = useWords();
  const { game, info, bench, own, faces } = useShop();
  const [showingDeck, setShowingDeck] = useState(false);
  const blank = {
    id: "",
    name: t("deck.new_name"),
    format: info.formats[0] ?? "",
    main: [],
    side: [],
  };
  const deck: Deck = bench.decks.find(({ id }) => id === bench.open) ?? blank;
  const draft = { text: textOf(deck), format: deck.format, cards: own.id, pool: deck.pool };
  const { last, fresh, failure } = useAnswer(check, { game, ...draft });

  function revise(changes: Partial<Deck>) {
    if (!deck.id) return addDeck(game, { ...deck, ...changes });
    benchOf(game).update((old) => ({
      ...old,
      decks: old.decks.map((one) => (one.id === deck.id ? { ...one, ...changes } : one)),
    }));
  }

  function add(name: string) {
    const leads = (name: string) => faces.get(name)?.type === info.leader;
    const kept = leads(name) ? deck.main.filter(([other]) => !leads(other)) : deck.main;
    revise({ main: withCount(kept, name, 1) });
  }

  const size = deck.main.reduce(
    (sum, [name, count]) => sum + (faces.get(name)?.type === info.leader ? 0 : count),
    0,
  );
  return (
    <main className={`${shared.split} ${css.decks}`} data-deck={showingDeck} aria-busy={!fresh}>
      <Collection deck={deck} misfits={last?.answer.misfits ?? []} onAdd={add} />
      <DeckPanel
        deck={deck}
        size={size}
        draft={draft}
        report={last?.answer}
        failure={failure}
        revise={revise}
      />
      <Button tone="gold" className={css.flip} onClick={() => setShowingDeck(!showingDeck)}>
        {showingDeck ? t("deck.show_cards") : t("deck.show_deck", { count: size })}
      </Button>
      <SharedDeck />
    </main>
  );
}
