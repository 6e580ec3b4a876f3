"""HTTP and WebSocket, the store and the bot pool."""
