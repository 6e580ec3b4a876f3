import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import { rematch } from "../../api/rematches";
import { useAttempt } from "../../api/useAttempt";
import { Button } from "../../ui/Button";
import { Alert } from "../../ui/Page";

type Props = ComponentProps<typeof Button> & { table: string; offered: boolean };

export function RematchButton({ table, offered, ...rest }: Props) {
  const { t } = useTranslation();
  const { busy, failure, attempt } = useAttempt();
  return (
    <>
      <Button tone="gold" disabled={busy} onClick={() => attempt(() => rematch(table))} {...rest}>
        {t(offered ? "result.join_rematch" : "result.rematch")}
      </Button>
      <Alert text={failure} />
    </>
  );
}
