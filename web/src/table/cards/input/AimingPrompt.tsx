import type { Action, Schemas } from "../../../api/client";
import { Button } from "../../../ui/Button";
import { useGameTranslation, useTable } from "../../context";
import { startsWith } from "../../input/actions";
import type { Aiming } from "../../input/useAiming";
import { Answer, PromptBar, type PromptProps } from "../../panels/PromptBar";

interface Props extends Omit<PromptProps, "refusal"> {
  aiming: Aiming;
  /** All that the selected piece could do. */
  deeds: Schemas["PieceAction"][];
  nameOf(piece: unknown): string | undefined;
}

/** The prompt of a card game. While something is selected, it is about that and nothing else. */
export function AimingPrompt({ aiming, deeds, nameOf, prompt, waiting, children }: Props) {
  const { t } = useGameTranslation();
  const { faceOf } = useTable();
  const { chosen, selection, refusal } = aiming;
  const held = selection?.prefix ?? chosen;

  function heldLine([verb, subject, number]: Action): string {
    const card = nameOf(subject) ?? String(subject);
    const text = verb === "use" ? faceOf(card)?.abilities[Number(number)] : "";
    if (aiming.targets.size === 0) return t(`held.${verb}`, { card, text });
    const target = nameOf(aiming.aimed);
    return t(`${target ? "aimed" : "aim"}.${verb}`, { card, text, target });
  }

  return (
    <PromptBar prompt={held ? heldLine(held) : prompt} waiting={waiting} refusal={refusal}>
      {held ? (
        <>
          <ActionButtons aiming={aiming} deeds={deeds} />
          <Answer tone="plain" onClick={aiming.release}>
            {t("cancel")}
          </Answer>
          {chosen && (
            <Answer
              tone={chosen[0] === "attack" ? "red" : "gold"}
              onClick={() => aiming.confirm(chosen)}
            >
              {t(`confirm.${chosen[0]}`)}
            </Answer>
          )}
        </>
      ) : (
        children
      )}
    </PromptBar>
  );
}

/** A piece that can do several things offers each, and says why any is out of reach. */
function ActionButtons({ aiming, deeds }: Pick<Props, "aiming" | "deeds">) {
  const { t } = useGameTranslation();
  const { say } = useTable();
  const { selection } = aiming;
  if (!selection || deeds.length < 2 || aiming.aimed !== undefined) return null;
  const powers = deeds.filter(({ action }) => action[0] === "use");
  return deeds.map((deed) => (
    <Button
      key={deed.action.join()}
      data-deed={deed.action.join()}
      data-live={!deed.refusal}
      aria-pressed={startsWith(selection.prefix, deed.action)}
      aria-disabled={deed.refusal !== null}
      title={deed.refusal ? say(deed.refusal) : undefined}
      onClick={() =>
        deed.refusal
          ? aiming.refuse(deed.refusal)
          : aiming.take({ ...selection, prefix: deed.action })
      }
    >
      {powers.length > 1 && powers.includes(deed)
        ? t("deed.numbered", { number: powers.indexOf(deed) + 1 })
        : t(`deed.${deed.action[0]}`)}
    </Button>
  ));
}
