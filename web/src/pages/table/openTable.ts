import { call, type Face, type Schemas, type TableState } from "../../api/client";
import { claimSeat, savedSeats } from "../../api/seats";
import { type GameModule, loadGame } from "../../games";
import { lineOfPlay } from "../../table/live/history";
import { finishJoining } from "./joining";

/** All that is fetched before a table can be drawn. */
export interface OpenedTable {
  token?: string;
  module: GameModule;
  faces: Face[];
  state: TableState;
  line: Schemas["LoggedStep"][];
}

export async function openTable(id: string): Promise<OpenedTable> {
  await claimSeat(id);
  await finishJoining(id);
  return openWith(id, savedSeats.get()[id]?.token);
}

export async function openWith(id: string, token?: string): Promise<OpenedTable> {
  const state = await call<TableState>(`/tables/${id}`, token);
  const [module, faces, steps] = await Promise.all([
    loadGame(state.game),
    call<Face[]>(`/tables/${id}/cards`, token),
    call<Schemas["LoggedStep"][]>(`/tables/${id}/log`, token),
  ]);
  const line = lineOfPlay(steps.filter(({ step }) => step <= state.step));
  return { token, module, faces, state, line };
}
