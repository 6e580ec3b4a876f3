import { useState } from "react";
import { call, type Schemas } from "../../app/api";
import { Button } from "../../app/Button";
import { Field, Pick } from "../../app/Field";
import { local } from "../../app/glossary";
import { Alarm } from "../../app/Page";
import { go } from "../../app/router";
import { useAnswer } from "../../app/useAnswer";
import { addDeck, keyOf, type Row } from "../bench";
import { useShop, useWords } from "../context";
import { Problems } from "../Problems";
import shared from "../Workshop.module.css";
import css from "./Editor.module.css";
import { TextBox } from "./TextBox";

const TICKED = ["elite", "legendary"];

const check = ({ game, ...draft }: Schemas["CardDraft"] & { game: string }) =>
  call<Schemas["Draft"]>(`/workshop/${game}/card`, undefined, draft);

/** One card, drawn as it is typed. */
export function Editor() {
  const t = useWords();
  const { game, info, bench, change, Card } = useShop();
  const [caret, setCaret] = useState(0);
  const { draft, replacing } = bench;
  const kinds = Object.keys(info.kinds);
  const body = kinds.find((kind) => (info.kinds[kind]?.length ?? 0) > 1) ?? "";
  const type = kinds.find((kind) => kind === keyOf(draft.type)) ?? body;
  const numbers = info.kinds[type] ?? [];
  const others = Object.values(info.kinds).flat();
  const row: Row = {
    ...Object.fromEntries(numbers.map((column) => [column, "1"])),
    ...Object.fromEntries(
      Object.entries(draft).filter(([c]) => numbers.includes(c) || !others.includes(c)),
    ),
    type,
  };
  const { last, fresh, failure } = useAnswer(check, { game, row, caret });
  const set = (column: string) => (value: string) =>
    change({ draft: { ...draft, [column]: value } });

  const rest = bench.cards.filter(({ name }) => (name ?? "") !== replacing);
  const taken = rest.some(({ name }) => keyOf(name) === keyOf(row.name));
  const bundled = info.rows.some(({ name }) => keyOf(name) === keyOf(row.name));
  const mistakes = [...(last?.answer.mistakes ?? []), ...(taken ? [t("editor.taken")] : [])];
  const sound = fresh && mistakes.length === 0;
  const clear = { draft: {}, replacing: null };
  const save = () => change({ cards: [...rest, row], ...clear });

  function tryIt() {
    const name = last?.answer.face.name ?? "";
    save();
    addDeck(game, {
      name,
      format: info.formats[0] ?? "",
      main: [[name, type === info.leader ? 1 : 3]],
      side: [],
    });
    go(`/workshop/${game}/decks`);
  }

  const text = (column: string) => (
    <Field key={column} label={t(`column.${column}`)}>
      <input
        value={row[column] ?? ""}
        maxLength={100}
        inputMode={numbers.includes(column) ? "numeric" : undefined}
        onChange={({ target }) => set(column)(target.value)}
      />
    </Field>
  );
  const pick = (column: string, values: string[], label: (value: string) => string) => {
    const value = row[column] ?? values[0] ?? "";
    // A spreadsheet may have brought a value that is not on the list, such as two elements.
    const options = values.map((value) => ({ value, label: label(value) }));
    return (
      <Pick
        key={column}
        label={t(`column.${column}`)}
        value={value}
        options={values.includes(value) ? options : [...options, { value, label: value }]}
        onChange={set(column)}
      />
    );
  };
  const icons = [...new Set(info.faces.map(({ icon }) => icon))].sort();

  return (
    <section className={`${shared.panel} ${css.editor}`} aria-label={t("editor.title")}>
      <div className={css.preview}>
        {last && <Card face={{ ...last.answer.face, name: last.answer.face.name || "…" }} />}
        <Pick
          label={t("editor.copy")}
          value=""
          options={[
            { value: "", label: "…" },
            ...info.rows.map(({ name = "" }) => ({ value: name, label: local(name) })),
          ]}
          onChange={(name) =>
            change({ draft: info.rows.find((one) => one.name === name) ?? {}, replacing: null })
          }
        />
      </div>
      <div className={css.form}>
        <div className={shared.tools}>{["name", "name_ru"].map(text)}</div>
        <div className={shared.tools}>
          {kinds.length > 1 && pick("type", kinds, (kind) => t(`type.${kind}`))}
          {info.elements.length > 0 &&
            pick("element", ["", ...info.elements], (e) => t(`element.${e || "neutral"}`))}
          {pick("rarity", info.rarities, (rarity) => t(`rarity.${rarity}`))}
          {TICKED.filter((column) => info.columns.includes(column)).map((column) =>
            pick(column, ["", "yes"], (value) => t(value ? "editor.yes" : "editor.no")),
          )}
          {pick("icon", ["", ...icons], (icon) => icon.replaceAll("-", " ") || t("editor.plain"))}
        </div>
        <div className={`${shared.tools} ${css.numbers}`}>{numbers.map(text)}</div>
        <TextBox
          text={row.text ?? ""}
          advice={fresh ? last?.answer : undefined}
          onChange={set("text")}
          onCaret={setCaret}
        />
        {Object.keys(draft).length > 0 && (
          <Problems reasons={mistakes} fine={t(bundled ? "editor.replaces" : "editor.fine")} />
        )}
        <Alarm text={failure} />
        <div className={shared.tools}>
          <Button tone="gold" disabled={!sound} onClick={tryIt}>
            {t("editor.try")}
          </Button>
          <Button disabled={taken || !keyOf(row.name)} onClick={save}>
            {t("editor.save")}
          </Button>
          <Button onClick={() => change(clear)}>
            {t(replacing === null ? "editor.clear" : "cancel")}
          </Button>
          {replacing !== null && (
            <Button tone="red" onClick={() => change({ cards: rest, replacing: null })}>
              {t("editor.remove")}
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}
