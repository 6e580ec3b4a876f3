import i18next from "i18next";
import { language } from "../language";
import { listOf, type Reason, wordReason } from "./reasons";

/** A refusal, or a problem of a file, as the server sends it: a reason and its English. */
export type Coded = Reason & ({ detail: string } | { message: string });

const LOADERS = { en: () => import("./english"), ru: () => import("./russian") };

const LINE = "place.line";

let phrases = new Map<string, string>();

/** Called by whatever is about to show errors, since the home page can do without their phrases. */
export async function loadErrorPhrases(): Promise<void> {
  if (phrases.size > 0) return;
  await LOADERS[language]().then(
    (loaded) => {
      phrases = new Map(Object.entries(loaded.default));
    },
    () => {}, // The server's English will have to do.
  );
}

/** In the page's language, or else in the server's English. An illegal move needs its `game`. */
export function wordError(error: Coded, game?: string): string {
  const ofGame = game && i18next.getResourceBundle(language, game);
  const phraseOf = (key: string) =>
    phrases.get(key) ?? (ofGame && Object.hasOwn(ofGame, key) ? ofGame[key] : undefined);
  return (
    wordReason(error, language, phraseOf) ?? ("detail" in error ? error.detail : error.message)
  );
}

export const wordErrors = (errors: Coded[]) => errors.map((error) => wordError(error));

/** For a list that shows a problem's line by itself, or whose lines the player never sees. */
export function wordWithoutLine(problem: Coded): string {
  const where = listOf(problem.values.where).filter((place) => (place as Reason).code !== LINE);
  return wordError({ ...problem, values: { ...problem.values, where } });
}
