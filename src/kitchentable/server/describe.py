"""Prints the OpenAPI description, from which the page's types are generated."""

import json

from kitchentable.server.addresses import ServerAddress
from kitchentable.server.app import create_app

if __name__ == "__main__":
    print(json.dumps(create_app(None, ServerAddress()).openapi()))
