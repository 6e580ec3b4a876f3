import { Fragment } from "react";
import { useGameTranslation, useTable } from "../context";
import { inPhraseOrder, readable } from "./wording";

const isScalar = (value: unknown) => value === null || typeof value !== "object";
const isRow = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > 0 && value.every(isScalar);

/** Any JSON, as nested lists. A game names a key with the phrase `view.KEY`. */
export function Facts({ of: value }: { of: unknown }) {
  const { t, i18n } = useGameTranslation();
  const ns = useTable().state.game;

  function word(scalar: unknown): string {
    if (typeof scalar === "boolean") return t(`plain.${scalar}`);
    return scalar === null ? "—" : String(scalar);
  }
  const label = (key: string) =>
    i18n.exists(`view.${key}`, { ns }) ? t(`view.${key}`) : readable(key);

  if (isScalar(value)) return word(value);
  const entries = Object.entries(value as object);
  if (entries.length === 0) return t("plain.nothing");
  if (isRow(value)) return value.map(word).join(", ");
  if (!Array.isArray(value)) {
    return (
      <dl>
        {inPhraseOrder(entries, i18n.getResourceBundle("en", ns)).map(([key, fact]) => (
          <Fragment key={key}>
            <dt>{label(key)}</dt>
            <dd data-nested={!isScalar(fact) && !isRow(fact) && Object.keys(fact).length > 0}>
              <Facts of={fact} />
            </dd>
          </Fragment>
        ))}
      </dl>
    );
  }
  // Rows of one length are most likely a board.
  if (value.every((row) => isRow(row) && row.length === value[0].length)) {
    return (
      <table>
        <tbody>
          {entries.map(([place, row]) => (
            <tr key={place}>
              {Object.entries(row).map(([column, cell]) => (
                <td key={column}>{word(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  }
  return (
    <ol>
      {entries.map(([place, item]) => (
        <li key={place}>
          <Facts of={item} />
        </li>
      ))}
    </ol>
  );
}
