import { localize } from "../../../i18n/glossary";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import css from "./Card.module.css";

function lengthOf(name: string) {
  if (name.length >= 34) return "longest";
  return /.{20}|\S{12}/.test(name) ? "long" : undefined;
}

/** A card's face, as wide as its container, with a number if it stands for several. */
export function Card({ card, count = 1 }: { card: string; count?: number }) {
  const { name, kind, base = card, books = [] } = useControls().view.cards[card] ?? {};
  return (
    <span className={css.card} data-kind={books.length > 0 ? "book" : kind}>
      <span className={css.picture}>
        <Sprite of={base} />
      </span>
      <span className={css.name} data-length={lengthOf(localize(name))}>
        {localize(name)}
      </span>
      {count > 1 && <b className={css.count}>{count}</b>}
    </span>
  );
}
