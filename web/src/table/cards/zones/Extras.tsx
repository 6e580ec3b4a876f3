import waiting from "icon:hourglass";
import exiled from "icon:magic-portal";
import usable from "icon:power-lightning";
import seen from "icon:semi-closed-eye";
import { type ComponentProps, type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import type { Schemas } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { useGameTranslation, useTable } from "../../context";
import { type Altered, AlteredNotes, useMarks } from "../Altered";
import { type CardComponent, tally } from "../faces";
import { Counter } from "./Counter";
import { PileCounter } from "./Pile";
import css from "./Pile.module.css";

interface Props {
  seat: number;
  side: {
    exile: string[];
    known_hand?: string[];
    known_deck?: Schemas["DeckCard"][];
    owed?: string[];
  };
  /** What is said of the player, with the effects that they have left waiting. */
  altered?: Altered;
  Card: CardComponent;
}

/** The counters that a player has only once some card gives cause. Their parent styles them. */
export function Extras({ seat, side, altered, Card }: Props) {
  const { t } = useGameTranslation();
  const { state, viewer, actions, send, faceOf, nameOf } = useTable();
  const { exile, known_hand = [], known_deck = [], owed = [] } = side;
  const player = nameOf(seat);
  const effects = useMarks(altered).flatMap(({ words }) => words).length + owed.length;
  const uses = actions.filter(([verb]) => verb === "activate" && state.view?.asking?.seat === seat);
  const inHand = t(seat === viewer ? "known.own_hand" : "known.hand");
  const known = [
    ...known_hand.map((card) => ({ card, under: inHand })),
    ...known_deck.map(({ card, depth }) => ({
      card,
      under: t("known.deck", { place: depth + 1 }),
    })),
  ];
  const spread = (cards: { card: string; under: ReactNode }[]) => (
    <ul className={css.pile}>
      {[...cards.entries()].map(([place, { card, under }]) => {
        const face = faceOf(card);
        return (
          <li key={place}>
            {face && <Card face={face} />}
            {under}
          </li>
        );
      })}
    </ul>
  );

  return (
    <>
      {exile.length > 0 && (
        <PileCounter
          name="exile"
          outline={exiled}
          count={exile.length}
          title={t("pile.exile", { player })}
          counts={tally(exile)}
          Card={Card}
        />
      )}
      {known.length > 0 && (
        <Opening name="known" outline={seen} count={known.length} player={player}>
          {spread(known)}
        </Opening>
      )}
      {effects > 0 && (
        <Opening name="effects" outline={waiting} count={effects} player={player}>
          {Object.entries(tally(owed)).map(([what, number]) => (
            <p key={what}>{t(`owed.${what}`, { number })}</p>
          ))}
          <AlteredNotes altered={altered} />
        </Opening>
      )}
      {uses.length > 0 && (
        <Opening name="usable" outline={usable} count={uses.length} player={player} live>
          {spread(
            uses.map((action) => {
              const card = String(action[1]);
              const text = localize(faceOf(card)?.abilities[Number(action[2])]);
              return {
                card,
                under: (
                  <Button data-deed={action.join()} onClick={() => send(action)}>
                    {text}
                  </Button>
                ),
              };
            }),
          )}
        </Opening>
      )}
    </>
  );
}

type OpeningProps = ComponentProps<typeof Counter> & { player: string; children: ReactNode };

/** A counter that opens a dialog, whose title is the phrase `pile.NAME`. */
function Opening({ player, children, ...counter }: OpeningProps) {
  const { t } = useGameTranslation();
  const [open, setOpen] = useState(false);
  const title = t(`pile.${counter.name}`, { player });
  const dialog = (
    <Dialog look="wide" title={title} onClose={() => setOpen(false)}>
      {children}
    </Dialog>
  );
  return (
    <>
      <Counter {...counter} onClick={() => setOpen(true)} />
      {open && createPortal(dialog, document.body)}
    </>
  );
}
