import fortification from "icon:castle";
import { LOOKS } from "../../symbols";
import { entriesOf, withLine, withNewLine } from "../lines";
import type { ArmyReport, Catalogue, Ware } from "../server";

export function emblemOf({ sheets }: Ware): string {
  return LOOKS[sheets[0]?.look ?? ""] ?? fortification;
}

export function purchasesOf({ wares }: Catalogue, report?: ArmyReport) {
  return (report?.purchases ?? []).flatMap((purchase) => {
    const ware = wares.find(({ key }) => key === purchase.key);
    return ware ? [{ ...purchase, ware }] : [];
  });
}

/**
 * The text with one more or one fewer of something. A line that was written here is found at once,
 * so quick clicks add up. Any other way of writing it is known only from the server's report.
 */
export function withChange(text: string, ware: Ware, by: 1 | -1, report?: ArmyReport): string {
  const plain = entriesOf(text).flatMap(({ line, gist }) => {
    const [, copies, name] = /^(\d+) (.+)$/.exec(gist) ?? [];
    return name === ware.name ? [{ line, copies: Number(copies) }] : [];
  });
  const reported = report?.text === text ? report.purchases : [];
  const found = plain.at(-1) ?? reported.findLast(({ key }) => key === ware.key);
  if (!found) return by > 0 ? withNewLine(text, `1 ${ware.name}`) : text;
  const copies = Math.min(found.copies + by, ware.most);
  return withLine(text, found.line, copies > 0 ? `${copies} ${ware.name}` : null);
}
