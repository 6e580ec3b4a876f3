import { useQuery } from "@tanstack/react-query";
import { fetchFile } from "../../api/client";
import { download } from "../../browser/download";
import { language } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Alert } from "../../ui/Page";
import { usePhrases } from "../context";
import shared from "../Workshop.module.css";
import css from "./Lab.module.css";
import type { Run } from "./useRun";

const readReport = async (id: string) =>
  (await fetchFile(`/studies/${id}/report.html?language=${language}`)).text();

function failureOf(run?: Run) {
  if (run?.out_of_time) return "lab.out_of_time";
  if (run?.state === "failed") return "lab.failed";
}

/** A run's progress, and then its report. */
export function Outcome({ game, run, onCancel }: { game: string; run?: Run; onCancel(): void }) {
  const t = usePhrases(game);
  if (run && run.state !== "running" && run.done > 0) return <Report game={game} run={run} />;
  return (
    <section className={`${shared.panel} ${css.waiting}`}>
      {run?.state === "running" ? (
        <>
          <progress
            aria-label={t("lab.games")}
            value={run.trying && run.done === run.games ? undefined : run.done}
            max={run.games}
          />
          <p>{t("lab.progress", { done: run.done, count: run.games })}</p>
          {run.trying && <p>{t("lab.trying", { pairs: run.pairs })}</p>}
          <Button onClick={onCancel}>{t("cancel")}</Button>
        </>
      ) : (
        <p className={shared.note}>{t(failureOf(run) ?? "lab.no_report")}</p>
      )}
    </section>
  );
}

function Report({ game, run }: { game: string; run: Run }) {
  const t = usePhrases(game);
  const { data: page, error } = useQuery({
    queryKey: ["report", run.id],
    queryFn: () => readReport(run.id),
  });
  const failure = failureOf(run);
  const save = (kind: string) => () =>
    download(
      `${game}-balance.${kind}`,
      new URL(`/api/studies/${run.id}/report.${kind}?language=${language}`, location.href),
    );
  return (
    <section className={css.report}>
      <div className={shared.tools}>
        <Button onClick={save("html")}>{t("lab.save.html")}</Button>
        <Button onClick={save("csv")}>{t("lab.save.csv")}</Button>
      </div>
      <Alert text={error?.message ?? (failure ? t(failure) : "")} />
      {page && <iframe title={t("lab.report")} sandbox="" srcDoc={page} />}
    </section>
  );
}
