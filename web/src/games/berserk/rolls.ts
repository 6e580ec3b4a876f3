import type { Message } from "../../api/client";

const NO_BREAK = "\u00a0";

/** An event's values, in which a roll with a bonus is told as its sum, since no die shows a 7. */
export function withSums(values: Message["values"]): Message["values"] {
  const told = { ...values };
  for (const side of ["", "other_"]) {
    const [die, bonus, total] = ["die", "bonus", "total"].map((part) => values[side + part]);
    if (bonus) told[`${side}total`] = [die, "+", bonus, "=", total].join(NO_BREAK);
  }
  return told;
}
