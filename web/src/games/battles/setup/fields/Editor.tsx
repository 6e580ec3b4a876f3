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
import { useDebouncedQuery } from "../../../../api/useDebouncedQuery";
import { navigate } from "../../../../browser/router";
import { Button } from "../../../../ui/Button";
import { clamp } from "../../geometry";
import { DRAFT, revise } from "../battle/plan";
import { readyFields, useCatalogue } from "../catalogue";
import { fieldFiles } from "../files/FileStore";
import { Sidebar } from "../files/Sidebar";
import { Toolbar } from "../files/Toolbar";
import { useDraft } from "../files/useDraft";
import { NumberField } from "../Inputs";
import { headingOf, withHeading, withLine, withNewLine } from "../lines";
import { Page } from "../Page";
import page from "../Page.module.css";
import { reasonsIn, Verdict } from "../Problems";
import { checkLayout } from "../server";
import { Tool } from "../Tool";
import { Canvas } from "./Canvas";
import css from "./Editor.module.css";
import { FieldPicture } from "./FieldPicture";
import {
  centred,
  FEATURE_DEFAULTS,
  type Feature,
  featuresOf,
  type Point,
  type Rect,
  wordingOf,
} from "./features";
import { Inspector, Prices } from "./Inspector";
import { withTable } from "./resizing";

const ICONS = { wall, tower, gate, stairs, floor, hill, forest, river, ford, bridge, camp };

/** The battlefield editor. */
export function Editor() {
  const { t } = useTranslation("battles");
  const catalogue = useCatalogue();
  const draft = useDraft(fieldFiles);
  const { last, fresh, failure } = useDebouncedQuery("battlefield", checkLayout, draft.text);
  const [tool, setTool] = useState<string>();
  const [line, setLine] = useState<number>();
  const report = last?.answer;
  const problems = report?.problems ?? [];
  const features = featuresOf(draft.lines);
  const selected = features.find((feature) => feature.line === line);
  const [width = report?.field.width ?? 0, depth = report?.field.depth ?? 0] =
    headingOf(draft.lines, "Table")?.numbers ?? [];
  const stated: Point = [width, depth];
  const allowed = (size: number[]) =>
    [catalogue.width_span, catalogue.depth_span].every(
      ([least = 0, most = 0], side) => clamp(size[side] ?? 0, least, most) === size[side],
    );
  const table: Point =
    allowed(stated) || !report ? stated : [report.field.width, report.field.depth];

  function add(kind: string, rect: Rect) {
    const { height = 0, rises = "" } = FEATURE_DEFAULTS[kind] ?? {};
    const lines = withNewLine(draft.lines, wordingOf({ kind, rect, height, rises }));
    draft.edit(() => lines);
    setLine(featuresOf(lines).at(-1)?.line);
    setTool(undefined);
  }

  const change = (feature: Feature, gesture?: string) =>
    draft.edit((lines) => withLine(lines, feature.line, wordingOf(feature)), gesture);

  function remove(feature: Feature) {
    draft.edit((lines) => withLine(lines, feature.line, null));
    setLine(undefined);
  }

  // Each keystroke starts again from the table as it was, so the sizes on the way leave no mark.
  const resize = (side: number) => (length: number) =>
    draft.edit((_, first) => {
      const size = stated.with(side, length) as Point;
      const was = headingOf(first, "Table")?.numbers ?? [];
      const fitted = allowed(size)
        ? withTable(first, allowed(was) ? was : [], size, catalogue.camps_apart)
        : first;
      return withHeading(fitted, "Table", size);
    }, `table ${side}`);

  function fight() {
    revise({ field: DRAFT });
    navigate("/battles/muster");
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
    <Page name="fields" tools={tools} busy={(!fresh || draft.unread) && !failure}>
      <div className={css.editor}>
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
                const size = FEATURE_DEFAULTS[kind]?.size ?? table;
                if (clicks === 0) add(kind, centred([table[0] / 2, table[1] / 2], size, table));
                else setTool(kind === tool ? undefined : kind);
              }}
            />
          ))}
        </fieldset>
        {report && (
          <Canvas
            report={report}
            features={features}
            table={table}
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
      <Sidebar
        draft={draft}
        head={
          <div className={css.numbers}>
            <NumberField
              label={t("fields.width")}
              step={100}
              value={width}
              disabled={draft.unread}
              onChange={resize(0)}
            />
            <NumberField
              label={t("fields.depth")}
              step={100}
              value={depth}
              disabled={draft.unread}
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
              disabled={!report || problems.length > 0}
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
            blind={report?.blind.includes(selected.line) ?? false}
            onChange={change}
            onRemove={remove}
          />
        )}
        {report && <Prices report={report} />}
      </Sidebar>
    </Page>
  );
}
