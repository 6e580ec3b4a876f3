import type { Face, Schemas, TableState } from "../../api/client";
import type { GameModule } from "../gameModule";

/** All that is fetched before a table can be drawn. */
export interface OpenedTable {
  token?: string;
  module: GameModule;
  faces: Face[];
  state: TableState;
  line: Schemas["LoggedStep"][];
}
