import { createContext, use } from "react";
import type { useBoardControls } from "./useBoardControls";

export type Controls = ReturnType<typeof useBoardControls>;

export const ControlsContext = createContext<Controls | null>(null);

export function useControls(): Controls {
  const controls = use(ControlsContext);
  if (!controls) throw new Error("This must be inside a Board.");
  return controls;
}
