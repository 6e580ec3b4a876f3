import { useEffect, useState } from "react";

const LOW_SECONDS = 60;

/** It only shows the time. The server keeps it. With no `since`, it stands still. */
export function Countdown({ seconds, since }: { seconds: number; since?: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = since ? setInterval(() => setNow(Date.now()), 250) : undefined;
    return () => clearInterval(ticking);
  }, [since]);
  const spent = since ? Math.max(now - since, 0) / 1000 : 0;
  const left = Math.max(Math.ceil(seconds - spent), 0);
  return (
    <time role="timer" data-low={left < LOW_SECONDS} data-running={since !== undefined}>
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </time>
  );
}
