import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import { addToGlossary, localize } from "./glossary";
import { language } from "./language";
import en from "./locales/en.json";

/** What a part of the page loads for a Russian reader. */
export interface Russian {
  phrases: Record<string, string>;
  /** For the server's English, where it sends no Russian of its own. */
  glossary?: Record<string, string>;
}

// Keys are flat, as in the phrase files that Python shares. Each game adds a namespace.
i18next.use(initReactI18next).init({
  lng: language,
  fallbackLng: "en",
  resources: { en: { app: en } },
  defaultNS: "app",
  fallbackNS: "app",
  keySeparator: false,
  nsSeparator: false,
  // React escapes what it draws, so this hook is free to translate the names in a phrase.
  interpolation: { escapeValue: true, escape: localize },
  saveMissing: true,
  missingKeyHandler: (_languages, namespace, key) =>
    console.error(`No phrase: ${namespace} ${key}`),
});

export async function addRussian(namespace: string, load: () => Promise<Russian>): Promise<void> {
  if (language !== "ru" || i18next.hasResourceBundle("ru", namespace)) return;
  const { phrases, glossary = {} } = await load();
  i18next.addResourceBundle("ru", namespace, phrases);
  addToGlossary(glossary);
}
