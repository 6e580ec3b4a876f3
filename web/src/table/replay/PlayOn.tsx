import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { messageOf } from "../../api/client";
import { createTable } from "../../api/seats";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Field";
import { Alert } from "../../ui/Page";
import { useTable } from "../context";

const PLAYERS = ["me", "bot:easy", "bot:medium", "bot:hard", "friend"];

/** Who takes which seat at a new table, from the step that is shown. */
export function PlayOn({ onClose }: { onClose(): void }) {
  const { t } = useTranslation();
  const { state, viewer, nameOf, isYou } = useTable();
  const [seats, setSeats] = useState(() =>
    state.seats.map((_, seat): string => (seat === viewer ? "me" : "bot:medium")),
  );

  const begin = () => createTable({ step: state.step, seats }, `/tables/${state.id}/branches`);
  const { mutate, isPending, error } = useMutation({ mutationFn: begin });
  return (
    <Dialog title={t("review.play_on")} onClose={onClose}>
      <p>{t("review.play_on_about")}</p>
      {seats.map((player, seat) => (
        <Select
          // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its number
          key={seat}
          label={t("review.in_place_of", {
            player: nameOf(seat),
            context: isYou(seat) ? "you" : undefined,
          })}
          value={player}
          options={PLAYERS.map((value) => ({ value, label: t(`player.${value}`) }))}
          onChange={(value) => setSeats(seats.with(seat, value))}
        />
      ))}
      <Alert text={messageOf(error)} />
      <Buttons>
        <Button tone="gold" data-first disabled={isPending} onClick={() => mutate()}>
          {t("home.play")}
        </Button>
      </Buttons>
    </Dialog>
  );
}
