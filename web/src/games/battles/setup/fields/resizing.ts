// When a table changes size, what is on it goes along. Each axis is resized by itself.

import { clamp } from "../../geometry";
import { type Line, withLine } from "../lines";
import { type Feature, featuresOf, type Point, type Rect, snapped, wordingOf } from "./features";

type Axis = 0 | 1;
type Span = [low: number, high: number];

const spanOf = (rect: Rect, axis: Axis): Span => (axis ? [rect[1], rect[3]] : [rect[0], rect[2]]);

/** With its pieces on a table of another size. Any that were off the old one are brought along. */
export function withTable(lines: Line[], was: number[], to: Point, apart: number): Line[] {
  const features = featuresOf(lines);
  const reach = (axis: Axis) =>
    Math.max(was[axis] ?? 1, ...features.map(({ rect }) => spanOf(rect, axis)[1]));
  return resized(features, [reach(0), reach(1)], to, apart)
    .filter(({ rect }, place) => `${rect}` !== `${features[place]?.rect}`)
    .reduce((all, feature) => withLine(all, feature.line, wordingOf(feature)), lines);
}

/** `apart` is the least distance between the camps. */
export function resized(features: Feature[], from: Point, to: Point, apart: number): Feature[] {
  const groups = groupsOf(features);
  const camps = features.filter(({ kind }) => kind === "camp");

  function along(feature: Feature, axis: Axis): Span {
    const [was, is] = [from[axis], to[axis]];
    const [low, high] = spanOf(feature.rect, axis);
    const spans = camps.map(({ rect }) => spanOf(rect, axis));
    const carry = stretching(spans, was, is, apart);
    if (was === is && high <= is) return [low, high];
    if (feature.kind === "camp" || (low <= 0 && high >= was)) return [carry(low), carry(high)];
    const sides = (groups.get(feature) ?? []).flatMap(({ rect }) => spanOf(rect, axis));
    const [least, most] = [Math.min(...sides), Math.max(...sides)];
    const middle = (least + most) / 2;
    // A river from edge to edge cannot shift, so its bridges are spaced out along it.
    const spread = most - least >= Math.min(was, is);
    const [own, length] = [(low + high) / 2, Math.min(high - low, is)];
    const shift = spread
      ? snapped(carry(own) - own)
      : clamp(snapped(carry(middle) - middle), -least, is - most);
    const start = clamp(low + shift, 0, is - length);
    return [start, start + length];
  }

  return features.map((feature) => {
    const [[west, east], [south, north]] = [along(feature, 0), along(feature, 1)];
    return { ...feature, rect: [west, south, east, north] };
  });
}

/** Where each point goes. Camps keep their depth if they can, and the ground between them gives. */
function stretching(camps: Span[], was: number, is: number, apart: number) {
  const near = Math.min(...camps.map(([, high]) => high));
  const far = was - Math.max(...camps.map(([low]) => low));
  const facing = near + far < was && camps.length > 1;
  const gap = Math.min(apart, was - near - far);
  const share = Math.min((is - gap) / (near + far), 1);
  const [newNear, newFar] = [Math.floor(near * share), Math.floor(far * share)];

  return (at: number): number => {
    if (!facing) return Math.round((at * is) / was);
    if (at <= near) return Math.round((at * newNear) / near);
    if (at >= was - far) return Math.round(is - ((was - at) * newFar) / far);
    return Math.round(newNear + ((at - near) * (is - newNear - newFar)) / (was - near - far));
  };
}

/** Pieces that touch move as one, so that a fortification stays whole and a bridge on its river. */
function groupsOf(features: Feature[]): Map<Feature, Feature[]> {
  const touch = ({ rect: a }: Feature, { rect: b }: Feature) =>
    a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
  const groups = new Map<Feature, Feature[]>();
  for (const piece of features.filter(({ kind }) => kind !== "camp")) {
    const met = [...groups].flatMap(([other, group]) => (touch(piece, other) ? group : []));
    const joined = [...new Set([piece, ...met])];
    for (const member of joined) groups.set(member, joined);
  }
  return groups;
}
