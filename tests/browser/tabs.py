"""Browser tabs, wiped and used again: a warm one opens a table for a third of the work."""

import json
from collections import defaultdict
from contextlib import ExitStack


class Tab:
    def __init__(self, browser, how):
        self.how = how
        self.context = browser.new_context(**how)
        self.context.set_default_timeout(30_000)
        self.page = self.context.new_page()
        self.cleanups = ExitStack()

    def run_on_load(self, script):
        self.cleanups.enter_context(self.context.add_init_script(script))

    def listen(self, event, handler):
        self.page.on(event, handler)
        self.cleanups.callback(self.page.remove_listener, event, handler)

    def wipe(self, origin):
        """Nothing is left of the last visit but the cache."""
        self.cleanups.close()
        self.page.unroute_all(behavior="ignoreErrors")
        self.context.set_offline(False)
        for other in self.context.pages[1:]:
            other.close()
        self.page.goto("about:blank")
        self.page.set_viewport_size(self.how["viewport"])
        self.page.mouse.move(0, 0)
        session = self.context.new_cdp_session(self.page)
        session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        session.detach()


class Tabs:
    def __init__(self, browser):
        self.browser = browser
        self.idle = defaultdict(list)

    def take(self, how):
        idle = self.idle[json.dumps(how, sort_keys=True)]
        return idle.pop() if idle else Tab(self.browser, how)

    def give_back(self, tab, origin):
        tab.wipe(origin)
        self.idle[json.dumps(tab.how, sort_keys=True)].append(tab)
