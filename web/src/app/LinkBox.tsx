import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { call } from "./api";
import { Button } from "./Button";
import { Field } from "./Field";
import css from "./LinkBox.module.css";
import { useLoaded } from "./useLoaded";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A page that came by loopback must ask where other devices can find its server. */
async function loadOrigin(): Promise<{ origin: string; reachable: boolean }> {
  if (!LOOPBACK.test(location.hostname)) return { origin: location.origin, reachable: true };
  const [origin] = await call<string[]>("/addresses").catch(() => []);
  return { origin: origin ?? location.origin, reachable: origin !== undefined };
}

interface Props {
  path: string;
  label: string;
  about: string;
  /** Stands above it. */
  picture?(link: string): ReactNode;
}

/** A link to this server, for someone on another device. */
export function LinkBox({ path, label, about, picture }: Props) {
  const { t } = useTranslation();
  const { value: found } = useLoaded(loadOrigin, "");
  const [copied, setCopied] = useState("");
  const box = useRef<HTMLInputElement>(null);
  if (!found) return null;
  const link = found.origin + path;

  function copy() {
    box.current?.select();
    // A page that is served by plain HTTP has only the older way.
    navigator.clipboard?.writeText(link).catch(() => {}) ?? document.execCommand("copy");
    setCopied(link);
  }

  return (
    <div className={css.link}>
      {picture?.(link)}
      <Field label={label}>
        <input ref={box} readOnly value={link} onFocus={(event) => event.target.select()} />
      </Field>
      <Button tone="gold" onClick={copy}>
        {t(copied === link ? "share.copied" : "share.copy")}
      </Button>
      <p>
        {about} {!found.reachable && t("share.unreachable")}
      </p>
    </div>
  );
}
