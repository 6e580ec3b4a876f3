import { call, type Face, type Schemas, type TableState } from "../../api/client";
import { claimSeat, savedSeats } from "../../api/seats";
import { loadGameWithArt } from "../../games/registry";
import { lineOfPlay } from "../../table/live/history";
import type { OpenedTable } from "../../table/live/openedTable";
import { finishJoining } from "./joining";

export async function openTable(id: string): Promise<OpenedTable> {
  await claimSeat(id);
  await finishJoining(id);
  return openWith(id, savedSeats.get()[id]?.token);
}

export async function openWith(id: string, token?: string): Promise<OpenedTable> {
  const state = await call<TableState>(`/tables/${id}`, token);
  const [module, faces, steps] = await Promise.all([
    loadGameWithArt(state.game),
    call<Face[]>(`/tables/${id}/cards`, token),
    call<Schemas["LoggedStep"][]>(`/tables/${id}/log`, token),
  ]);
  const line = lineOfPlay(steps.filter(({ step }) => step <= state.step));
  return { token, module, faces, state, line };
}
