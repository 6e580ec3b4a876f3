import { call, type Schemas } from "../../../app/api";

export type Catalogue = Schemas["BattlesCatalogue"];
export type Ware = Catalogue["wares"][number];
export type ArmyReport = Schemas["BattlesArmyReport"];
export type Survey = Schemas["BattlesLayoutReport"];
export type Problem = ArmyReport["problems"][number];

export const loadCatalogue = () => call<Catalogue>("/battles/catalogue");

export function checkArmy(army: Schemas["BattlesArmyQuery"]): Promise<ArmyReport> {
  return call("/battles/army", undefined, army);
}

export function checkLayout(text: string): Promise<Survey> {
  return call("/battles/layout", undefined, { text });
}

/** Gives the id by which a table's options name the text. */
export async function upload(kind: "deck" | "layout", text: string): Promise<string> {
  const { id } = await call<{ id: string }>("/uploads", undefined, { game: "battles", kind, text });
  return id;
}
