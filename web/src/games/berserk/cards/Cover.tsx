import type { Schemas } from "../../../api/client";
import { asImage } from "../../../table/cards/art";
import { Fan } from "../../../table/cards/Fan";
import { stainedGlass } from "./art";
import { Card } from "./Card";

const BACKDROP = asImage(`<g opacity=".6">${stainedGlass("the cover", "mountains")}</g>`);

/** The cover on the home page: each deck's champion, before a rose window. */
export function Cover({ decks }: { decks: Schemas["DeckInfo"][] }) {
  return <Fan backdrop={BACKDROP} faces={decks.map(({ cover }) => cover)} Card={Card} />;
}
