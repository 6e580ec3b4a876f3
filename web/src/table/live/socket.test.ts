import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { listen } from "./socket";

let sockets = [];
const network = new EventTarget();

class FakeSocket {
  static CONNECTING = 0;
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.closed = true;
  }
}

function connected() {
  const states = [];
  const stop = listen("id", "token", {
    lastStep: () => 7,
    onStep() {},
    onRoom() {},
    onConnected: (now) => states.push(now),
  });
  return { states, stop };
}

const pulse = () => sockets.at(-1).onmessage({ data: '{"room": {}}' });

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://127.0.0.1" });
  vi.stubGlobal("addEventListener", network.addEventListener.bind(network));
  vi.stubGlobal("removeEventListener", network.removeEventListener.bind(network));
});
afterEach(() => vi.useRealTimers());

test("a connection is kept while the server speaks, and made afresh after a sleep", () => {
  const { states, stop } = connected();
  for (let shownEvent = 0; shownEvent < 6; shownEvent++) {
    vi.advanceTimersByTime(10_000);
    pulse();
  }
  expect(sockets).toHaveLength(1);

  vi.setSystemTime(Date.now() + 3_600_000);
  vi.advanceTimersByTime(2000);

  expect([sockets.length, sockets[0].closed, states.at(-1)]).toEqual([2, true, false]);
  sockets[1].onopen();
  expect(sockets[1].sent).toEqual([{ token: "token", step: 7, room: true }]);
  stop();
});

test("it reconnects at once when the network returns, and never once it is stopped", () => {
  const { stop } = connected();
  network.dispatchEvent(new Event("online"));
  expect(sockets).toHaveLength(2);

  sockets[1].onclose({ code: 1006 });
  stop();
  network.dispatchEvent(new Event("online"));
  vi.advanceTimersByTime(60_000);

  expect(sockets).toHaveLength(2);
});
