import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { messageOf } from "../../api/client";
import { seatName } from "../../api/seatNames";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Alert } from "../../ui/Page";
import type { Live } from "../live/useLiveTable";
import css from "./Multiplayer.module.css";

const MOST_LETTERS = 500;

export function Chat({ live: { state, room, post } }: { live: Live }) {
  const { t } = useTranslation();
  const [text, setText] = useState("");
  const sending = useMutation({ mutationFn: say });
  const list = useRef<HTMLOListElement>(null);
  const chat = room?.chat;
  useEffect(() => {
    const frame = requestAnimationFrame(() => chat && list.current?.scrollTo(0, 1e9));
    return () => cancelAnimationFrame(frame);
  }, [chat]);

  /** What could not be sent stays in the box, and so does what has been typed since. */
  async function say(text: string) {
    await post("chat", { text: text.trim() });
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  }

  return (
    <div className={css.chat}>
      <ol ref={list} aria-live="polite">
        {chat?.map(({ number, seat, text }) => (
          <li key={number} data-own={state.seats[seat]?.mine}>
            {!state.seats[seat]?.mine && <b>{seatName(state.seats, seat)} </b>}
            {text}
          </li>
        ))}
      </ol>
      <Alert text={messageOf(sending.error)} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim() && !sending.isPending) sending.mutate(text);
        }}
      >
        <Field label={t("chat.say")}>
          <input
            data-first
            value={text}
            maxLength={MOST_LETTERS}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
        <Button type="submit">{t("chat.send")}</Button>
      </form>
    </div>
  );
}
