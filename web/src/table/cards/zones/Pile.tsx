import { type ComponentProps, useState } from "react";
import { createPortal } from "react-dom";
import { Dialog } from "../../../ui/Dialog";
import { useGameTranslation, useTable } from "../../context";
import type { CardComponent } from "../faces";
import { Counter } from "./Counter";
import css from "./Pile.module.css";

interface Contents {
  title: string;
  /** Null where the list is secret. */
  counts: Record<string, number> | null;
  Card: CardComponent;
}

/** The size of a pile, which spreads it out when touched. */
export function PileCounter(props: Contents & ComponentProps<typeof Counter>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Counter {...props} onClick={() => setOpen(true)} />
      {open && createPortal(<Pile {...props} onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}

/** A heap of discards or a deck list, spread out. */
function Pile({ title, counts, Card, onClose }: Contents & { onClose(): void }) {
  const { t } = useGameTranslation();
  const { faceOf } = useTable();
  const faces = Object.keys(counts ?? {}).flatMap((name) => faceOf(name) ?? []);
  faces.sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0));
  return (
    <Dialog look="wide" title={title} onClose={onClose}>
      {faces.length === 0 && <p>{t(counts ? "pile.empty" : "lists.secret")}</p>}
      <ul className={css.pile}>
        {faces.map((face) => (
          <li key={face.name}>
            <Card face={face} />×{counts?.[face.name]}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
