"""The web application: the interface under /api, and the page everywhere else."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from kitchentable.server.addresses import Reach
from kitchentable.server.guards import Door, rate_limits
from kitchentable.server.refusal import Refusal
from kitchentable.server.routes import (
    battles,
    coach,
    history,
    lab,
    live,
    lobby,
    play,
    room,
    school,
    service,
    workshop,
)
from kitchentable.server.routes.access import problem
from kitchentable.server.routes.express import Express
from kitchentable.server.storage.store import Store
from kitchentable.server.studies import Studies
from kitchentable.server.tables import Tables

STATIC = Path(__file__).with_name("static")
NOTICES = "notices.txt"
FRESH = {"Cache-Control": "no-cache"}
# The system's own list cannot be trusted: Windows' registry may call a script plain text.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
PAGES = (
    "/",
    "/games",
    "/table/{id}",
    "/replay/{id}",
    "/rules/{game}",
    "/learn/{page:path}",
    "/battles/{page}",
    "/workshop/{page:path}",
)


def create_app(store: Store | None, reach: Reach) -> FastAPI:
    """With no store, it can only describe itself."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        assert store is not None
        app.state.tables = Tables(store)
        app.state.limits = rate_limits(reach)
        app.state.reach = reach
        app.state.studies = Studies()
        yield
        app.state.studies.close()
        app.state.tables.close()

    # FastAPI's own documentation pages load from another host, so they are off.
    app = FastAPI(
        title="Kitchen Table",
        version=version("kitchentable"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        exception_handlers={
            Refusal: _refused,
            RequestValidationError: _malformed,
            HTTPStatus.NOT_FOUND: _unknown,
        },
    )
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=5)
    app.add_middleware(Express)
    app.add_middleware(Door, reach=reach)
    for routes in (
        play,
        live,
        lobby,
        room,
        history,
        coach,
        battles,
        workshop,
        lab,
        school,
        service,
    ):
        # `include_router` would build every route again, which delays the first answer.
        app.router.routes += routes.router.routes
    for path in PAGES:
        app.add_route(path, _page, ["GET"], include_in_schema=False)
    app.add_route(f"/{NOTICES}", _notices, ["GET"], include_in_schema=False)
    if (STATIC / "assets").is_dir():
        app.mount("/assets", Assets(directory=STATIC / "assets"))
    return app


class Assets(StaticFiles):
    """Each is named by its content, so a browser need never ask for it twice."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        response.headers["Content-Type"] = MEDIA_TYPES.get(Path(path).suffix, "text/plain")
        return response


def _page(request: Request) -> Response:
    if not (STATIC / "index.html").exists():
        text = "The page has not been built. In the checkout, run: make run"
        return PlainTextResponse(text, HTTPStatus.SERVICE_UNAVAILABLE)
    return FileResponse(STATIC / "index.html", headers=FRESH, media_type="text/html")


def _notices(request: Request) -> Response:
    if not (STATIC / NOTICES).exists():
        return _page(request)
    return FileResponse(STATIC / NOTICES, headers=FRESH, media_type="text/plain")


async def _unknown(request: Request, _error: Exception) -> Response:
    """A browser gets the page, which says so in its reader's language."""
    if "text/html" not in request.headers.get("accept", "") or request.url.path.startswith("/api/"):
        return problem(HTTPStatus.NOT_FOUND, HTTPStatus.NOT_FOUND.phrase)
    page = _page(request)
    if page.status_code == HTTPStatus.OK:
        page.status_code = HTTPStatus.NOT_FOUND
    return page


async def _refused(request: Request, refusal: Refusal) -> Response:
    return problem(refusal.status, str(refusal))


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:5]]
    reason = f"The request is malformed. {'; '.join(faults)}."
    return problem(HTTPStatus.UNPROCESSABLE_ENTITY, reason)
