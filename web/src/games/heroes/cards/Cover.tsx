import type { Schemas } from "../../../api/client";
import { asImage } from "../../../table/cards/art";
import { Fan } from "../../../table/cards/Fan";
import { landscape } from "./art";
import { Card } from "./Card";

const BACKDROP = asImage(landscape("the cover", "mountains", true));

/** The cover on the home page: the starter heroes in a fan. */
export function Cover({ decks }: { decks: Schemas["DeckInfo"][] }) {
  const heroes = decks.flatMap(({ format, cover }) => (format === "standard" ? [cover] : []));
  return <Fan backdrop={BACKDROP} faces={heroes} Card={Card} />;
}
