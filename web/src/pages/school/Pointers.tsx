import { useEffect, useState } from "react";
import css from "./School.module.css";

const LOOK_MS = 120;
const ANSWER =
  "main p[aria-live] + div > button:last-child:enabled:not([aria-disabled=true]):is([data-tone=gold], [data-tone=red])";

function selectorOf(target: string): string {
  const [kind, name = ""] = target.split(":");
  if (kind === "answer") return ANSWER;
  return kind === "piece" ? `[data-anchor="${target}"]` : `[data-${kind}="${CSS.escape(name)}"]`;
}

/** Where each target is. The answer counts only once its row has changed, and so confirms something. */
function watch(targets: string[]) {
  const resting = targets.length > 1 && document.querySelector(ANSWER)?.parentElement?.textContent;
  return () =>
    targets.map((target) => {
      const element = document.querySelector(selectorOf(target));
      if (!element || (target === "answer" && element.parentElement?.textContent === resting))
        return null;
      const { x, y, width, height } = element.getBoundingClientRect();
      return { left: Math.round(x), top: Math.round(y), width, height };
    });
}

/** Numbered rings round the things to touch. They follow them as the table moves. */
export function Pointers({ at }: { at: string[] }) {
  const [json, setJson] = useState("[]");
  useEffect(() => {
    // A short screen may not hold the whole board.
    document.querySelector(selectorOf(at[0] ?? ""))?.scrollIntoView({ block: "nearest" });
    const look = watch(at);
    const timer = setInterval(() => setJson(JSON.stringify(look())), LOOK_MS);
    return () => clearInterval(timer);
  }, [at]);
  const boxes: ReturnType<ReturnType<typeof watch>> = JSON.parse(json);
  // Once there is something to confirm, its odds are on the table, where rings would cover them.
  const confirming = Boolean(boxes[at.indexOf("answer")]);
  const shown = boxes.map((box, place) => (confirming && at[place] !== "answer" ? null : box));
  return shown.map(
    (box, place) =>
      box && (
        <div
          key={at[place]}
          className={css.ring}
          style={box}
          data-points-at={at[place]}
          aria-hidden
        >
          {shown.filter(Boolean).length > 1 && <b>{place + 1}</b>}
        </div>
      ),
  );
}
