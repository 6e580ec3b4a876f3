"""About the server itself."""

from fastapi import Request
from typing_extensions import TypedDict

from kitchentable.server.addresses import ServerAddress
from kitchentable.server.http.dependencies import AllTables, new_router
from kitchentable.server.workers.jobs import client_address

router = new_router()


class Health(TypedDict):
    ok: bool
    tables: int
    """In this process's memory."""


@router.get("/health")
async def health(tables: AllTables) -> Health:
    """Whether the server is well: 503 if the database does not answer."""
    await tables.db.read(tables.store.check)
    return {"ok": True, "tables": len(tables.open)}


@router.get("/addresses")
async def addresses(request: Request) -> list[str]:
    """Where friends can find this server, for a page that has reached it by loopback."""
    address: ServerAddress = request.app.state.address
    return address.shown_to(client_address.get())
