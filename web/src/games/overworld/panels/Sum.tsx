import type { Schemas } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { lookOf } from "../art/looks";
import { Sprite } from "../art/Sprite";
import css from "./Sum.module.css";

interface Props {
  terms: Schemas["OverworldTerm"][];
  damage: number;
}

/** How a hit adds up: "9 Diamond Sword + 2 Sharpness − 3 Iron Armour = 8". */
export function Sum({ terms, damage }: Props) {
  return (
    <p className={css.sum}>
      {terms.map(({ term, name, amount }, place) => (
        <span key={term} data-less={amount < 0}>
          <b>
            {place > 0 && (amount < 0 ? "− " : "+ ")}
            {Math.abs(amount)}
          </b>{" "}
          {lookOf(term) && <Sprite of={term} />}
          {localize(name)}{" "}
        </span>
      ))}
      <strong>= {damage}</strong>
    </p>
  );
}
