import "./app/theme.css";
import i18next from "i18next";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App";
import { addRussian } from "./app/i18n";
import { language } from "./app/language";
import { watchTaps } from "./app/secondTap";

watchTaps();

const russian = async () => ({ phrases: (await import("./app/locales/ru.json")).default });

// If the Russian cannot be fetched, the page is still of use in English.
addRussian("app", russian).finally(() => {
  document.documentElement.lang = language;
  document.title = i18next.t("name");
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
