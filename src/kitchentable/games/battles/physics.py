"""A real shot, as rigid bodies in MuJoCo (F4-F6). Import this only when one is fired.

Three things make it quick. The shells fly by formula until one is about to land. Figures sleep
until something touches them. And time goes in fine steps only while a shell is about to strike.
"""

import json
from math import cos, radians

import mujoco
import numpy as np

from kitchentable.games.battles.ballistics import Aftermath, Volley, first_contact
from kitchentable.games.battles.rule_sets import WARRIOR
from kitchentable.games.battles.scene import MM, fixtures, model_text

FINE = 0.0001
COARSE = 0.002
FRAME = 0.02
STRIDE = 0.01  # The longest run of steps without a look at the shells.
LONGEST = 1.0  # From the first impact.
LYING = 0.25  # How long a toppled figure is followed.
LEAD = 0.002  # How long before the first impact the bodies take over from the formula.
GIVE = 0.3 * MM  # How far a shell may sink into something in one step.
SPENT = 0.1  # In metres a second: a slower shell is at rest.
STILL = 0.002
FLOOR = -150 * MM
UPRIGHT = cos(radians(45))  # F5


def simulate(volley: Volley, *, plain: bool = False) -> Aftermath:
    """`plain` takes fine steps throughout, from the muzzle and with nothing asleep, to compare."""
    return Simulation(volley, plain).run()


class Simulation:
    def __init__(self, volley: Volley, plain: bool) -> None:
        self.volley = volley
        self.plain = plain
        self.model = mujoco.MjModel.from_xml_string(model_text(volley, sleep=not plain))
        self.data = mujoco.MjData(self.model)
        count = len(volley.flights)
        self.figures = [piece for piece in volley.pieces if piece.sheet.kind == WARRIOR]
        # Views of the state, a row to a body: the figures, then the shells.
        self.poses = self.data.qpos.reshape(-1, 7)
        self.speeds = self.data.qvel.reshape(-1, 6)
        self.shells = slice(-count, None)
        self.first_shell = self.model.ngeom - count
        self.owners = [None, *(piece.id for piece in volley.pieces)]  # By body. The world is first.
        self.lows, self.highs = self._bounds()
        self.touches: list[list[int]] = [[] for _ in range(count)]
        self.stirred: dict[int, list[int]] = {}  # The frames of each figure that has moved, by row.
        self.fell: dict[int, float] = {}  # When, by row.
        self.trails: list[list[int]] = [[] for _ in range(count)]
        radius, blocks = volley.weapon.shell_radius, volley.field.blocks
        self.impact = min(
            first_contact(f, radius, blocks, volley.pieces).time for f in volley.flights
        )
        self._launch(0.0 if plain else max(self.impact - LEAD, 0.0))

    def run(self) -> Aftermath:
        filmed = self.data.time
        while self.data.time < self.impact + LONGEST:
            met = self._step()
            if met or self.data.time >= filmed + FRAME:
                filmed = self.data.time
                self._look()
                if self._at_rest():
                    break
        return Aftermath(
            touched=frozenset(id for touches in self.touches for id in touches),
            first_touched=frozenset(touches[0] for touches in self.touches if touches),
            toppled=frozenset(self.figures[row].id for row in self.fell),
            film=self._film(),
        )

    def _bounds(self) -> tuple[np.ndarray, np.ndarray]:
        """A box round each thing that a shell might meet. The figures' come first."""
        others = [piece for piece in self.volley.pieces if piece.sheet.kind != WARRIOR]
        boxes: list[tuple[float, ...]] = []
        for piece in (*self.figures, *others):
            (x, y, z), radius = piece.at, piece.sheet.radius
            boxes.append(
                (x - radius, y - radius, z, x + radius, y + radius, z + piece.sheet.height)
            )
        for _, (x0, y0, x1, y1), bottom, top, _ in fixtures(self.volley):
            boxes.append((x0, y0, bottom, x1, y1, top))
        corners = np.array(boxes) * MM
        return corners[:, :3], corners[:, 3:]

    def _launch(self, time: float) -> None:
        self.data.time = time
        for shell, flight in enumerate(self.volley.flights):
            for moment in [*np.arange(0.0, time, FRAME), time]:
                self.trails[shell] += [round(moment / MM), *map(round, flight.after(moment)[:3])]
            row, now = len(self.figures) + shell, np.array(flight.after(time)) * MM
            self.poses[row, :3], self.speeds[row, :3] = now[:3], now[3:]

    def _step(self) -> bool:
        """Go on as far as is safe. Gives whether a shell has met something new."""
        safe = FINE if self.plain else min(self._time_to_spare(), STRIDE)
        step = self.model.opt.timestep = min(max(safe, FINE), COARSE)
        mujoco.mj_step(self.model, self.data, max(int(safe / step), 1))
        met = False
        if self.data.ncon:
            pairs = self.data.contact.geom
            for pair in pairs[pairs.max(axis=1) >= self.first_shell].tolist():
                touches = self.touches[max(pair) - self.first_shell]
                owner = self.owners[self.model.geom_bodyid[min(pair)]]
                if owner is not None and owner not in touches:
                    touches.append(owner)
                    met = True
        return met

    def _time_to_spare(self) -> float:
        """No shell can sink into anything sooner. To enter a box, it must close on every axis."""
        places = self.poses[self.shells, None, :3]
        paces = np.abs(self.speeds[self.shells, None, :3]) + SPENT
        outside = np.maximum(self.lows - places, places - self.highs)
        clear = np.maximum(outside - self.volley.weapon.shell_radius * MM, 0) + GIVE
        times = np.where(outside > 0, clear / paces, 0).max(axis=2)
        return float(np.maximum(times.min(axis=1), GIVE / paces.max(axis=(1, 2))).min())

    def _look(self) -> None:
        """Take a frame of whatever is moving, and see who has fallen."""
        time = round(self.data.time / MM)
        places = np.rint(self.poses[:, :3] / MM).astype(int).tolist()
        for trail, place in zip(self.trails, places[self.shells], strict=True):
            if trail[-1] > FLOOR / MM:
                trail += [time, *place]
        for row in self._moving():
            w, x, y, z = self.poses[row, 3:].tolist()
            figure = self.figures[row]
            frames = self.stirred.setdefault(row, [max(time - 1, 0), *figure.at, 0, 0, 0, 1000])
            frames += [time, *places[row], *(round(part * 1000) for part in (x, y, z, w))]
            if 1 - 2 * (x * x + y * y) < UPRIGHT or places[row][2] < -figure.sheet.height / 2:
                self.fell.setdefault(row, self.data.time)  # F5, F6
            reach = figure.sheet.height * MM
            self.lows[row], self.highs[row] = (
                self.poses[row, :3] - reach,
                self.poses[row, :3] + reach,
            )

    def _moving(self) -> list[int]:
        speeds = np.abs(self.speeds[: len(self.figures)])
        pace = speeds[:, :3].max(axis=1, initial=0) + speeds[:, 3:].max(axis=1, initial=0) * 10 * MM
        rows: list[int] = np.flatnonzero(pace > STILL).tolist()
        return rows

    def _at_rest(self) -> bool:
        flying = np.abs(self.speeds[self.shells, :3]).max(axis=1) > SPENT
        if (flying & (self.poses[self.shells, 2] > FLOOR)).any():
            return False
        now = self.data.time
        return all(now - self.fell.get(row, now) > LYING for row in self._moving())

    def _film(self) -> str:
        """Keyframes, in milliseconds and millimetres.

        A shell's are time, x, y, z. A figure's go on with a quaternion x, y, z, w, in thousandths.
        """
        film = {
            "radius": self.volley.weapon.shell_radius,
            "shells": self.trails,
            "figures": {self.figures[row].id: frames for row, frames in self.stirred.items()},
        }
        return json.dumps(film, separators=(",", ":"))
