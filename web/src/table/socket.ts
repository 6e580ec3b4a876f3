import type { LiveStep } from "../app/api";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;

interface Listener {
  lastStep(): number;
  onStep(step: LiveStep): void;
  onConnected(connected: boolean): void;
}

/** Hear each new step of a table, through any loss of the server. Returns how to stop. */
export function listen(id: string, token: string | undefined, listener: Listener): () => void {
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout>;
  let wait = FIRST_RETRY_MS;

  function connect() {
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${id}/live`);
    socket.onopen = () => {
      socket.send(JSON.stringify({ token, step: listener.lastStep() }));
      listener.onConnected(true);
    };
    socket.onmessage = (message) => {
      wait = FIRST_RETRY_MS;
      listener.onStep(JSON.parse(message.data));
    };
    socket.onclose = () => {
      listener.onConnected(false);
      retry = setTimeout(connect, wait);
      wait = Math.min(wait * 2, LONGEST_RETRY_MS);
    };
  }

  connect();
  return () => {
    clearTimeout(retry);
    socket.onclose = socket.onmessage = null;
    // Closing a socket that is still opening is reported as an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  };
}
