const FILES = import.meta.glob<string>("@python/games/battles/content/battlefields/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

const LAYOUTS = import.meta.glob<string>("@python/games/battles/content/layouts/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});
const ARMLIST_RULES: unknown[] = ["ultra", "empire"];

export const hasArmlists = (rules: unknown) => ARMLIST_RULES.includes(rules);

/** From the engine's own files: the rule sets that each is laid out for, and its camps. */
const BATTLEFIELDS = Object.entries({ ...FILES, ...LAYOUTS }).map(([path, text]) => ({
  key: /(\w+)\.\w+$/.exec(path)?.[1],
  rules:
    path in LAYOUTS
      ? ARMLIST_RULES
      : (JSON.parse(/^rules = (.+)$/m.exec(text)?.[1] ?? "[]") as unknown[]),
  camps: text.match(/^(\[\[camps\]\]|camp )/gm)?.length ?? 0,
}));

/** The one rule set that more than two may play. */
const GROUP_RULES = "classic";

export function isCompatible(
  name: string,
  value: unknown,
  options: Record<string, unknown>,
): boolean {
  const { rules, players = 2, battlefield } = { ...options, [name]: value } as typeof options;
  return (
    (players === 2 || rules === GROUP_RULES) &&
    BATTLEFIELDS.some(
      (field) =>
        field.key === (battlefield ?? field.key) &&
        field.rules.includes(rules) &&
        Number(players) <= field.camps,
    )
  );
}
