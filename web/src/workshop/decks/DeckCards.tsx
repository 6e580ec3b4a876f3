import { useState } from "react";
import { navigate } from "../../browser/router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { PictureButton } from "../../ui/PictureButton";
import { KeywordNote } from "../cards/KeywordNote";
import { typing } from "../changes";
import { usePhrases, useWorkshop } from "../context";
import css from "../Workshop.module.css";
import { type Deck, isKeyword, KEYWORD, newId } from "../workspace";

/** The cards that came with a deck. They are the first of those checked for it. */
export function DeckCards({ deck: { cards = [], collection } }: { deck: Deck }) {
  const t = usePhrases();
  const { game, own, current, change, Card } = useWorkshop();
  const [open, setOpen] = useState(false);
  if (cards.length === 0 || collection) return null;
  const title = t("deck.cards", { count: cards.filter((row) => !isKeyword(row)).length });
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
                  navigate(`/workshop/${game}/cards`);
                }}
              >
                {face.type === KEYWORD ? (
                  <KeywordNote row={cards[place] ?? {}} />
                ) : (
                  <Card face={face} />
                )}
                {mistakes.length > 0 && <mark data-bad="true">{t("set.faulty")}</mark>}
              </PictureButton>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
