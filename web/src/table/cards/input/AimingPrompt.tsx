import type { Action, Schemas } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { Button } from "../../../ui/Button";
import { useGameTranslation, useTable } from "../../context";
import { startsWith } from "../../input/actions";
import type { Aiming } from "../../input/useAiming";
import { Answer, PromptBar, type PromptProps } from "../../panels/PromptBar";
import type { Altered } from "../Altered";
import { useQuestion } from "./questions";
import { Stepper } from "./Stepper";

interface Props extends Omit<PromptProps, "refusal"> {
  aiming: Aiming;
  /** All that the selected piece could do. */
  deeds: Schemas["PieceAction"][];
  /** That piece, whose abilities may not be those on its face. */
  piece?: { card: string; token?: boolean; altered: Altered };
  nameOf(piece: unknown): string | undefined;
}

/** The prompt of a card game. While something is selected, it is about that and nothing else. */
export function AimingPrompt(props: Props) {
  const { aiming, deeds, piece, nameOf, prompt, waiting, children } = props;
  const { t } = useGameTranslation();
  const { faceOf } = useTable();
  const question = useQuestion();
  const { chosen, selection, refusal } = aiming;
  const held = selection?.prefix ?? chosen;

  const abilities =
    piece?.altered?.abilities?.map(({ text }) => text) ??
    (piece && faceOf(piece.card, piece.token)?.abilities);

  /** What is asked, and so what the number that is set will cost. */
  function numberLine(): string | undefined {
    const { card, text } = question.prompt?.values ?? {};
    if (question.kind !== "number" || !/\bX\b/.test(String(text))) return undefined;
    return t("number.x", { card, text, number: aiming.number });
  }

  function heldLine([verb, subject, number]: Action): string {
    const card = nameOf(subject) ?? String(subject);
    const text = verb === "use" ? abilities?.[Number(number)] : "";
    if (question.kind === "sacrifice") return t("aimed.sacrifice", { card });
    if (aiming.targets.size === 0) return t(`held.${verb}`, { card, text });
    const target = nameOf(aiming.aimed);
    return t(`${target ? "aimed" : "aim"}.${verb}`, { card, text, target });
  }

  return (
    <PromptBar
      prompt={held ? heldLine(held) : (numberLine() ?? prompt)}
      waiting={waiting}
      refusal={refusal}
    >
      {held ? (
        <>
          <ActionButtons aiming={aiming} deeds={deeds} abilities={abilities} />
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
        <>
          {children}
          <CommonAnswers aiming={aiming} />
        </>
      )}
    </PromptBar>
  );
}

/** The buttons for a number, or for choosing no more targets. */
function CommonAnswers({ aiming: { numbers, number, setNumber, confirm } }: Pick<Props, "aiming">) {
  const { t } = useGameTranslation();
  const { say } = useTable();
  const { kind, options } = useQuestion();
  if (number !== undefined) {
    return (
      <>
        <Stepper numbers={numbers} value={number} onChange={setNumber} />
        <Answer onClick={() => confirm(["number", number])}>{t("confirm.target")}</Answer>
      </>
    );
  }
  const stop = kind === "targets" && options.find(({ action }) => action[0] === "done");
  return stop && <Answer onClick={() => confirm(stop.action)}>{say(stop.label)}</Answer>;
}

type ActionProps = Pick<Props, "aiming" | "deeds"> & { abilities?: string[] };

/** A piece that can do several things offers each, and says why any is out of reach. */
function ActionButtons({ aiming, deeds, abilities }: ActionProps) {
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
      title={deed.refusal ? say(deed.refusal) : localize(abilities?.[Number(deed.action[2])])}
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
