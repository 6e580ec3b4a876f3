import { type ReactNode, useMemo, useState } from "react";
import { call, type Schemas } from "../../api/client";
import { useDebouncedQuery } from "../../api/useDebouncedQuery";
import { Button } from "../../ui/Button";
import { Alert } from "../../ui/Page";
import { addingDeck, revisingDeck, setting } from "../changes";
import { usePhrases, useWorkshop, WorkshopContext } from "../context";
import { cardsFor } from "../deckCards";
import { PoolChoice } from "../published/Collections";
import { useCollections } from "../published/collections";
import { Reading } from "../published/Reading";
import { usePublished } from "../published/usePublished";
import { textOf } from "../storage";
import { useCards } from "../useCards";
import shared from "../Workshop.module.css";
import { type Deck, namesIn, withCount } from "../workspace";
import { Collection, type Part } from "./Collection";
import { DeckPanel } from "./DeckPanel";
import css from "./Decks.module.css";
import { SharedDeck } from "./SharedDeck";

type Question = Schemas["DeckDraft"] & { game: string; id: string; waiting: boolean };

const check = async ({ game, id: _, waiting, ...draft }: Question) =>
  waiting
    ? undefined
    : call<Schemas["DeckReport"]>(`/workshop/${game}/decks/check`, undefined, draft);

/** The deck builder. Every change is kept at once. Within it, the cards are the open deck's. */
export function Decks() {
  const t = usePhrases();
  const workshop = useWorkshop();
  const { game, info, workspace } = workshop;
  const { collections, loaded } = useCollections(game);
  const gone = loaded && !collections.some(({ name }) => name === workspace.collection);
  const blank = {
    id: "",
    name: t("deck.new_name"),
    format: info.formats[0] ?? "",
    main: [],
    side: [],
    collection: (!gone && workspace.collection) || undefined,
  };
  const deck: Deck = workspace.decks.find(({ id }) => id === workspace.open) ?? blank;
  const rows = cardsFor(deck, workspace.cards);
  const { checked, failure } = useCards(game, info.faces, rows);
  const plain =
    rows.length === workspace.cards.length && rows.every((row, n) => row === workspace.cards[n]);
  const cards = plain ? {} : { ...checked, current: checked?.current ?? false };
  const pool = usePublished(game, deck.collection, workspace.rewordings, namesIn(deck));
  const { published } = pool;
  // A list may name a bundled card too.
  const faces = useMemo(() => {
    const own = [...(published?.cards.values() ?? [])].map(({ face }) => face);
    return new Map([...info.faces, ...own].map((face) => [face.name, face]));
  }, [info, published?.cards]);
  const fromCollection = deck.collection && {
    published,
    faces,
    own: { id: published?.cardsId ?? null, cards: [] },
    current: published?.current ?? false,
  };
  const waiting = pool.failure ? (
    <Alert text={pool.failure} />
  ) : (
    <Reading progress={pool.progress} />
  );
  return (
    <WorkshopContext value={{ ...workshop, ...(fromCollection || cards) }}>
      <Alert text={published?.whole ? pool.failure : plain ? "" : failure} />
      <Builder deck={deck} waiting={deck.collection && !published?.whole ? waiting : undefined} />
      <SharedDeck />
    </WorkshopContext>
  );
}

/** `waiting` stands in for the cards of a collection that has not been read. */
function Builder({ deck, waiting }: { deck: Deck; waiting?: ReactNode }) {
  const t = usePhrases();
  const { game, info, own, current, faces, change, published } = useWorkshop();
  const [showingDeck, setShowingDeck] = useState(false);
  const draft = { text: textOf(deck), format: deck.format, cards: own.id, pool: deck.pool };
  const { last, fresh, failure } = useDebouncedQuery("deck", check, {
    game,
    id: deck.id,
    waiting: Boolean(deck.collection && !published),
    ...draft,
  });
  // What fits changes little from one card to the next, so it is kept until the next answer.
  const recent = last?.question.id === deck.id ? last.answer : undefined;
  const report = fresh && current ? recent : undefined;

  function revise(changes: Partial<Deck>) {
    change(deck.id ? revisingDeck(deck.id, changes) : addingDeck({ ...deck, ...changes }));
  }

  function choosePool(collection: string) {
    change(setting({ collection }));
    if (deck.id) revise({ collection: collection || undefined });
  }

  /** A deck whose cards are all known is left as it is, and a new one is begun. */
  function added(collection: string) {
    const whole = deck.collection !== collection && recent?.unknown.length === 0;
    if (whole && deck.main.length > 0) change(setting({ collection, open: "" }));
    else choosePool(collection);
  }

  function add(name: string, part: Part) {
    const leads = (name: string) => part === "main" && faces.get(name)?.type === info.leader;
    const kept = leads(name) ? deck[part].filter(([other]) => !leads(other)) : deck[part];
    revise({ [part]: withCount(kept, name, 1) });
  }

  const size = deck.main.reduce(
    (sum, [name, count]) => sum + (faces.get(name)?.type === info.leader ? 0 : count),
    0,
  );
  return (
    <main className={`${shared.split} ${css.decks}`} data-deck={showingDeck} aria-busy={!report}>
      <Collection
        deck={deck}
        pool={
          !deck.pool && (
            <PoolChoice value={deck.collection ?? ""} onChange={choosePool} onAdded={added} />
          )
        }
        waiting={waiting}
        misfits={recent?.misfits ?? []}
        prospects={recent?.prospects ?? []}
        onAdd={add}
      />
      <DeckPanel
        deck={deck}
        size={size}
        report={report}
        wasLegal={recent?.problems.length === 0}
        byHand={recent?.by_hand ?? []}
        failure={failure}
        revise={revise}
      />
      <Button tone="gold" className={css.flip} onClick={() => setShowingDeck(!showingDeck)}>
        {showingDeck ? t("deck.show_cards") : t("deck.show_deck", { count: size })}
      </Button>
    </main>
  );
}
