import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { call } from "../api/client";
import { Button } from "./Button";
import { Field, Select } from "./Field";
import css from "./LinkBox.module.css";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A page that came by loopback must ask where other devices can find its server. */
async function loadOrigins(): Promise<string[]> {
  if (!LOOPBACK.test(location.hostname)) return [location.origin];
  return call<string[]>("/addresses").catch(() => []);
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
  const { data: origins } = useQuery({ queryKey: ["origins"], queryFn: loadOrigins });
  const [picked, setPicked] = useState<string>();
  const [copied, setCopied] = useState("");
  const box = useRef<HTMLInputElement>(null);
  if (!origins) return null;
  const origin = picked ?? origins[0] ?? location.origin;
  const link = origin + path;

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
      {origins.length > 1 && (
        <Select
          label={t("share.address")}
          value={origin}
          options={origins.map((value) => ({ value, label: new URL(value).host }))}
          onChange={setPicked}
        />
      )}
      <p>
        {about} {origins.length === 0 && t("share.unreachable")}
      </p>
    </div>
  );
}
