import { useState } from "react";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { usePhrases, useWorkshop } from "../context";
import css from "../Workshop.module.css";
import type { Deck } from "../workspace";

const MOST_COPIES = 1000;

export function SampleHand({ deck, onClose }: { deck: Deck; onClose(): void }) {
  const t = usePhrases();
  const { info, faces, Card } = useWorkshop();

  function shuffled() {
    const cards = deck.main.flatMap(([name, count]) => {
      const face = faces.get(name);
      const length = Math.min(count, MOST_COPIES);
      if (!face || face.type === info.leader) return [];
      return Array.from({ length }, () => ({ face, place: Math.random() }));
    });
    return { cards: cards.sort((a, b) => a.place - b.place), drawn: info.hand };
  }

  const [{ cards, drawn }, setPile] = useState(shuffled);
  return (
    <Dialog look="wide" title={t("hand.title")} onClose={onClose}>
      <ul className={css.grid} style={{ "--card": "6.8rem" } as object}>
        {cards.slice(0, drawn).map(({ face, place }) => (
          <li key={place}>
            <Card face={face} />
          </li>
        ))}
      </ul>
      <Buttons>
        <Button tone="gold" data-first onClick={() => setPile(shuffled())}>
          {t("hand.again")}
        </Button>
        <Button
          disabled={drawn >= cards.length}
          onClick={() => setPile({ cards, drawn: drawn + 1 })}
        >
          {t("hand.draw")}
        </Button>
      </Buttons>
    </Dialog>
  );
}
