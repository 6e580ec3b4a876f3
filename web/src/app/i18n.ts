import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import en from "./locales/en.json";

// Keys are flat, as in the phrase files that Python shares. Each game adds a namespace.
i18next.use(initReactI18next).init({
  lng: "en",
  resources: { en: { app: en } },
  defaultNS: "app",
  fallbackNS: "app",
  keySeparator: false,
  nsSeparator: false,
  interpolation: { escapeValue: false },
  saveMissing: true,
  missingKeyHandler: (_languages, namespace, key) =>
    console.error(`No phrase: ${namespace} ${key}`),
});
