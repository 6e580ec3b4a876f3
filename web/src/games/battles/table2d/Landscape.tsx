import { memo } from "react";
import { GROUNDS } from "../art/palette";
import { inLayers, spansEast } from "../art/terrain";
import type { Battlefield } from "../view";
import { Building } from "./Building";
import { Bridge, Fir, Ford, Forest, River, Terrace } from "./Nature";

type Props = Pick<Battlefield, "solids" | "grounds"> & {
  /** The transform that turns a picture the right way up. */
  upright?: string;
};

const GROUND_PICTURES = new Map([
  ["forest", Forest],
  ["river", River],
  ["ford", Ford],
]);

/** All that lies or stands on a battlefield, from above: in millimetres, with y to the north. */
export const Landscape = memo(({ solids, grounds, upright = "scale(1 -1)" }: Props) => (
  <>
    <pattern id="bricks" width="30" height="20" patternUnits="userSpaceOnUse">
      <path d="M0 .5h30M0 10.5h30M.5 0v10M15.500 10v10" stroke="#0004" />
    </pattern>
    {inLayers(grounds).map(({ kind, rect }) => {
      const [key, Ground] = [`${kind} ${rect}`, GROUND_PICTURES.get(kind)];
      if (Ground) return <Ground key={key} rect={rect} />;
      if (kind === "bridge") {
        return <Bridge key={key} rect={rect} eastward={spansEast(rect, grounds)} />;
      }
      return <Building key={key} kind={kind} rect={rect} fill={GROUNDS[kind]} upright={upright} />;
    })}
    {solids.map((solid) => {
      const key = `${solid.kind} ${solid.rect} ${solid.top}`;
      if (solid.kind === "hill") return <Terrace key={key} rect={solid.rect} top={solid.top} />;
      if (solid.kind === "tree") return <Fir key={key} rect={solid.rect} />;
      return <Building key={key} {...solid} upright={upright} />;
    })}
  </>
));
