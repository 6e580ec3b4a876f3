"""What happened during an action, for logs and animation."""

from typing import NamedTuple

from kitchentable.core.messages import Value


class Event(NamedTuple):
    key: str
    values: dict[str, Value]
    audience: tuple[int | None, ...] | None = None
    """The seats that may see it, with None for spectators; or None for everyone."""
    reveals: bool = False
    """It shows a card or a roll that somebody did not know."""
    surprise: bool = False
    """Even the seat that acted could not have known it, as with a draw."""

    @property
    def tells_all(self) -> bool:
        """It is not the vague version that those outside a secret hear."""
        return self.audience is None or None not in self.audience

    def seen_by(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience
