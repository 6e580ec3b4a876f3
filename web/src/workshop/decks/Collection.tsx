import { useState } from "react";
import type { Face, Schemas } from "../../api/client";
import { localize } from "../../i18n/glossary";
import { Button } from "../../ui/Button";
import { Field, Select } from "../../ui/Field";
import { PictureButton } from "../../ui/PictureButton";
import { usePhrases, useWorkshop } from "../context";
import css from "../Workshop.module.css";
import { type Deck, keyOf } from "../workspace";

const AT_ONCE = 40;
const COSTS = ["0", "1", "2", "3", "4", "5", "6", "7"];
const NEUTRAL = "neutral";

const PARTS = ["main", "side"] as const;
export type Part = (typeof PARTS)[number];

interface Props {
  deck: Deck;
  misfits: string[];
  prospects: Schemas["HeroPoolFit"][];
  onAdd(name: string, part: Part): void;
}

/** The cards to choose from. Touching one adds it. */
export function Collection({ deck, misfits, prospects, onAdd }: Props) {
  const t = usePhrases();
  const { info, faces, Card } = useWorkshop();
  const [filter, setFilter] = useState({ words: "", type: "", element: "", cost: "", fit: "yes" });
  const [most, setMost] = useState(AT_ONCE);
  const [part, setPart] = useState<Part>("main");
  const counts = new Map(deck[part]);
  const barred = new Set(part === "main" ? misfits : []);
  const heroes = new Map(prospects.map((hero) => [hero.name, hero]));
  const short = (name: string) => heroes.get(name)?.enough === false;
  const led = deck.main.some(([name]) => faces.get(name)?.type === info.leader && !short(name));
  const opened = (name: string) => deck.pool?.filter((one) => one === name).length;

  function wanted(face: Face): boolean {
    const { words, type, element, cost, fit } = filter;
    const leader = face.type === info.leader;
    const said = keyOf(`${face.name} ${face.name_ru} ${face.text} ${localize(face.text)}`);
    const spare = leader ? led && !type && !words : barred.has(face.name);
    return (
      (leader || opened(face.name) !== 0) &&
      (!fit || !spare || counts.has(face.name)) &&
      keyOf(words)
        .split(" ")
        .every((word) => said.includes(word)) &&
      (!type || face.type === type) &&
      (!element || (face.elements.length > 0 ? face.elements : [NEUTRAL]).includes(element)) &&
      (!cost || (face.cost !== null && Math.min(face.cost, COSTS.length - 1) === Number(cost)))
    );
  }

  function pick(
    key: "type" | "element" | "cost",
    values: string[],
    label: (value: string) => string,
  ) {
    if (values.length < 2) return null;
    return (
      <Select
        label={t(`column.${key}`)}
        value={filter[key]}
        options={[
          { value: "", label: t("filter.any") },
          ...values.map((value) => ({ value, label: label(value) })),
        ]}
        onChange={(value) => setFilter({ ...filter, [key]: value })}
      />
    );
  }

  const found = [...faces.values()].filter(wanted);
  return (
    <section className={css.panel} aria-label={t("filter.cards")}>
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
      {found.length === 0 && <p className={css.note}>{t("filter.none")}</p>}
      <div className={css.grid}>
        {found.slice(0, most).map((face) => {
          const [count, pool] = [counts.get(face.name) ?? 0, opened(face.name)];
          const hero = heroes.get(face.name);
          const prospect =
            hero && t(hero.enough ? "sealed.enough" : "sealed.short", { count: hero.cards });
          return (
            <PictureButton
              key={face.name}
              says={t("deck.add", { card: face.name })}
              aria-description={prospect}
              title={localize(face.text)}
              data-dim={barred.has(face.name) || short(face.name)}
              disabled={face.type === info.leader && deck.pool && !hero}
              onClick={() => onAdd(face.name, part)}
            >
              <Card face={face} />
              {pool ? <mark>{`${count} / ${pool}`}</mark> : count > 0 && <mark>×{count}</mark>}
              {hero && (
                <mark data-across data-bad={!hero.enough}>
                  {prospect}
                </mark>
              )}
            </PictureButton>
          );
        })}
      </div>
      {found.length > most && (
        <Button onClick={() => setMost(most + 2 * AT_ONCE)}>
          {t("filter.more", { count: found.length - most })}
        </Button>
      )}
    </section>
  );
}
