"""A real shot, as rigid bodies in MuJoCo (F4-F6). Import this only when one is fired.

Three things make it quick. The shells fly by formula until one is about to land. Figures sleep
until something touches them. And time goes in fine steps only while a shell is about to strike.
Units are MuJoCo's: metres and seconds.
"""

import json
from collections.abc import Iterable, Sequence
from math import cos, hypot, radians
from typing import NamedTuple

import mujoco

from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import WARRIOR
from kitchentable.games.battles.shots.ballistics import Volley, VolleyResult, first_contact
from kitchentable.games.battles.shots.scene import MM, fixtures, model_text

FINE = 0.0001
COARSE = 0.002
FRAME = 0.02
STRIDE = 0.01  # The longest run of steps without a look at the shells.
LEAD = 0.002  # How long before the first impact the bodies take over from the formula.
LONGEST = 1.0  # From the first impact.
LYING = 0.25  # How long a toppled figure is followed.
GIVE = 0.3 * MM  # How far a shell may sink into something in one step.
GATHERED = 0.1  # The speed that gravity adds in a stride. A shell any slower is at rest.
STILL = 0.002
FLOOR = -150 * MM
UPRIGHT = cos(radians(45))  # F5
THOUSAND = 1000  # A film counts in milliseconds, millimetres and thousandths.

# MuJoCo would write any warning to a file in the player's working directory too.
_logging = mujoco.MjLogConfig.get()
_logging.logto_file = False
_logging.set()


class Bounds(NamedTuple):
    """A box round something that a shell might meet."""

    lows: Sequence[float]
    highs: Sequence[float]

    @classmethod
    def around(cls, x: float, y: float, z: float, radius: float, height: float) -> "Bounds":
        return cls((x - radius, y - radius, z), (x + radius, y + radius, z + height))

    @classmethod
    def of(cls, piece: Piece) -> "Bounds":
        return cls.around(*(part * MM for part in (*piece.at, piece.sheet.radius, piece.height)))

    def time_to_enter(self, place: list[float], paces: list[float], radius: float) -> float:
        """No sooner than this can a shell meet it, since it must close on every axis."""
        time = 0.0
        for low, high, at, pace in zip(self.lows, self.highs, place, paces, strict=True):
            outside = low - at if at < low else at - high
            if outside > 0:
                # One that only rolls along a face is let sink a little, or time would stand still.
                give = GIVE if pace < 2 * GATHERED else 0.0
                time = max(time, (max(outside - radius, 0.0) + give) / pace)
        return time


class Body:
    """A shell or a figure: its part of the simulation's state, and its keyframes."""

    def __init__(self, data: mujoco.MjData, index: int) -> None:
        self.pose = data.qpos[7 * index : 7 * index + 7]
        self.velocity = data.qvel[6 * index : 6 * index + 6]
        self.frames: list[int] = []

    def film(self, *numbers: float) -> None:
        self.frames += [round(number * THOUSAND) for number in numbers]


class Shell(Body):
    def __init__(self, data: mujoco.MjData, index: int) -> None:
        super().__init__(data, index)
        self.touched: list[int] = []  # Pieces, in order.
        self.near: list[Bounds] = []

    @property
    def speed(self) -> float:
        return hypot(*self.velocity[:3].tolist())

    @property
    def flying(self) -> bool:
        return self.speed > GATHERED and bool(self.pose[2] > FLOOR)

    def look_ahead(self, things: Iterable[Bounds], radius: float) -> None:
        """Keep only what it could reach before the next frame, whichever way it bounces."""
        place, paces = self.pose[:3].tolist(), [self.speed + 3 * GATHERED] * 3
        self.near = [b for b in things if b.time_to_enter(place, paces, radius) < FRAME + STRIDE]

    def time_to_spare(self, radius: float) -> float:
        place = self.pose[:3].tolist()
        paces = [abs(part) + GATHERED for part in self.velocity[:3].tolist()]
        soonest = min([b.time_to_enter(place, paces, radius) for b in self.near], default=STRIDE)
        return max(soonest, GIVE / max(paces))


class Figure(Body):
    def __init__(self, data: mujoco.MjData, index: int, piece: Piece) -> None:
        super().__init__(data, index)
        self.piece = piece
        self.bounds = Bounds.of(piece)
        self.fell: float | None = None  # When.

    def watch(self, time: float) -> bool:
        """Take a frame if it is moving. Gives whether it has yet to settle."""
        velocity = self.velocity.tolist()
        if hypot(*velocity[:3]) + hypot(*velocity[3:]) * self.piece.sheet.radius * MM < STILL:
            return False
        x, y, z, qw, qx, qy, qz = self.pose.tolist()
        if not self.frames:
            self.film(time - 1 / THOUSAND, *(part * MM for part in self.piece.at), 0, 0, 0, 1)
        self.film(time, x, y, z, qx, qy, qz, qw)
        # Where its head points.
        east, north, up = 2 * (qx * qz + qw * qy), 2 * (qy * qz - qw * qx), 1 - 2 * (qx**2 + qy**2)
        half = self.piece.height * MM / 2
        if self.fell is None and (up < UPRIGHT or z < -half):
            self.fell = time  # F5, F6
        reach = half + self.piece.sheet.radius * MM
        middle = x + east * half, y + north * half, z + up * half - reach
        self.bounds = Bounds.around(*middle, reach, 2 * reach)
        return self.fell is None or time < self.fell + LYING


def simulate(volley: Volley, *, plain: bool = False) -> VolleyResult:
    """`plain` takes fine steps throughout, from the muzzle and with nothing asleep, to compare."""
    return Simulation(volley, plain).run()


class Simulation:
    def __init__(self, volley: Volley, plain: bool) -> None:
        self.volley = volley
        self.plain = plain
        # A shell is slowest in the middle of a blow, and a long step then would fling it out.
        self.striking = False
        self.radius = volley.weapon.shell_radius * MM
        self.model = mujoco.MjModel.from_xml_string(model_text(volley, sleep=not plain))
        self.data = data = mujoco.MjData(self.model)
        warriors = [piece for piece in volley.pieces if piece.sheet.kind == WARRIOR]
        self.figures = [Figure(data, index, piece) for index, piece in enumerate(warriors)]
        self.shells = [Shell(data, len(warriors) + index) for index in range(len(volley.flights))]
        self.fixed = [Bounds.of(piece) for piece in volley.pieces if piece.sheet.kind != WARRIOR]
        for _, (x0, y0, x1, y1), bottom, top, _ in fixtures(volley):
            self.fixed.append(Bounds((x0 * MM, y0 * MM, bottom * MM), (x1 * MM, y1 * MM, top * MM)))
        ids = [None, *(piece.id for piece in volley.pieces)]  # By body, and the world is first.
        self.first_shell = self.model.ngeom - len(self.shells)
        self.owners = [ids[body] for body in self.model.geom_bodyid[: self.first_shell].tolist()]

    def run(self) -> VolleyResult:
        volley = self.volley
        radius, blocks = volley.weapon.shell_radius, volley.field.blocks
        impact = min(first_contact(f, radius, blocks, volley.pieces).time for f in volley.flights)
        self._launch(0.0 if self.plain else max(impact - LEAD, 0.0))
        while self._watch() and self.data.time < impact + LONGEST:
            next_frame = self.data.time + FRAME
            while not self._step() and self.data.time < next_frame:
                pass
        return VolleyResult(
            touched=frozenset(id for shell in self.shells for id in shell.touched),
            first_touched=frozenset(shell.touched[0] for shell in self.shells if shell.touched),
            toppled=frozenset(f.piece.id for f in self.figures if f.fell is not None),
            film=self._film(),
        )

    def _launch(self, time: float) -> None:
        self.data.time = time
        for shell, flight in zip(self.shells, self.volley.flights, strict=True):
            for frame in range(round(time / FRAME)):
                shell.film(frame * FRAME, *(part * MM for part in flight.after(frame * FRAME)[:3]))
            now = [part * MM for part in flight.after(time)]
            shell.pose[:3], shell.velocity[:3] = now[:3], now[3:]

    def _watch(self) -> bool:
        """Take a frame. Gives whether anything has yet to settle."""
        time = self.data.time
        unsettled = [figure for figure in self.figures if figure.watch(time)]
        things = [*self.fixed, *(figure.bounds for figure in self.figures)]
        for shell in self.shells:
            aloft = shell.pose[2] > FLOOR
            if aloft:
                shell.film(time, *shell.pose[:3].tolist())
            shell.look_ahead(things if aloft else (), self.radius)
        return bool(unsettled) or any(shell.flying for shell in self.shells)

    def _step(self) -> bool:
        """Go on as far as is safe. Gives whether a shell has met a piece for the first time."""
        safe = FINE
        if not self.plain and not self.striking:
            safe = min(STRIDE, *(shell.time_to_spare(self.radius) for shell in self.shells))
        step = self.model.opt.timestep = min(max(safe, FINE), COARSE)
        mujoco.mj_step(self.model, self.data, max(int(safe / step), 1))
        met = self.striking = False
        if not self.data.ncon:
            return False
        contacts = self.data.contact
        for pair, distance in zip(contacts.geom.tolist(), contacts.dist.tolist(), strict=True):
            if max(pair) >= self.first_shell:
                self.striking |= distance < -GIVE / 2
                shell, owner = self.shells[max(pair) - self.first_shell], self.owners[min(pair)]
                if owner is not None and owner not in shell.touched:
                    shell.touched.append(owner)
                    met = True
        return met

    def _film(self) -> str:
        """A shell's keyframes are time, x, y, z. A figure's go on with a quaternion x, y, z, w."""
        film = {
            "radius": self.volley.weapon.shell_radius,
            "shells": [shell.frames for shell in self.shells],
            "figures": {figure.piece.id: figure.frames for figure in self.figures if figure.frames},
        }
        return json.dumps(film, separators=(",", ":"))
