"""The server. Its folders are layers: http, then tables, then workers, then storage."""
