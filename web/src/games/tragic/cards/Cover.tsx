import type { Schemas } from "../../../api/client";
import { asImage } from "../../../table/cards/art";
import { Fan } from "../../../table/cards/Fan";
import { wasteland } from "./art";
import { Card } from "./Card";

const BACKDROP = asImage(wasteland("the last city", "character", true));

export function Cover({ decks }: { decks: Schemas["DeckInfo"][] }) {
  return <Fan backdrop={BACKDROP} faces={decks.map(({ cover }) => cover)} Card={Card} />;
}
