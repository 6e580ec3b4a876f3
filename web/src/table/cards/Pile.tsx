import { Dialog } from "../../app/Dialog";
import { useGameTranslation, useTable } from "../context";
import type { CardComponent } from "./faces";
import css from "./Pile.module.css";

interface Props {
  title: string;
  /** Null where the list is secret. */
  counts: Record<string, number> | null;
  Card: CardComponent;
  onClose(): void;
}

/** A heap of discards or a deck list, spread out. */
export function Pile({ title, counts, Card, onClose }: Props) {
  const { t } = useGameTranslation();
  const { faceOf } = useTable();
  const faces = Object.keys(counts ?? {}).flatMap((name) => faceOf(name) ?? []);
  faces.sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0));
  return (
    <Dialog look="wide" title={title} onClose={onClose}>
      {faces.length === 0 && <p>{t(counts ? "pile.empty" : "pile.secret")}</p>}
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
