import { useState } from "react";
import { call, type Schemas } from "../../api/client";
import { useDebouncedQuery } from "../../api/useDebouncedQuery";
import { navigate } from "../../browser/router";
import { ignoreSecondTap } from "../../browser/secondTap";
import { wordErrors } from "../../i18n/errors";
import { localize } from "../../i18n/glossary";
import { language } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Field, Select } from "../../ui/Field";
import { Alert } from "../../ui/Page";
import {
  addingDeck,
  type Change,
  discardingDraft,
  removingCard,
  saving,
  typing,
  withSaved,
} from "../changes";
import { usePhrases, useWorkshop } from "../context";
import { Pending, Problems } from "../Problems";
import { Removed } from "../Removed";
import shared from "../Workshop.module.css";
import { isKeyword, isSame, KEYWORD, keyOf, newId, type Row, rowOf } from "../workspace";
import css from "./Editor.module.css";
import { KeywordNote } from "./KeywordNote";
import { TextBox } from "./TextBox";

const TICKED = ["elite", "legendary"];
const OF_A_KEYWORD = ["name", "name_ru", "text"];
const MOST_COMPANIONS = 100;

const check = ({ game, ...draft }: Schemas["CardDraft"] & { game: string }) =>
  call<Schemas["CardDraftCheck"]>(`/workshop/${game}/card`, undefined, draft);

/** The rows whose words a text may use: the keywords, and one card of each class. */
function companionsIn(rows: Row[]): Row[] {
  const classed = new Map(
    rows
      .filter((row) => keyOf(row.class) && !isKeyword(row))
      .map((row) => [`${row.type} ${keyOf(row.class)}`, row]),
  );
  return [...rows.filter(isKeyword), ...classed.values()].slice(0, MOST_COMPANIONS).map(rowOf);
}

/** One card or keyword, drawn as it is typed. */
export function Editor() {
  const t = usePhrases();
  const { game, info, workspace, change, faces, Card } = useWorkshop();
  const [caret, setCaret] = useState(0);
  const saved = workspace.cards.find(({ id }) => id === workspace.editing);
  const typed = workspace.drafts.find(({ id }) => id === workspace.editing);
  const draft = rowOf(typed ?? saved ?? {});
  const id = () => (typed ?? saved)?.id ?? newId();
  const kinds = Object.keys(info.kinds);
  const body = kinds.find((kind) => (info.kinds[kind]?.length ?? 0) > 1) ?? "";
  // A spreadsheet may have spelt the type otherwise. Then all is kept, for the server to read.
  const keyword = isKeyword(draft);
  const type = keyword
    ? KEYWORD
    : (kinds.find((kind) => kind === keyOf(draft.type)) ?? (draft.type || body));
  const others = [...new Set(Object.values(info.kinds).flat())];
  const numbers = keyword ? [] : (info.kinds[type] ?? others);
  const isKept = (column: string) =>
    keyword ? OF_A_KEYWORD.includes(column) : numbers.includes(column) || !others.includes(column);
  const row: Row = {
    ...Object.fromEntries((info.kinds[type] ?? []).map((column) => [column, "1"])),
    ...Object.fromEntries(Object.entries(draft).filter(([column]) => isKept(column))),
    type,
  };
  const keywords = companionsIn(workspace.cards.filter((card) => card !== saved));
  const { last, fresh, failure } = useDebouncedQuery("card", check, {
    game,
    row,
    caret,
    keywords,
    language,
  });
  // Moving the caret asks again, but changes no verdict.
  const verdict = last && isSame(last.question.row, row) ? last.answer : undefined;
  const bundled = keyword
    ? undefined
    : info.rows.find(({ name }) => keyOf(name) === keyOf(row.name));

  const set = (column: string) => (value: string) => {
    const original = column === "name" && keyOf(value) !== keyOf(row.name) && bundled;
    const unborrowed = original && original.name_ru === row.name_ru && { name_ru: "" };
    // A text that names its card would be left naming another.
    const about = column === "name" && last?.question.row.text === row.text && last?.answer;
    const unnamed = about && row.text && { text: about.text_without_name };
    change(typing({ ...draft, ...unborrowed, ...unnamed, [column]: value, id: id() }));
  };

  const placed = withSaved(workspace.cards, { ...row, id: workspace.editing });
  const names = [keyOf(row.name), keyOf(verdict?.face.name_ru)].filter(Boolean);
  const taken = placed
    .slice(
      0,
      placed.findIndex(({ id }) => id === workspace.editing),
    )
    .filter((other) => isKeyword(other) === keyword)
    .flatMap(({ name = "", name_ru }) => [name, faces.get(name)?.name_ru ?? name_ru])
    .some((name) => names.includes(keyOf(name)));
  const mistakes = [
    ...wordErrors(verdict?.coded_mistakes ?? []),
    ...(taken ? [t("editor.taken")] : []),
  ];
  const sound = verdict && mistakes.length === 0;

  function finish(act: Change) {
    ignoreSecondTap();
    change(act);
  }

  function tryIt() {
    const { name = "", type } = verdict?.face ?? {};
    const card = { ...row, id: id() };
    change(saving(card));
    change(
      addingDeck({
        name,
        format: info.formats[0] ?? "",
        main: [[name, type === info.leader ? 1 : 3]],
        side: [],
        ids: { [name]: card.id },
      }),
    );
    navigate(`/workshop/${game}/decks`);
  }

  /** Under the original's name it will replace the original, which only one card can do. */
  function copy(name: string) {
    const original = info.rows.find((one) => one.name === name);
    const names = new Set(
      [...workspace.cards, ...workspace.drafts].map((card) => keyOf(card.name)),
    );
    let free = name;
    for (let number = 2; names.has(keyOf(free)); number++) free = `${name} ${number}`;
    const renamed = free !== name && { name: free, name_ru: "" };
    change(typing({ ...original, ...renamed, id: newId() }));
  }

  const text = (column: string) => (
    <Field key={column} label={t(`column.${column}`)}>
      <input
        value={row[column] ?? ""}
        maxLength={100}
        // A cost may have an X.
        inputMode={numbers.includes(column) && column !== "cost" ? "numeric" : undefined}
        onChange={({ target }) => set(column)(target.value)}
      />
    </Field>
  );
  const pick = (column: string, values: string[], label: (value: string) => string) => {
    const value = row[column] ?? values[0] ?? "";
    // A spreadsheet may have brought a value that is not on the list, such as two elements.
    const options = values.map((value) => ({ value, label: label(value) }));
    return (
      <Select
        key={column}
        label={t(`column.${column}`)}
        value={value}
        options={values.includes(value) ? options : [...options, { value, label: value }]}
        onChange={set(column)}
      />
    );
  };
  const face = last?.answer.face;
  const fine = keyword ? "editor.keyword_fine" : bundled ? "editor.replaces" : "editor.fine";
  const icons = [...new Set(info.faces.map(({ icon }) => icon))].sort();

  return (
    <section className={`${shared.panel} ${css.editor}`} aria-label={t("editor.title")}>
      <div className={css.preview}>
        {keyword && <KeywordNote row={row} />}
        {!keyword && face && face.type !== KEYWORD && (
          <Card face={{ ...face, name: face.name || "…" }} />
        )}
        <Select
          label={t("editor.copy")}
          value=""
          options={[
            { value: "", label: "…" },
            ...info.rows.map(({ name = "" }) => ({ value: name, label: localize(name) })),
          ]}
          onChange={copy}
        />
      </div>
      <div className={css.form}>
        <div className={shared.tools}>{["name", "name_ru"].map(text)}</div>
        <div className={shared.tools}>
          {pick("type", [...kinds, KEYWORD], (kind) => t(`type.${kind}`))}
          {!keyword && (
            <>
              {text("class")}
              {info.elements.length > 0 &&
                pick("element", ["", ...info.elements], (e) => t(`element.${e || "neutral"}`))}
              {pick("rarity", info.rarities, (rarity) => t(`rarity.${rarity}`))}
              {TICKED.filter((column) => info.columns.includes(column)).map((column) =>
                pick(column, ["", "yes"], (value) => t(value ? "editor.yes" : "editor.no")),
              )}
              {pick(
                "icon",
                ["", ...icons],
                (icon) => icon.replaceAll("-", " ") || t("editor.plain"),
              )}
            </>
          )}
        </div>
        {keyword ? (
          <p className={shared.note}>{t("editor.keyword")}</p>
        ) : (
          <div className={`${shared.tools} ${css.numbers}`}>{numbers.map(text)}</div>
        )}
        <TextBox
          text={row.text ?? ""}
          advice={fresh ? last?.answer : undefined}
          face={last?.answer.coded_mistakes.length === 0 ? face : undefined}
          onChange={set("text")}
          onCaret={setCaret}
        />
        {(typed ?? saved) &&
          (verdict ? (
            <Problems reasons={mistakes} fine={t(fine)} />
          ) : (
            <Pending text={t("checking")} />
          ))}
        {sound && !keyword && keyOf(row.name_ru) && !verdict.face.name_ru && (
          <p className={shared.note}>{t("editor.borrowed")}</p>
        )}
        <Alert text={failure} />
        <div className={shared.tools}>
          {!keyword && (
            <Button tone="gold" disabled={!sound} onClick={tryIt}>
              {t("editor.try")}
            </Button>
          )}
          <Button disabled={!keyOf(row.name)} onClick={() => finish(saving({ ...row, id: id() }))}>
            {t("editor.save")}
          </Button>
          <Button onClick={() => finish(discardingDraft(workspace.editing))}>
            {t(saved ? "cancel" : "editor.clear")}
          </Button>
          {saved && (
            <Button tone="red" onClick={() => finish(removingCard(saved.id))}>
              {t("editor.remove")}
            </Button>
          )}
        </div>
        <Removed />
      </div>
    </section>
  );
}
