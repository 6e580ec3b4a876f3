import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Action, TableState } from "../app/api";

const PASS = "pass";
const PASS_AFTER_MS = 350;

interface Live {
  state: TableState;
  ready: boolean;
  failure: string;
  send(...actions: Action[]): void;
}

/** Who is looking at the screen, what each seat is called, and passing for those who wish it. */
export function useSeating({ state, ready, failure, send }: Live) {
  const { t } = useTranslation();
  const mine = state.seats.flatMap((seat, number) => (seat.mine ? [number] : []));
  const hotSeat = mine.length > 1;
  const bots = state.seats.filter(({ player }) => player.startsWith("bot:")).length;
  const [lifted, setLifted] = useState<number | null>(null);
  const [dozing, setDozing] = useState<number[]>([]);

  const asking = state.view?.asking;
  const active = state.view?.active;
  if (active !== undefined && dozing.includes(active)) {
    setDozing(dozing.filter((seat) => seat !== active));
  }
  const mayPass = asking != null && state.actions.some(([verb]) => verb === PASS);
  const passing = mayPass && (state.actions.length === 1 || dozing.includes(asking.seat));
  useEffect(() => {
    if (!passing || !ready) return;
    const timer = setTimeout(() => send([PASS]), failure ? 10 * PASS_AFTER_MS : PASS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [passing, ready, failure, send]);

  /** The seat whose secrets may be drawn. */
  const viewer = hotSeat ? lifted : (mine[0] ?? null);
  const handOver =
    hotSeat && asking?.private && !passing && asking.seat !== viewer && mine.includes(asking.seat);

  function nameOf(number: number): string {
    const seat = state.seats[number];
    const [kind, level] = seat?.player.split(":") ?? [];
    if (kind === "bot" && bots > 1) return t("seat.numbered_bot", { number: number + 1 });
    if (kind === "bot") return t("seat.bot", { level: t(`opponent.bot:${level}`) });
    if (seat?.mine && !hotSeat) return t("seat.you");
    return seat?.name || t("seat.numbered", { number: number + 1 });
  }

  return {
    mine,
    hotSeat,
    viewer,
    nameOf,
    /** The seat that the screen must be passed to, before anything more is shown. */
    curtainFor: handOver ? asking.seat : null,
    liftCurtain: setLifted,
    /** What the person at the screen can do now. */
    actions: ready && !passing && !handOver ? state.actions : NO_ACTIONS,
    passUntilMyTurn: (seat: number) => setDozing([...dozing, seat]),
  };
}

const NO_ACTIONS: Action[] = [];
