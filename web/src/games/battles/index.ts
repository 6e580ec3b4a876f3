import rules from "@python/games/battles/content/phrases/en.json";
import i18next from "i18next";
import { lazy } from "react";
import type { GameModule } from "../../table/gameModule";
import { timingOf, viewAfter } from "./animation/events";
import { Cover } from "./Cover";
import { Settings } from "./hud/Settings";
import empire from "./locales/empire.en.json";
import page from "./locales/en.json";
import school from "./locales/school.en.json";
import { isCompatible } from "./options";
import { SetupLink } from "./SetupLink";
import { armyFiles } from "./setup/files/FileStore";
import setup from "./setup/locales/en.json";
import type { View } from "./view";

const ns = "battles";

/** An event holds a roll of several dice as "6 5", and a prompt as "6, 5". */
function inWords(dice: string | number): string {
  return new Intl.ListFormat(i18next.language).format(String(dice).split(/,? /));
}

export default {
  phrases: { ...rules, ...page, ...school, ...empire, ...setup },
  russian: () => import("./russian"),
  Cover,
  Board: lazy(() => import("./Board")),
  Settings,
  isCompatible,
  homeOptions: ["rules", "players", "battlefield"],
  SetupLink,
  Pages: lazy(() => import("./setup/SetupPages")),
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
  named: (values) => (values.dice ? { ...values, dice: inWords(values.dice) } : values),
  leaderOf: (_view, seat) => i18next.t(`army.${seat}`, { ns }),
  isOut: ({ sides }, seat) => sides[seat]?.out ?? false,
  handOf: ({ sides }, seat) => sides[seat]?.supply?.map(({ name }) => name),
  async ownDecks() {
    const { saved } = armyFiles.get();
    await armyFiles.outlines.fetch(saved);
    return saved.map((text) => ({ title: armyFiles.nameOf(text), text }));
  },
  timingOf,
  viewAfter,
} satisfies GameModule<View>;
