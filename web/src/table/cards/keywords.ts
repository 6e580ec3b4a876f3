import reborn from "icon:ankh";
import trample from "icon:boot-stomp";
import defender from "icon:brick-wall";
import divineShield from "icon:bubble-field";
import indestructible from "icon:diamond-hard";
import deathtouch from "icon:dripping-blade";
import menace from "icon:evil-eyes";
import flying from "icon:feathered-wing";
import lifelink from "icon:heart-plus";
import reach from "icon:high-punch";
import hexproof from "icon:magic-palm";
import star from "icon:round-star";
import taunt from "icon:shouting";
import thorns from "icon:thorny-vine";
import windfury from "icon:tornado";
import type { Face } from "../../api/client";
import { localize } from "../../i18n/glossary";
import { useGameTranslation, useTable } from "../context";

const DEFINED_ICONS = new Map([
  ["Deathtouch", deathtouch],
  ["Defender", defender],
  ["Divine Shield", divineShield],
  ["Flying", flying],
  ["Hexproof", hexproof],
  ["Indestructible", indestructible],
  ["Lifelink", lifelink],
  ["Menace", menace],
  ["Reach", reach],
  ["Reborn", reborn],
  ["Taunt", taunt],
  ["Thorns", thorns],
  ["Trample", trample],
  ["Windfury", windfury],
]);

/** The names, icons and meanings of keywords: the printed game's, and those that stand for a text. */
export function useKeywords() {
  const { t, i18n } = useGameTranslation();
  const { state, faces } = useTable();
  const isPrinted = (word: string) => i18n.exists(`keyword.${word}`, { ns: state.game });
  const textsOf = (word: string, some: Face[]) =>
    some.flatMap(({ definitions }) => definitions.filter(({ name }) => name === word));

  return {
    isPrinted,
    nameOf: (word: string) => (isPrinted(word) ? t(`keyword.${word}`) : `${localize(word)}.`),
    /** A printed keyword has a badge only if its game gives it one. */
    iconOf: (word: string, printed: Record<string, string>) =>
      isPrinted(word) ? printed[word] : (DEFINED_ICONS.get(word) ?? star),
    /** One that another card granted is explained only if all cards give it the same number. */
    meaningOf(word: string, face: Face): string {
      if (isPrinted(word)) return t(`meaning.${word}`);
      const own = textsOf(word, [face]);
      const texts = new Set((own.length > 0 ? own : textsOf(word, faces)).map(({ text }) => text));
      return texts.size === 1 ? localize([...texts][0]) : "";
    },
  };
}
