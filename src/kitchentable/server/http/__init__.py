"""The HTTP and WebSocket interface. docs/http.md describes it."""
