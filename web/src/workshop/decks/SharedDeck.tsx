import { useEffect, useState } from "react";
import { Button } from "../../app/Button";
import { Buttons, Dialog } from "../../app/Dialog";
import { LinkBox } from "../../app/LinkBox";
import { Alarm } from "../../app/Page";
import { useAnswer } from "../../app/useAnswer";
import { addDeck, type Deck, keyOf, merged, migrated, TEXT_FORMAT } from "../bench";
import { useShop, useWords } from "../context";
import { packed, type Shared, unpacked } from "../sharing";

export function ShareDeck({ deck, onClose }: { deck: Deck; onClose(): void }) {
  const t = useWords();
  const { game, bench } = useShop();
  const used = new Set([...deck.main, ...deck.side].map(([name]) => keyOf(name)));
  const cards = bench.cards.filter(({ name }) => used.has(keyOf(name)));
  return (
    <Dialog title={t("deck.share")} onClose={onClose}>
      <LinkBox
        path={`/workshop/${game}/decks#deck=${packed({ deck, cards, textFormat: TEXT_FORMAT })}`}
        label={t("shared.link")}
        about={t("shared.about")}
      />
    </Dialog>
  );
}

const inTheLink = () => /^#deck=(.*)/.exec(location.hash)?.[1];

/** A deck that has come by a link. Nothing of the player's own changes until they agree. */
export function SharedDeck() {
  const t = useWords();
  const { info } = useShop();
  const [text, setText] = useState(inTheLink);
  useEffect(() => {
    const look = () => setText(inTheLink());
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  if (text === undefined) return null;
  const shared = unpacked(text);

  function close() {
    history.replaceState(null, "", location.pathname);
    setText(undefined);
  }

  if (!shared || !info.formats.includes(shared.deck.format)) {
    return (
      <Dialog title={t("shared.broken")} onClose={close}>
        <Alarm text={t("shared.broken_why")} />
      </Dialog>
    );
  }
  return <Offer key={text} shared={shared} close={close} />;
}

const cardsOf = ({ game, cards, textFormat }: Shared & { game: string }) =>
  migrated(game, cards, textFormat);

function Offer({ shared, close }: { shared: Shared; close(): void }) {
  const t = useWords();
  const { game, bench, change } = useShop();
  const { last, failure } = useAnswer(cardsOf, { ...shared, game });
  const { deck } = shared;
  if (!last) {
    if (!failure) return null;
    return (
      <Dialog title={deck.name} onClose={close}>
        <Alarm text={failure} />
      </Dialog>
    );
  }
  const cards = last.answer;
  const clashes = cards.filter((row) =>
    bench.cards.some(
      (own) => keyOf(own.name) === keyOf(row.name) && JSON.stringify(own) !== JSON.stringify(row),
    ),
  );
  const take = (rows: typeof cards) => () => {
    if (rows.length > 0) change({ cards: merged(bench.cards, rows) });
    addDeck(game, deck);
    close();
  };
  return (
    <Dialog title={deck.name} onClose={close}>
      <p>
        {t("shared.offer")} {cards.length > 0 && t("shared.cards", { count: cards.length })}
      </p>
      {clashes.length > 0 && (
        <Alarm text={t("shared.clash", { names: clashes.map(({ name }) => name).join(", ") })} />
      )}
      <Buttons>
        <Button
          tone="gold"
          data-first
          onClick={take(cards.filter((row) => !clashes.includes(row)))}
        >
          {t(clashes.length > 0 ? "shared.keep_mine" : "shared.take")}
        </Button>
        {clashes.length > 0 && <Button onClick={take(cards)}>{t("shared.take_theirs")}</Button>}
      </Buttons>
    </Dialog>
  );
}
