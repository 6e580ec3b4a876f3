"""About the server itself."""

from fastapi import Request

from kitchentable.server import schemas
from kitchentable.server.addresses import Reach
from kitchentable.server.jobs import client
from kitchentable.server.routes.access import AllTables, new_router

router = new_router()


@router.get("/health")
async def health(tables: AllTables) -> schemas.Health:
    """503 if the database does not answer."""
    await tables.clerk.read(tables.store.check)
    return {"ok": True, "tables": len(tables.open)}


@router.get("/addresses")
async def addresses(request: Request) -> list[str]:
    """Where friends can find this server, for a page that has reached it by loopback."""
    reach: Reach = request.app.state.reach
    return reach.told_to(client.get())
