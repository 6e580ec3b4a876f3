import "./theme.css";
import rules from "@python/games/overworld/content/phrases/en.json";
import i18next from "i18next";
import { lazy } from "react";
import type { GameModule } from "../../table/gameModule";
import { timingOf } from "./animation";
import { Cover } from "./Cover";
import { Ending } from "./Ending";
import page from "./locales/en.json";
import school from "./locales/school.en.json";
import { named } from "./naming";
import type { View } from "./view";
import { viewAfter } from "./viewAfter";

const ns = "overworld";

export default {
  phrases: { ...rules, ...page, ...school },
  russian: () => import("./russian"),
  Cover,
  Board: lazy(() => import("./Board")),
  about: ({ pace }) => i18next.t(`about.${pace}`, { ns }),
  summary: ({ round, players }) =>
    i18next.t(round ? "summary" : "summary.opening", { ns, round, players: players.length }),
  leaderOf: (_view, seat) => i18next.t("seat.numbered", { number: seat + 1 }),
  isOut: ({ players }, seat) => players[seat]?.out ?? false,
  handOf: ({ players, cards }, seat) => players[seat]?.hand?.map((id) => cards[id]?.name ?? id),
  timingOf,
  viewAfter,
  named,
  Ending,
} satisfies GameModule<View>;
