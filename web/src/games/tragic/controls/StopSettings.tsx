import { useTranslation } from "react-i18next";
import { useStored } from "../../../browser/stored";
import css from "./StopSettings.module.css";
import { DEFAULT_STOPS, type Stops, stops } from "./stops";

/** Where the table waits for a player who has something to play. */
export function StopSettings() {
  const { t } = useTranslation("tragic");
  const chosen = useStored(stops);
  return (
    <fieldset className={css.stops}>
      <legend>{t("stops.title")}</legend>
      {(Object.keys(DEFAULT_STOPS) as (keyof Stops)[]).map((stop) => (
        <label key={stop}>
          <input
            type="checkbox"
            checked={chosen[stop]}
            onChange={({ target }) => stops.update((old) => ({ ...old, [stop]: target.checked }))}
          />
          {t(`stops.${stop}`)}
        </label>
      ))}
      <p>{t("stops.always")}</p>
    </fieldset>
  );
}
