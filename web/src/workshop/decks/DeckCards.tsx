import { useState } from "react";
import { Button } from "../../app/Button";
import { Dialog } from "../../app/Dialog";
import { PictureButton } from "../../app/PictureButton";
import { go } from "../../app/router";
import { typing } from "../changes";
import { useShop, useWords } from "../context";
import { type Deck, newId } from "../shape";
import css from "../Workshop.module.css";

/** The cards that came with a deck. They are the first of those judged for it. */
export function DeckCards({ deck: { cards = [] } }: { deck: Deck }) {
  const t = useWords();
  const { game, own, current, change, Card } = useShop();
  const [open, setOpen] = useState(false);
  if (cards.length === 0) return null;
  const title = t("deck.cards", { count: cards.length });
  return (
    <>
      <Button disabled={!current} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog look="wide" title={title} onClose={() => setOpen(false)}>
          <p>{t("shared.apart")}</p>
          <p className={css.note}>{t("deck.cards_copy")}</p>
          <div className={css.grid}>
            {own.cards.slice(0, cards.length).map(({ face, mistakes }, place) => (
              <PictureButton
                // biome-ignore lint/suspicious/noArrayIndexKey: a deck's cards never move
                key={place}
                says={t("deck.copy", { card: face.name })}
                onClick={() => {
                  change(typing({ ...cards[place], id: newId() }));
                  go(`/workshop/${game}/cards`);
                }}
              >
                <Card face={face} />
                {mistakes.length > 0 && <mark data-bad="true">{t("set.faulty")}</mark>}
              </PictureButton>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
