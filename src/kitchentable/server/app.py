"""The web application: the interface under /api, and the page everywhere else."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from kitchentable.server.addresses import ServerAddress
from kitchentable.server.http.errors import add_error_handlers
from kitchentable.server.http.fast_moves import FastMoves
from kitchentable.server.http.guards import RequestGuard
from kitchentable.server.http.page import Page
from kitchentable.server.http.rate_limits import rate_limits
from kitchentable.server.http.routes import (
    battles,
    by_hand,
    coach,
    collections,
    decks,
    games,
    history,
    lab,
    live,
    play,
    printing,
    room,
    school,
    service,
    sets,
    setup,
)
from kitchentable.server.storage.store import Store
from kitchentable.server.tables.registry import TableRegistry
from kitchentable.server.workers.lab_runs import LabRuns

STATIC = Path(__file__).with_name("static")
# Routes are tried in this order, so those of play come first.
AT_A_TABLE = (play, live, setup, room, history, coach, by_hand)
ELSEWHERE = (games, battles, sets, collections, decks, printing, lab, school, service)


def create_app(store: Store | None, address: ServerAddress) -> FastAPI:
    """With no store, it can only describe itself."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        assert store is not None
        app.state.tables = TableRegistry(store)
        app.state.limits = rate_limits(address)
        app.state.address = address
        app.state.lab_runs = LabRuns()
        yield
        app.state.lab_runs.close()
        app.state.tables.close()

    # FastAPI's own documentation pages load from another host, so they are off.
    app = FastAPI(
        title="Kitchen Table",
        version=version("kitchentable"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=5)
    app.add_middleware(FastMoves)
    app.add_middleware(RequestGuard, address=address)
    for module in (*AT_A_TABLE, *ELSEWHERE):
        # `include_router` would build every route again, which delays the first response.
        app.router.routes += module.router.routes
    page = Page(STATIC)
    page.add_routes(app)
    add_error_handlers(app, page)
    return app
