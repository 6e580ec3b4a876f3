import { useTranslation } from "react-i18next";
import { Dialog } from "../../app/Dialog";
import { useTable } from "../../table/context";
import { Card } from "./Card";
import css from "./Pile.module.css";

interface Props {
  title: string;
  /** Null where the list is secret. */
  counts: Record<string, number> | null;
  onClose(): void;
}

/** A graveyard or a deck list, spread out. */
export function Pile({ title, counts, onClose }: Props) {
  const { t } = useTranslation("heroes");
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
