import { useMutation } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import { messageOf } from "../../api/client";
import { rematch } from "../../api/rematches";
import { Button } from "../../ui/Button";
import { Alert } from "../../ui/Page";

type Props = ComponentProps<typeof Button> & { table: string; offered: boolean };

export function RematchButton({ table, offered, ...rest }: Props) {
  const { t } = useTranslation();
  const { mutate, isPending, error } = useMutation({ mutationFn: rematch });
  return (
    <>
      <Button tone="gold" disabled={isPending} onClick={() => mutate(table)} {...rest}>
        {t(offered ? "result.join_rematch" : "result.rematch")}
      </Button>
      <Alert text={messageOf(error)} />
    </>
  );
}
