import { call, type Schemas } from "../../../app/api";
import { loadComplaints } from "../../../app/complaints";

export type Catalogue = Schemas["BattlesCatalogue"];
export type Ware = Catalogue["wares"][number];
export type ArmyReport = Schemas["BattlesArmyReport"];
export type Survey = Schemas["BattlesLayoutReport"];
export type Problem = ArmyReport["problems"][number];

export async function loadCatalogue(): Promise<Catalogue> {
  await loadComplaints();
  return call("/battles/catalogue");
}

export function checkArmy(army: Schemas["BattlesArmyQuery"]): Promise<ArmyReport> {
  return call("/battles/army", undefined, army);
}

export function checkLayout(text: string): Promise<Survey> {
  return call("/battles/layout", undefined, { text });
}
