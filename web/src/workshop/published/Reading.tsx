import { useTranslation } from "react-i18next";
import type { Schemas } from "../../api/client";
import css from "./Published.module.css";

/** How far the server has got with a collection. */
export function Reading({ progress }: { progress?: Schemas["CollectionProgress"] }) {
  const { t } = useTranslation();
  const { done = 0, total = 0 } = progress ?? {};
  return (
    <label className={css.reading}>
      {total ? t("collection.reading", { done, total }) : t("collection.opening")}
      <progress max={total || 1} value={total ? done : undefined} />
    </label>
  );
}
