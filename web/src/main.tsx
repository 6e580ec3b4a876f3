import "./ui/theme/theme.css";
import { QueryClientProvider } from "@tanstack/react-query";
import i18next from "i18next";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { watchImports } from "./api/client";
import { queryClient } from "./api/queries";
import { watchTaps } from "./browser/secondTap";
import { language } from "./i18n/language";
import { addRussian } from "./i18n/phrases";
import { App } from "./pages/App";

watchTaps();
watchImports();

const russian = async () => ({ phrases: (await import("./i18n/locales/ru.json")).default });

// If the Russian cannot be fetched, the page is still of use in English.
addRussian("app", russian).finally(() => {
  document.documentElement.lang = language;
  document.title = i18next.t("name");
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <App />
      </QueryClientProvider>
    </StrictMode>,
  );
});
