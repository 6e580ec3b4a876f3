import { call, type Schemas } from "../../../api/client";
import { loadComplaints } from "../../../i18n/complaints";

/** Which kind of file: armies or battlefields. */
export type Subject = "armies" | "fields";
export type Catalogue = Schemas["BattlesCatalogue"];
export type Ware = Catalogue["wares"][number];
export type ArmyReport = Schemas["BattlesArmyReport"];
export type LayoutReport = Schemas["BattlesLayoutReport"];
export type Problem = ArmyReport["problems"][number];

export async function loadCatalogue(): Promise<Catalogue> {
  await loadComplaints();
  return call("/battles/catalogue");
}

type Outline = Schemas["BattlesOutline"];

export function outlineText(subject: Subject, text: string): Promise<Outline> {
  return call(`/battles/${subject}/outline`, undefined, { text });
}

export function outlineFile(subject: Subject, file: Blob): Promise<Outline> {
  return call(`/battles/${subject}/read`, undefined, file);
}

export function checkArmy(army: Schemas["BattlesArmyQuery"]): Promise<ArmyReport> {
  return call("/battles/army", undefined, army);
}

/** Why a table would be refused, if it would. */
export async function tryBattle(battle: Schemas["BattlesTrialQuery"]): Promise<string | null> {
  return (await call<Schemas["BattlesTrial"]>("/battles/trial", undefined, battle)).refusal;
}

export function checkLayout(text: string): Promise<LayoutReport> {
  return call("/battles/layout", undefined, { text });
}
