"""Secrets that stand in for accounts. Only their hashes are kept."""

import hashlib
import hmac
import secrets


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def derived_secret(secret: str, label: str) -> str:
    return hmac.digest(secret.encode(), label.encode(), "sha256")[:24].hex()


def new_id() -> str:
    return secrets.token_hex(8)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
