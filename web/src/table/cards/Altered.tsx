import brand from "icon:crosshair";
import copied from "icon:duality-mask";
import hand from "icon:hand";
import changed from "icon:magic-swirl";
import stolen from "icon:puppet";
import silenced from "icon:silence";
import counter from "icon:token";
import type { Face, Schemas } from "../../api/client";
import { localize } from "../../i18n/glossary";
import { useGameTranslation, useTable } from "../context";

export type Altered = Schemas["Altered"] | null | undefined;

/** Something that effects have done to a piece, as a badge and in words. */
interface Mark {
  outline: string;
  value?: number;
  words: string[];
}

export function useMarks(altered: Altered, face?: Face): Mark[] {
  const { t } = useGameTranslation();
  const { nameOf } = useTable();
  const byHand = face && !face.enforced ? [{ outline: hand, words: [t("hand.mark")] }] : [];
  if (!altered) return byHand;
  const { counters, owner, printed, blank, changes } = altered;
  const stack = (outline: string, marked: boolean): Mark => {
    const some = counters.filter(({ name }) => name.endsWith(" mark") === marked);
    return {
      outline,
      value: some.reduce((sum, { number }) => sum + number, 0),
      words: some.map(({ name, number }) =>
        t(name ? "altered.counters" : "altered.plain_counters", { name, number }),
      ),
    };
  };
  const marks: Mark[] = [
    ...(blank ? [] : byHand),
    stack(counter, false),
    stack(brand, true),
    {
      outline: stolen,
      words: owner === null ? [] : [t("altered.owner", { player: nameOf(owner) })],
    },
    { outline: copied, words: printed ? [t("altered.printed", { card: printed })] : [] },
    { outline: silenced, words: blank ? [t("altered.blank")] : [] },
    {
      outline: changed,
      words: changes.map(({ text, source }) => t("altered.change", { text, card: source })),
    },
  ];
  return marks.filter(({ words }) => words.length > 0);
}

/** Paragraphs about all that effects have done to a piece or a player. */
export function AlteredNotes({ altered }: { altered: Altered }) {
  const { t } = useGameTranslation();
  const lines = useMarks(altered).flatMap(({ words }) => words);
  const abilities = altered?.abilities?.map(({ text }) => localize(text)) ?? [];
  return (
    <>
      {[...lines.entries()].map(([place, line]) => (
        <p key={place}>{line}</p>
      ))}
      {abilities.length > 0 && (
        <p>
          <b>{t("altered.abilities")}</b> {abilities.join(" ")}
        </p>
      )}
    </>
  );
}
