import css from "./Workshop.module.css";

const MOST_SHOWN = 100;

/** In a verdict's place, until the server has given one. */
export function Pending({ text }: { text: string }) {
  return (
    <p role="status" className={css.note}>
      {text}
    </p>
  );
}

/** Every reason against something, or else that all is well. */
export function Problems({ reasons, fine }: { reasons: string[]; fine?: string }) {
  if (reasons.length === 0) {
    return (
      <p role="status" className={css.fine}>
        {fine}
      </p>
    );
  }
  return (
    <div role="status">
      <ul className={css.problems}>
        {[...new Set(reasons)].slice(0, MOST_SHOWN).map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </div>
  );
}
