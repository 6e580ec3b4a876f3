import { useTranslation } from "react-i18next";
import { Link } from "../../browser/router";
import { hasArmlists } from "./options";
import { plans } from "./setup/battle/plan";

/** Leads from the home page to the battle setup, and takes along what has been chosen. */
export function SetupLink({ options }: { options: Record<string, unknown> }) {
  const { t } = useTranslation("battles");
  const { rules, opponent, battlefield } = options;
  if (!hasArmlists(rules)) return null;
  const chosen = {
    rules: String(rules),
    opponent: String(opponent),
    field: `ready:${battlefield}`,
  };
  return (
    <Link
      href="/battles/muster"
      onClickCapture={() => plans.update((plan) => ({ ...plan, ...chosen }))}
    >
      {t("muster.further")}
    </Link>
  );
}
