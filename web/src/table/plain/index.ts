import i18next from "i18next";
import { lazy } from "react";
import { call, type Schemas } from "../../api/client";
import { language } from "../../i18n/language";
import type { GameModule } from "../gameModule";
import { Cover } from "./Cover";
import english from "./locales/en.json";
import russian from "./locales/ru.json";
import { readable, spellOut } from "./wording";

type Phrases = Record<string, string>;

const Board = lazy(() => import("./Board"));

/** The table for a game that has no folder in games/. All its words come from the server. */
export async function plainGame(info: Schemas["GameInfo"]): Promise<GameModule> {
  const phrasesIn = (code: string) => call<Phrases>(`/games/${info.id}/phrases?language=${code}`);
  const [own, translated] = await Promise.all([
    phrasesIn("en"),
    language === "en" ? undefined : phrasesIn(language),
  ]);
  const title = translated?.title ?? own.title ?? info.id;
  i18next.addResource(language, "app", `game.${info.id}`, title);
  return {
    plain: true,
    phrases: { ...optionLabels(info), ...english, ...own },
    russian: async () => ({ phrases: { ...russian, ...translated } }),
    Cover,
    Board,

    about: () => "",
    summary: () => title,
    leaderOf: () => "",
    timingOf: () => ({ ms: 500, sound: "place" }),
    viewAfter: (view) => view,
    // Any view may hold a secret, whatever is being asked.
    autoPass: { unasked: () => undefined, ms: 0, alwaysHandOver: true },
    unworded: spellOut,
  };
}

/** For the options that the game does not word itself. */
function optionLabels({ options }: Schemas["GameInfo"]): Phrases {
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, values]) => [
      [`option.${name}`, readable(name)],
      ...values.map((value) => [`option.${name}.${value}`, labelOf(value)]),
    ]),
  );
}

function labelOf(value: unknown): string {
  if (typeof value === "boolean") return `$t(plain.${value})`;
  return value === null ? "$t(plain.nothing)" : readable(String(value));
}
