import { useTranslation } from "react-i18next";
import { encode } from "uqr";
import { savedSeats, tablePath } from "../../api/seats";
import { LinkBox } from "../../ui/LinkBox";

export type Purpose = "invite" | "seat" | "watch";

/** A link to a table, to copy or to scan. */
export function Share({ id, purpose }: { id: string; purpose: Purpose }) {
  const { t } = useTranslation();
  const { token, invite } = savedSeats.get()[id] ?? {};
  const secrets = { invite: { invite }, seat: { seat: token, invite }, watch: {} }[purpose];
  return (
    <LinkBox
      path={tablePath(id, secrets)}
      label={t(`share.${purpose}`)}
      about={t(`share.about.${purpose}`)}
      picture={(link) => <Code text={link} />}
    />
  );
}

function Code({ text }: { text: string }) {
  const { t } = useTranslation();
  const { data, size } = encode(text, { ecc: "M", border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("share.code")}>
      <path d={squares.join("")} shapeRendering="crispEdges" />
    </svg>
  );
}
