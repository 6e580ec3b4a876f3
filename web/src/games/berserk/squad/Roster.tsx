import { localize } from "../../../i18n/glossary";
import { tally } from "../../../table/cards/faces";
import { useTable } from "../../../table/context";
import type { useInspection } from "../../../table/input/useInspection";
import { Picture } from "../cards/Card";
import { Crystal } from "../cards/Crystal";
import { metalOf, tintOf } from "../cards/symbols";
import css from "./Roster.module.css";

interface Props {
  title: string;
  /** Said while there are no cards. */
  hint: string;
  cards: string[];
  inspect: ReturnType<typeof useInspection<string>>["inspect"];
}

/** The cards chosen so far, dearest first. */
export function Roster({ title, hint, cards, inspect }: Props) {
  const { faceOf } = useTable();
  const counts = tally(cards);
  const faces = Object.keys(counts).flatMap((name) => faceOf(name) ?? []);
  faces.sort((one, other) => (other.cost ?? 0) - (one.cost ?? 0));
  return (
    <section className={css.roster} aria-label={title}>
      <h2>{title}</h2>
      {faces.length === 0 && <p>{hint}</p>}
      <ul>
        {faces.map((face) => (
          <li key={face.name} style={tintOf(face.elements[0])} {...inspect(face.name)}>
            <Crystal metal={metalOf(face)} value={face.cost ?? 0} />
            <span>{localize(face.name)}</span>
            {counts[face.name] !== 1 && <b>×{counts[face.name]}</b>}
            <Picture face={face} />
          </li>
        ))}
      </ul>
    </section>
  );
}
