import { useEffect, useState } from "react";
import { useDebouncedQuery } from "../../api/useDebouncedQuery";
import { ignoreSecondTap } from "../../browser/secondTap";
import { localize } from "../../i18n/glossary";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { LinkBox } from "../../ui/LinkBox";
import { Alert } from "../../ui/Page";
import { addingDeck } from "../changes";
import { usePhrases, useWorkshop } from "../context";
import { cardsFor, heldBy, usedBy } from "../deckCards";
import { packed, type Shared, unpacked } from "../sharing";
import { migrated, TEXT_FORMAT } from "../storage";
import { type Deck, rowKey } from "../workspace";

export function ShareDeck({ deck, onClose }: { deck: Deck; onClose(): void }) {
  const t = usePhrases();
  const { game, workspace } = useWorkshop();
  const cards = usedBy(deck, cardsFor(deck, workspace.cards));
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

const fromLink = () => /^#deck=(.*)/.exec(location.hash)?.[1];

/** A deck that has come by a link. Its cards stay with it, and change nothing of the player's. */
export function SharedDeck() {
  const t = usePhrases();
  const { info } = useWorkshop();
  const [text, setText] = useState(fromLink);
  useEffect(() => {
    const look = () => setText(fromLink());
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
        <Alert text={t("shared.broken_why")} />
      </Dialog>
    );
  }
  return <Offer key={text} shared={shared} close={close} />;
}

const cardsOf = ({ game, cards, textFormat }: Shared & { game: string }) =>
  migrated(game, cards, textFormat);

function Offer({ shared, close }: { shared: Shared; close(): void }) {
  const t = usePhrases();
  const { game, workspace, change } = useWorkshop();
  const { last, failure } = useDebouncedQuery("shared cards", cardsOf, { ...shared, game });
  const { deck } = shared;
  if (!last) {
    if (!failure) return null;
    return (
      <Dialog title={deck.name} onClose={close}>
        <Alert text={failure} />
      </Dialog>
    );
  }
  const cards = usedBy(deck, last.answer);
  const brought = new Set(heldBy(deck, cards).map(rowKey));
  const edited = heldBy(deck, deck.collection ? [] : workspace.cards).filter(
    (row) => !brought.has(rowKey(row)),
  );
  function take() {
    ignoreSecondTap();
    change(addingDeck({ ...deck, cards: cards.length > 0 ? cards : undefined }));
    close();
  }
  return (
    <Dialog title={deck.name} onClose={close}>
      <p>
        {t("shared.offer")} {cards.length > 0 && t("shared.cards", { count: brought.size })}
      </p>
      {cards.length > 0 && <p>{t("shared.apart")}</p>}
      {deck.collection && <p>{t("shared.collection", { name: deck.collection })}</p>}
      {edited.length > 0 && (
        <p>{t("shared.edited", { names: edited.map(({ name }) => localize(name)).join(", ") })}</p>
      )}
      <Buttons>
        <Button tone="gold" data-first onClick={take}>
          {t("shared.take")}
        </Button>
      </Buttons>
    </Dialog>
  );
}
