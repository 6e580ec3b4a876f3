"""A page as axe-core sees it."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
SCREEN = """() => [
  location.pathname.replace(/\\/(table|replay|join)\\/.*/, "$1"),
  document.documentElement.dataset.game,
  document.querySelector("main")?.dataset.question,
  document.querySelector("dialog[open] h2")?.textContent,
].join()"""


def serious_faults(page):
    page.evaluate("document.getElementById('unpainted')?.remove()")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    page.evaluate("document.getAnimations().forEach((each) => each.cancel())")
    how = {"resultTypes": ["violations"], "iframes": False}
    found = page.evaluate("how => axe.run(how)", how)["violations"]
    grave = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    return [(fault["id"], node["html"][:300]) for fault in grave for node in fault["nodes"][:3]]


class AccessibilityCheck:
    """Looks once at each page, question and dialog that any test comes to."""

    def __init__(self):
        self.seen = set()

    def faults(self, page):
        if page.is_closed() or not page.url.startswith("http"):
            return []
        screen = page.evaluate(SCREEN)
        if screen in self.seen:
            return []
        self.seen.add(screen)
        return [f"{screen}: {fault}" for fault in serious_faults(page)]
