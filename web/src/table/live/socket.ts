import type { LiveStep, Room } from "../../api/client";
import * as glossary from "../../i18n/glossary";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;
/** The server speaks every ten seconds. A connection that died in sleep would never say so. */
const SILENCE_MS = 25_000;
const CHECK_MS = 2000;
const REJECTED = [4403, 4404];

interface Listener {
  lastStep(): number;
  onStep(step: LiveStep): void;
  onRoom(room: Room): void;
  onConnected(connected: boolean): void;
  /** The server no longer knows this table, or this seat. */
  onRejected(): void;
}

/** Listen to a table, through any loss of the server or the network. Returns how to stop. */
export function listen(id: string, token: string | undefined, listener: Listener): () => void {
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout>;
  let wait = FIRST_RETRY_MS;
  let lastMessageAt = 0;

  function connect() {
    lastMessageAt = Date.now();
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${id}/live`);
    socket.onopen = () =>
      socket.send(JSON.stringify({ token, step: listener.lastStep(), room: true }));
    socket.onmessage = ({ data }) => {
      lastMessageAt = Date.now();
      wait = FIRST_RETRY_MS;
      const message: LiveStep | { room: Room } = glossary.parseAndLearn(data);
      if (!("room" in message)) return listener.onStep(message);
      // The room comes after any steps that were missed, so the page is now up to date.
      listener.onRoom(message.room);
      listener.onConnected(true);
    };
    socket.onclose = ({ code }) => {
      if (REJECTED.includes(code)) return listener.onRejected();
      listener.onConnected(false);
      retry = setTimeout(connect, wait);
      wait = Math.min(wait * 2, LONGEST_RETRY_MS);
    };
  }

  function disconnect() {
    const old = socket;
    clearTimeout(retry);
    old.onclose = old.onmessage = null;
    // Closing a socket that is still opening is reported as an error.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  function reconnect() {
    disconnect();
    listener.onConnected(false);
    connect();
  }

  connect();
  const watch = setInterval(() => Date.now() - lastMessageAt > SILENCE_MS && reconnect(), CHECK_MS);
  addEventListener("online", reconnect);
  return () => {
    clearInterval(watch);
    removeEventListener("online", reconnect);
    disconnect();
  };
}
