import i18next from "i18next";
import { useEffect, useState } from "react";

export interface Loaded<T> {
  value?: T;
  error?: Error;
}

/** The result of `load(key)`, loaded again when the key changes. `load` must be stable. */
export function useLoaded<T>(load: (key: string) => Promise<T>, key: string): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    load(key).then(
      (value) => wanted && setLoaded({ key, value }),
      (error) => wanted && setLoaded({ key, error: explained(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [load, key]);
  return loaded.key === key ? loaded : {};
}

/** A part of the page that cannot be fetched fails in the browser's own words. */
export function isUnfetched(error: unknown): boolean {
  return (
    error instanceof Error && /dynamically imported|module script|preload CSS/.test(error.message)
  );
}

function explained(error: Error): Error {
  return isUnfetched(error) ? new Error(i18next.t("error.unreachable")) : error;
}
