import "./theme.css";
import rules from "@python/games/berserk/content/phrases/en.json";
import i18next from "i18next";
import { lazy } from "react";
import { CARD_PHRASES } from "../../table/cards/phrases";
import type { GameModule } from "../../table/gameModule";
import { timingOf, viewAfter } from "./animation";
import { Card, Picture } from "./cards/Card";
import { Cover } from "./cards/Cover";
import { Ending } from "./Ending";
import page from "./locales/en.json";
import school from "./locales/school.en.json";
import { withSums } from "./rolls";
import type { BerserkView } from "./view";

const ns = "berserk";

export default {
  phrases: { ...CARD_PHRASES, ...rules, ...page, ...school },
  russian: () => import("./russian"),
  Cover,
  Picture,
  Card,
  Board: lazy(() => import("./Board")),
  Ending,
  deckless: ({ draft }) => draft === true,
  about: ({ size, dice, draft }) =>
    [`about.draft.${draft}`, `about.size.${size}`, `about.dice.${dice}`]
      .map((key) => i18next.t(key, { ns }))
      .join(" "),
  summary: ({ phase, turn, columns, rows }) =>
    i18next.t(`summary.${phase}`, { ns, turn, columns, rows }),
  leaderOf: () => "",
  timingOf,
  viewAfter,
  named: withSums,
} satisfies GameModule<BerserkView>;
