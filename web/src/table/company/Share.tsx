import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { encode } from "uqr";
import { call } from "../../app/api";
import { Button } from "../../app/Button";
import { Field } from "../../app/Field";
import { seatKeys, tableLink } from "../../app/seats";
import { useLoaded } from "../../app/useLoaded";
import css from "./Company.module.css";

export type Purpose = "invite" | "seat" | "watch";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A page that came by loopback must ask where other devices can find its server. */
async function loadOrigin(): Promise<{ origin: string; reachable: boolean }> {
  if (!LOOPBACK.test(location.hostname)) return { origin: location.origin, reachable: true };
  const [origin] = await call<string[]>("/addresses").catch(() => []);
  return { origin: origin ?? location.origin, reachable: origin !== undefined };
}

/** A link to a table, to copy or to scan. */
export function Share({ id, purpose }: { id: string; purpose: Purpose }) {
  const { t } = useTranslation();
  const { value: found } = useLoaded(loadOrigin, "");
  const [copied, setCopied] = useState("");
  const box = useRef<HTMLInputElement>(null);
  if (!found) return null;
  const { token, invite } = seatKeys.get()[id] ?? {};
  const secrets = { invite: { invite }, seat: { seat: token, invite }, watch: {} }[purpose];
  const link = tableLink(found.origin, id, secrets);

  function copy() {
    box.current?.select();
    // A page that is served by plain HTTP has only the older way.
    navigator.clipboard?.writeText(link).catch(() => {}) ?? document.execCommand("copy");
    setCopied(link);
  }

  return (
    <div className={css.share}>
      <Code text={link} />
      <Field label={t(`share.${purpose}`)}>
        <input ref={box} readOnly value={link} onFocus={(event) => event.target.select()} />
      </Field>
      <Button tone="gold" onClick={copy}>
        {t(copied === link ? "share.copied" : "share.copy")}
      </Button>
      <p className={css.note}>
        {t(`share.about.${purpose}`)} {!found.reachable && t("share.unreachable")}
      </p>
    </div>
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
