import "./theme.css";
import rules from "@python/games/tragic/content/phrases/en.json";
import i18next from "i18next";
import { lazy } from "react";
import { CARD_PHRASES } from "../../table/cards/phrases";
import type { GameModule } from "../../table/gameModule";
import { timingOf, viewAfter } from "./animation";
import { Card, Picture } from "./cards/Card";
import { Cover } from "./cards/Cover";
import { StopSettings } from "./controls/StopSettings";
import { autoPass, lessonAutoPass } from "./controls/stops";
import page from "./locales/en.json";
import school from "./locales/school.en.json";
import { named } from "./naming";
import { Ending } from "./result/Ending";
import { OutNotice } from "./result/OutNotice";
import type { TragicView } from "./view";

const ns = "tragic";

export default {
  phrases: { ...CARD_PHRASES, ...rules, ...page, ...school },
  russian: () => import("./russian"),
  Cover,
  Picture,
  Card,
  Board: lazy(() => import("./Board")),
  about: () => i18next.t("about", { ns }),
  summary: ({ turn, sides }) =>
    i18next.t(turn ? "summary" : "summary.opening", { ns, turn, players: sides.length }),
  leaderOf: (_view, seat) => i18next.t("seat.numbered", { number: seat + 1 }),
  handOf: ({ sides }, seat) => sides[seat]?.hand?.map(({ card }) => card),
  timingOf,
  viewAfter,
  autoPass,
  named,
  isOut: (view, seat) => view.sides[seat]?.out === true,
  Ending,
  Notices: OutNotice,
  Settings: StopSettings,
  inLessons: { autoPass: lessonAutoPass, Settings: undefined },
} satisfies GameModule<TragicView>;
