import { useEffect } from "react";

const WIDEST_PHONE = 500;
/** The least that the wide layouts need. */
const TABLE_HEIGHT = 620;

/** A phone on its side is too low for either layout, so it shows the wide one, scaled down. */
export function useSidewaysPhone(): void {
  useEffect(() => {
    const viewport = document.querySelector<HTMLMetaElement>("meta[name=viewport]");
    const breadth = Math.min(screen.width, screen.height);
    if (!viewport || breadth > WIDEST_PHONE) return;
    const usual = viewport.content;
    const scale = (breadth / TABLE_HEIGHT).toFixed(2);
    const sideways = matchMedia("(orientation: landscape)");
    const adjust = () => {
      // An open keyboard makes the window wide too, but not the screen.
      const turned = sideways.matches && visibleWidth() > WIDEST_PHONE;
      viewport.content = turned ? `initial-scale=${scale}, minimum-scale=${scale}` : usual;
    };
    adjust();
    sideways.addEventListener("change", adjust);
    return () => {
      sideways.removeEventListener("change", adjust);
      viewport.content = usual;
    };
  }, []);
}

function visibleWidth(): number {
  return visualViewport ? visualViewport.width * visualViewport.scale : innerWidth;
}
