import type { Message } from "../../../api/client";

const OUT = "out_";

/** The event by which each seat went out, in the order in which they went. */
export function eliminationsOf(log: Message[]): Map<number, Message> {
  const outs = log.filter(({ key }) => key.startsWith(OUT));
  return new Map(
    outs.map(({ key, values }) => [Number(values.seat), { key: `event.${key}`, values }]),
  );
}
