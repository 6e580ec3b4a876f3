import camp from "icon:camping-tent";
import forest from "icon:forest";
import hill from "icon:hills";
import gate from "icon:medieval-gate";
import river from "icon:river";
import stairs from "icon:stairs";
import bridge from "icon:stone-bridge";
import ford from "icon:stone-path";
import tower from "icon:stone-tower";
import wall from "icon:stone-wall";
import floor from "icon:wooden-pier";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../../../app/Button";
import { go } from "../../../../app/router";
import { useAnswer } from "../../../../app/useAnswer";
import { readyFields, useCatalogue } from "../catalogue";
import { fieldDesk } from "../desk/desk";
import { Ledger } from "../desk/Ledger";
import { Toolbar } from "../desk/Toolbar";
import { useDraft } from "../desk/useDraft";
import { NumberField } from "../Fields";
import { entriesOf, withHeading, withLine, withNewLine } from "../lines";
import { DRAFT, revise } from "../muster/plan";
import { Page } from "../Page";
import page from "../Page.module.css";
import { reasonsIn, Verdict } from "../Problems";
import { checkLayout } from "../server";
import { Tool } from "../Tool";
import { Canvas } from "./Canvas";
import css from "./Editor.module.css";
import { FieldPicture } from "./FieldPicture";
import { centred, type Feature, featuresOf, gistOf, type Rect, STOCK, tableOf } from "./features";
import { Inspector, Prices } from "./Inspector";

const ICONS = { wall, tower, gate, stairs, floor, hill, forest, river, ford, bridge, camp };

/** The battlefield editor. */
export function Editor() {
  const { t } = useTranslation("battles");
  const catalogue = useCatalogue();
  const draft = useDraft(fieldDesk);
  const { last, fresh, failure } = useAnswer(checkLayout, draft.text);
  const [tool, setTool] = useState<string>();
  const [line, setLine] = useState<number>();
  const survey = last?.answer;
  const problems = survey?.problems ?? [];
  const [features, table] = [featuresOf(draft.text), tableOf(draft.text)];
  const selected = features.find((feature) => feature.line === line);

  function add(kind: string, rect: Rect) {
    const text = withNewLine(draft.text, gistOf({ ...STOCK[kind], kind, rect }));
    draft.edit(() => text);
    setLine(entriesOf(text).at(-1)?.line);
    setTool(undefined);
  }

  const change = (feature: Feature) =>
    draft.edit((text) => withLine(text, feature.line, gistOf(feature)));

  function remove(feature: Feature) {
    draft.edit((text) => withLine(text, feature.line, null));
    setLine(undefined);
  }

  const resize = (side: number) => (length: number) =>
    draft.edit((text) => withHeading(text, "Table", table.with(side, length).join(" x ")), "table");

  function fight() {
    revise({ field: DRAFT });
    go("/battles/muster");
  }

  const tools = (
    <Toolbar
      draft={draft}
      problems={problems}
      ready={readyFields(catalogue)}
      Picture={FieldPicture}
      check={checkLayout}
    />
  );
  return (
    <Page name="fields" tools={tools} busy={!fresh && !failure}>
      <div className={css.bench}>
        <fieldset className={css.palette} aria-label={t("fields.palette")}>
          {Object.entries(ICONS).map(([kind, icon]) => (
            <Tool
              key={kind}
              icon={icon}
              label={t(`feature.${kind}`)}
              tone={kind === tool ? "gold" : "plain"}
              aria-pressed={kind === tool}
              onClick={({ detail: clicks }) => {
                // From the keyboard there is nowhere to point, so it lands in the middle.
                const size = STOCK[kind]?.size ?? table;
                if (clicks === 0) add(kind, centred([table[0] / 2, table[1] / 2], size, table));
                else setTool(kind === tool ? undefined : kind);
              }}
            />
          ))}
        </fieldset>
        {survey && (
          <Canvas
            survey={survey}
            features={features}
            table={[survey.field.width, survey.field.depth]}
            tool={tool}
            selected={selected}
            onSelect={setLine}
            onAdd={(rect) => tool && add(tool, rect)}
            onChange={change}
            onRemove={remove}
          />
        )}
        <p>{t(tool ? "fields.hint.lay" : selected ? "fields.hint.held" : "fields.hint")}</p>
      </div>
      <Ledger
        draft={draft}
        head={
          <div className={css.numbers}>
            <NumberField
              label={t("fields.width")}
              step={100}
              value={table[0]}
              onChange={resize(0)}
            />
            <NumberField
              label={t("fields.depth")}
              step={100}
              value={table[1]}
              onChange={resize(1)}
            />
          </div>
        }
        foot={
          <>
            <Verdict
              reasons={last && reasonsIn(last.question, problems)}
              fresh={fresh}
              failure={failure}
              fine={t("fields.fine")}
            />
            <Button
              className={page.onward}
              tone="gold"
              disabled={!survey || problems.length > 0}
              onClick={fight}
            >
              {t("fields.fight")}
            </Button>
          </>
        }
      >
        {selected && (
          <Inspector
            key={selected.line}
            feature={selected}
            table={table}
            blind={survey?.blind.includes(selected.line) ?? false}
            onChange={change}
            onRemove={remove}
          />
        )}
        {survey && <Prices survey={survey} />}
      </Ledger>
    </Page>
  );
}
