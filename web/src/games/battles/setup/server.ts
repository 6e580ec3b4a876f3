import { call, type Schemas } from "../../../api/client";
import { loadErrorPhrases, wordError } from "../../../i18n/errors";

/** Which kind of file: armies or battlefields. */
export type Subject = "armies" | "fields";
export type Catalogue = Schemas["BattlesCatalogue"];
export type Ware = Catalogue["wares"][number];
export type ArmyReport = Schemas["BattlesArmyReport"];
export type LayoutReport = Schemas["BattlesLayoutReport"];
export type Problem = ArmyReport["problems"][number];

export async function loadCatalogue(): Promise<Catalogue> {
  await loadErrorPhrases();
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
  const { refusal, code, values } = await call<Schemas["BattlesTrial"]>(
    "/battles/trial",
    undefined,
    battle,
  );
  return refusal && wordError({ detail: refusal, code: code ?? "", values });
}

export function checkLayout(text: string): Promise<LayoutReport> {
  return call("/battles/layout", undefined, { text });
}
