import { useTranslation } from "react-i18next";
import type { Schemas } from "../../api/client";
import { settings } from "../../browser/settings";
import { useStored } from "../../browser/stored";
import { Choice } from "../../ui/Choice";

const CLOCKS: Record<string, Schemas["TimeControl"]> = {
  quick: { seconds: 600, increment: 2 },
  steady: { seconds: 1500, increment: 5 },
  long: { seconds: 3600, increment: 10 },
};

/** Only friends play to a clock. */
export function clockFor(seats: string[]): Schemas["TimeControl"] | null {
  return (seats.includes("friend") && CLOCKS[settings.get().clock]) || null;
}

export function ClockChoice() {
  const { t } = useTranslation();
  const { clock } = useStored(settings);
  const timed = Object.entries(CLOCKS).map(([value, { seconds, increment }]) => ({
    value,
    label: t("clock.control", { minutes: seconds / 60, increment }),
  }));
  return (
    <Choice
      label={t("clock.title")}
      value={clock}
      options={[{ value: "", label: t("clock.none") }, ...timed]}
      onChange={(clock) => settings.update((old) => ({ ...old, clock }))}
    />
  );
}
