import rules from "@python/games/heroes/content/phrases/en.json";
import i18next from "i18next";
import { lazy } from "react";
import { CARD_PHRASES } from "../../table/cards/phrases";
import type { GameModule } from "../../table/gameModule";
import { timingOf, viewAfter } from "./animation";
import { loadAllIcons } from "./cards/art";
import { Card, Picture } from "./cards/Card";
import { Cover } from "./cards/Cover";
import page from "./locales/en.json";
import school from "./locales/school.en.json";
import type { HeroesView } from "./view";

export default {
  phrases: { ...CARD_PHRASES, ...rules, ...page, ...school },
  russian: () => import("./russian"),
  Cover,
  Picture,
  Card,
  loadCardArt: loadAllIcons,
  Board: lazy(() => import("./Board")),
  about: ({ format }) => i18next.t(`about.format.${format}`, { ns: "heroes" }),
  summary: ({ turn, sides: [one, two] }) =>
    i18next.t(turn ? "summary" : "summary.opening", {
      ns: "heroes",
      turn,
      one: one?.hero.card,
      two: two?.hero.card,
    }),
  leaderOf: (view, seat) => view.sides[seat]?.hero.card ?? "",
  handOf: ({ sides }, seat) => sides[seat]?.hand?.map(({ card }) => card),
  timingOf,
  viewAfter,
} satisfies GameModule<HeroesView>;
