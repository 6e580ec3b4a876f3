import { type ReactNode, useMemo, useState } from "react";
import type { Face, Schemas } from "../../api/client";
import { Button } from "../../ui/Button";
import { Field, Select } from "../../ui/Field";
import { PictureButton } from "../../ui/PictureButton";
import { usePhrases, useWorkshop } from "../context";
import tiles from "../published/Published.module.css";
import { CardReading, readingOf } from "../published/Reword";
import css from "../Workshop.module.css";
import { type Deck, keyOf } from "../workspace";

const AT_ONCE = 40;
const COSTS = ["0", "1", "2", "3", "4", "5", "6", "7"];
const NEUTRAL = "neutral";

const ENFORCED = ["enforced", "by_hand"];
const NO_FILTER = { words: "", type: "", element: "", cost: "", set: "", rules: "", fit: "yes" };

const PARTS = ["main", "side"] as const;
export type Part = (typeof PARTS)[number];

interface Props {
  deck: Deck;
  /** The choice of which cards these are. */
  pool: ReactNode;
  /** What stands in for cards that are not here yet. */
  waiting?: ReactNode;
  misfits: string[];
  prospects: Schemas["HeroPoolFit"][];
  onAdd(name: string, part: Part): void;
}

/** The cards to choose from. Touching one adds it. */
export function Collection({ deck, pool, waiting, misfits, prospects, onAdd }: Props) {
  const t = usePhrases();
  const { info, faces, published, Card } = useWorkshop();
  const [filter, setFilter] = useState(NO_FILTER);
  const [shown, setShown] = useState("");
  const cards = published?.cards;
  const searchable = useMemo(() => {
    const offered = cards
      ? [...cards.values()]
      : [...faces.values()].map((face) => ({ face, printed: "" }));
    return offered.map(({ face, printed }) => {
      const texts = [face.name, face.name_ru, face.text, ...readingOf(face), printed];
      return { face, said: keyOf(texts.join(" ")) };
    });
  }, [cards, faces]);
  const sets = useMemo(
    () => [...new Set([...(cards?.values() ?? [])].flatMap((card) => card.sets))],
    [cards],
  );
  const words = keyOf(filter.words).split(" ");
  // A filter that is not on the screen does not apply.
  const set = sets.includes(filter.set) ? filter.set : "";
  const rules = cards ? filter.rules : "";
  const [most, setMost] = useState(AT_ONCE);
  const [part, setPart] = useState<Part>("main");
  const counts = new Map(deck[part]);
  const barred = new Set(part === "main" ? misfits : []);
  const heroes = new Map(prospects.map((hero) => [hero.name, hero]));
  const short = (name: string) => heroes.get(name)?.enough === false;
  const led = deck.main.some(([name]) => faces.get(name)?.type === info.leader && !short(name));
  const opened = (name: string) => deck.pool?.filter((one) => one === name).length;

  function wanted({ face, said }: { face: Face; said: string }): boolean {
    const { type, element, cost, fit } = filter;
    const leader = face.type === info.leader;
    const spare = leader ? led && !type && !filter.words : barred.has(face.name);
    return (
      (leader || opened(face.name) !== 0) &&
      (!fit || !spare || counts.has(face.name)) &&
      words.every((word) => said.includes(word)) &&
      (!set || cards?.get(face.name)?.sets.includes(set) === true) &&
      (!rules || face.unread.length > 0 === (rules === "by_hand")) &&
      (!type || face.type === type) &&
      (!element || (face.elements.length > 0 ? face.elements : [NEUTRAL]).includes(element)) &&
      (!cost || (face.cost !== null && Math.min(face.cost, COSTS.length - 1) === Number(cost)))
    );
  }

  function pick(
    key: "type" | "element" | "cost" | "set" | "rules",
    values: string[],
    label: (value: string) => string,
  ) {
    if (values.length < 2) return null;
    return (
      <Select
        label={t(`column.${key}`)}
        value={values.includes(filter[key]) ? filter[key] : ""}
        options={[
          { value: "", label: t("filter.any") },
          ...values.map((value) => ({ value, label: label(value) })),
        ]}
        onChange={(value) => setFilter({ ...filter, [key]: value })}
      />
    );
  }

  const found = waiting ? [] : searchable.filter(wanted).map(({ face }) => face);
  const reading = cards?.get(shown);
  return (
    <section className={css.panel} aria-label={t("filter.cards")}>
      {pool && (
        <div className={css.tools}>
          {pool}
          {pick("set", sets, (title) => title)}
          {pick("rules", cards ? ENFORCED : [], (value) => t(`filter.${value}`))}
        </div>
      )}
      <div className={css.tools}>
        <Field label={t("filter.search")}>
          <input
            type="search"
            value={filter.words}
            onChange={({ target }) => setFilter({ ...filter, words: target.value })}
          />
        </Field>
        {pick("type", Object.keys(info.kinds), (type) => t(`type.${type}`))}
        {pick("element", [...info.elements, NEUTRAL], (element) => t(`element.${element}`))}
        {pick("cost", COSTS, (cost) => (cost === COSTS.at(-1) ? `${cost}+` : cost))}
        <Select
          label={t("filter.show")}
          value={filter.fit}
          options={["yes", ""].map((value) => ({
            value,
            label: t(value ? "filter.fit" : "filter.all"),
          }))}
          onChange={(fit) => setFilter({ ...filter, fit })}
        />
        <Select
          label={t("filter.part")}
          value={part}
          options={PARTS.map((value) => ({ value, label: t(`filter.part.${value}`) }))}
          onChange={(value) => setPart(value as Part)}
        />
      </div>
      {waiting ?? (found.length === 0 && <p className={css.note}>{t("filter.none")}</p>)}
      <div className={css.grid}>
        {found.slice(0, most).map((face) => {
          const [count, copies] = [counts.get(face.name) ?? 0, opened(face.name)];
          const hero = heroes.get(face.name);
          const prospect =
            hero && t(hero.enough ? "sealed.enough" : "sealed.short", { count: hero.cards });
          const button = (
            <PictureButton
              key={face.name}
              says={t("deck.add", { card: face.name })}
              aria-description={prospect}
              title={readingOf(face).join("\n")}
              data-dim={barred.has(face.name) || short(face.name)}
              disabled={face.type === info.leader && deck.pool && !hero}
              onClick={() => onAdd(face.name, part)}
            >
              <Card face={face} />
              {copies ? <mark>{`${count} / ${copies}`}</mark> : count > 0 && <mark>×{count}</mark>}
              {hero && (
                <mark data-across data-bad={!hero.enough}>
                  {prospect}
                </mark>
              )}
            </PictureButton>
          );
          if (!cards) return button;
          const label = t(face.unread.length > 0 ? "reading.open_by_hand" : "reading.open");
          return (
            <div key={face.name} className={tiles.tile}>
              {button}
              <button
                type="button"
                aria-label={`${label}: ${face.name}`}
                data-by-hand={face.unread.length > 0}
                onClick={() => setShown(face.name)}
              >
                {label}
              </button>
            </div>
          );
        })}
      </div>
      {found.length > most && (
        <Button onClick={() => setMost(most + 2 * AT_ONCE)}>
          {t("filter.more", { count: found.length - most })}
        </Button>
      )}
      {reading && <CardReading card={reading} onClose={() => setShown("")} />}
    </section>
  );
}
