import "./theme.css";
import rules from "@python/games/tragic/content/phrases/en.json";
import i18next from "i18next";
import { lazy } from "react";
import { CARD_PHRASES } from "../../table/cards/phrases";
import type { GameModule } from "..";
import { Card, Picture } from "./Card";
import { Cover } from "./Cover";
import { Ending } from "./Ending";
import page from "./locales/en.json";
import school from "./locales/school.en.json";
import { named } from "./naming";
import { OutNotice } from "./OutNotice";
import { StopSettings } from "./StopSettings";
import { foresee, stage } from "./staging";
import { manners, schoolManners } from "./stops";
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
  stage,
  foresee,
  manners,
  named,
  isOut: (view, seat) => view.sides[seat]?.out === true,
  Ending,
  Notices: OutNotice,
  Settings: StopSettings,
  inSchool: { manners: schoolManners, Settings: undefined },
} satisfies GameModule<TragicView>;
