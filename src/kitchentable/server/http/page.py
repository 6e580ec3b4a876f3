"""The built page and its files."""

from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from kitchentable.server.http.responses import refusal_response
from kitchentable.server.refusal import Refusal

NOTICES = "notices.txt"
NO_CACHE = {"Cache-Control": "no-cache"}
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
PATHS = (
    "/",
    "/games",
    "/table/{id}",
    "/replay/{id}",
    "/rules/{game}",
    "/learn/{page:path}",
    "/battles/{page}",
    "/workshop/{page:path}",
)


class Page:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def add_routes(self, app: FastAPI) -> None:
        for path in PATHS:
            app.add_route(path, self.index, ["GET"], include_in_schema=False)
        app.add_route(f"/{NOTICES}", self.notices, ["GET"], include_in_schema=False)
        if (self.folder / "assets").is_dir():
            app.mount("/assets", Assets(directory=self.folder / "assets"))

    def index(self, request: Request, status: int = HTTPStatus.OK) -> Response:
        if (file := self.folder / "index.html").exists():
            return FileResponse(file, status, headers=NO_CACHE, media_type="text/html")
        refusal = Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "serve.page_not_built")
        if wants_a_page(request):
            return PlainTextResponse(refusal.detail, refusal.status)
        return refusal_response(refusal)

    def notices(self, request: Request) -> Response:
        if (file := self.folder / NOTICES).exists():
            return FileResponse(file, headers=NO_CACHE, media_type="text/plain")
        return self.index(request)


class Assets(StaticFiles):
    """Each is named by its content, so a browser need never ask for it twice."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        response.headers["Content-Type"] = MEDIA_TYPES.get(Path(path).suffix, "text/plain")
        return response


def wants_a_page(request: Request) -> bool:
    """Whether a person has gone to this address in a browser."""
    accepted = request.headers.get("accept", "")
    return "text/html" in accepted and not request.url.path.startswith("/api/")
