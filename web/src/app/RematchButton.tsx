import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./Button";
import { Alarm } from "./Page";
import { rematch } from "./rematches";
import { useAttempt } from "./useAttempt";

type Props = ComponentProps<typeof Button> & { table: string; offered: boolean };

export function RematchButton({ table, offered, ...rest }: Props) {
  const { t } = useTranslation();
  const { busy, failure, attempt } = useAttempt();
  return (
    <>
      <Button tone="gold" disabled={busy} onClick={() => attempt(() => rematch(table))} {...rest}>
        {t(offered ? "result.join_rematch" : "result.rematch")}
      </Button>
      <Alarm text={failure} />
    </>
  );
}
