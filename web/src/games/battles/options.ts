/** The rule sets that each battlefield is laid out for, and how many camps it has. */
const BATTLEFIELDS: Record<string, { rules: string[]; camps: number }> = {
  meadow: { rules: ["tradition"], camps: 2 },
  siege: { rules: ["tradition", "classic"], camps: 2 },
  two_forts: { rules: ["tradition", "classic"], camps: 2 },
  crossroads: { rules: ["classic"], camps: 4 },
  dragon_mountain: { rules: ["castle"], camps: 2 },
};

export function suits(name: string, value: unknown, options: Record<string, unknown>): boolean {
  const { rules, players = 2 } = { ...options, [name]: value } as typeof options;
  const fields = name === "battlefield" ? [BATTLEFIELDS[String(value)]] : undefined;
  return (fields ?? Object.values(BATTLEFIELDS)).some(
    (field) => field?.rules.includes(String(rules)) && Number(players) <= field.camps,
  );
}
