import skull from "icon:death-skull";
import away from "icon:return-arrow";
import type { Schemas } from "../../api/client";
import { Icon } from "../../ui/Icon";
import css from "./HarmMark.module.css";

/** What a forecast says will happen to the piece that this lies on. */
export function HarmMark({ harm }: { harm: Schemas["Harm"] | undefined }) {
  if (!harm) return null;
  return (
    <span className={css.harm} data-helps={harm.wounds < 0} data-fate={harm.fate}>
      {harm.fate !== "stays" ? (
        <Icon outline={harm.fate === "dies" ? skull : away} />
      ) : (
        `${harm.wounds > 0 ? "−" : "+"}${Math.abs(harm.wounds)}`
      )}
    </span>
  );
}
