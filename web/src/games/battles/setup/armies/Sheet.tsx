import { useTranslation } from "react-i18next";
import { localize } from "../../../../i18n/glossary";
import { Icon } from "../../../../ui/Icon";
import { SCHOOL_ICONS } from "../../art/schools";
import { ARMS, LOOKS } from "../../art/symbols";
import { emblemOf as emblemOfCard } from "../../hud/magic/emblems";
import { Landscape } from "../../table2d/Landscape";
import type { Ware } from "../server";
import { emblemOf } from "./buying";
import css from "./Sheet.module.css";
import { Stepper } from "./Stepper";

const COLUMNS = ["number", "manoeuvre", "melee", "serves", "protection", "cost"];

interface Props {
  ware: Ware;
  copies: number;
  onChange(by: 1 | -1): void;
}

/** An Armlist, a Techlist or a fortification's plan, as if printed on card. */
export function Sheet({ ware, copies, onChange }: Props) {
  const { t } = useTranslation("battles");
  const Body = ware.army ? Armlist : ware.sheets.length > 0 ? Techlist : Blueprint;
  return (
    <article
      className={css.sheet}
      aria-label={localize(ware.name)}
      data-army={ware.army}
      data-bought={copies > 0}
    >
      <header>
        <Icon outline={emblemOf(ware)} />
        <h3>
          {localize(ware.name)} <small>{t(`sheet.${ware.kind}`)}</small>
        </h3>
      </header>
      <Body ware={ware} />
      <footer>
        <b>{t("armies.points", { count: ware.cost })}</b>
        <Stepper ware={ware} copies={copies} onChange={onChange} />
      </footer>
    </article>
  );
}

function Icons({
  names,
  icons,
  words,
}: {
  names: string[];
  icons: Record<string, string>;
  words: string;
}) {
  const { t } = useTranslation("battles");
  if (names.length === 0) return "–";
  return names.map((name) => (
    <span key={name} role="img" aria-label={t(`${words}.${name}`)} title={t(`${words}.${name}`)}>
      <Icon outline={icons[name] ?? ""} />
    </span>
  ));
}

function Armlist({ ware: { sheets } }: { ware: Ware }) {
  const { t } = useTranslation("battles");
  const rows = sheets.map((sheet, place) => ({ ...sheet, number: place + 1 }));
  const { artifact, number: keeper } = rows.find((row) => row.artifact) ?? {};
  return (
    <div>
      <table>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column}>{t(`sheet.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.number}>
              <th>
                {row.number} <Icons names={[row.arms]} icons={ARMS} words="arms" />
              </th>
              <td>+{row.manoeuvre}</td>
              <td>+{row.melee}</td>
              <td>
                <Icons names={row.serves} icons={LOOKS} words="look" />
              </td>
              <td>
                <Icons names={row.protection} icons={SCHOOL_ICONS} words="school" />
              </td>
              <td>{row.cost}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {artifact && (
        <p className={css.artifact}>
          <Icon outline={emblemOfCard(artifact)} />
          <span>
            <b>{t("sheet.artifact", { name: artifact.name, keeper })}</b> {localize(artifact.text)}
          </span>
        </p>
      )}
    </div>
  );
}

function Techlist({ ware: { kind, sheets } }: { ware: Ware }) {
  const { t } = useTranslation("battles");
  const [sheet] = sheets;
  if (!sheet?.weapon) return null;
  const { type, range, barrels } = sheet.weapon;
  const { mobility, crew, melee, hits, berths, points } = sheet;
  const facts = {
    type: t(`look.${type}`),
    ...(barrels > 1 && { barrels }),
    range: t("sheet.cm", { cm: range / 10 }),
    points,
    ...(kind === "gun"
      ? { mobility, crew }
      : { gait: t(`look.${sheet.look}`), melee: `+${melee}`, hits, berths }),
  };
  return (
    <dl>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{t(`sheet.${name}`)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Blueprint({ ware: { solids, size } }: { ware: Ware }) {
  const { t } = useTranslation("battles");
  const [length, width, height] = size.map((mm) => mm / 10);
  return (
    <figure>
      <svg viewBox="-230 -150 460 300" aria-hidden="true">
        <g transform="rotate(-90) scale(1 -1)">
          <Landscape solids={solids} grounds={[]} />
        </g>
      </svg>
      <figcaption>{t("sheet.size", { length, width, height })}</figcaption>
    </figure>
  );
}
