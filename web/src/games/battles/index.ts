import rules from "@python/games/battles/data/phrases/en.json";
import i18next from "i18next";
import { lazy } from "react";
import type { GameModule } from "..";
import { Cover } from "./Cover";
import { Settings } from "./hud/Settings";
import page from "./locales/en.json";
import { suits } from "./options";
import { foresee, stage } from "./staging";
import type { View } from "./view";

const ns = "battles";

export default {
  phrases: { ...rules, ...page },
  rulebook: () => import("../../../../docs/rules/battles.md"),
  Cover,
  Board: lazy(() => import("./Board")),
  Settings,
  suits,
  about: ({ rules, battlefield }) =>
    [`about.rules.${rules}`, `about.battlefield.${battlefield}`]
      .map((key) => i18next.t(key, { ns }))
      .join(" "),
  summary: ({ rules, battlefield, round }) =>
    i18next.t(round ? "summary" : "summary.opening", {
      ns,
      rules: i18next.t(`option.rules.${rules}`, { ns }),
      field: battlefield.name,
      round,
    }),
  leaderOf: (_view, seat) => i18next.t(`army.${seat}`, { ns }),
  isOut: ({ sides }, seat) => sides[seat]?.out ?? false,
  stage,
  foresee,
} satisfies GameModule<View>;
