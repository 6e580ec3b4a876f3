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
      (error) => wanted && setLoaded({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [load, key]);
  return loaded.key === key ? loaded : {};
}
