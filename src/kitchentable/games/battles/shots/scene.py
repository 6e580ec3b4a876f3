"""The table as a MuJoCo model, in metres and kilograms."""

from kitchentable.games.battles.board.battlefield import Solid
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import WARRIOR
from kitchentable.games.battles.shots.ballistics import BODY_RADIUS, Volley

MM = 0.001
GRAM = 0.001
TABLE_THICKNESS = 60
BASE_THICKNESS = 3
BASE_GRAMS = 2.0
BODY_GRAMS = 2.0
ROOTED_BASE_GRAMS = 40.0

MODEL = """<mujoco>
  <size memory="2M"/>
  <option solver="Newton" integrator="implicitfast" cone="elliptic" sleep_tolerance="0.002">
    <flag sleep="{sleep}" multiccd="enable"/>
  </option>
  <default>
    <joint damping="2e-7"/>
    <geom friction="0.4" solref="0.004 1" solimp=".95 .99 .001"/>
    <default class="shell">
      <geom type="sphere" priority="1" friction="0.2" solref="0.0006 0.5"
            contype="1" conaffinity="0"/>
    </default>
  </default>
  <worldbody>{things}</worldbody>
</mujoco>"""


def fixtures(volley: Volley) -> list[Solid]:
    """The table, and the boxes on it."""
    return [Solid("table", volley.field.table, -TABLE_THICKNESS, 0), *volley.field.blocks]


def model_text(volley: Volley, sleep: bool) -> str:
    """A piece's body is named by its id. The shells' bodies come last."""
    policy = "init" if sleep else "never"
    things = [_box(block) for block in fixtures(volley)]
    for piece in volley.pieces:
        figure = piece.sheet.kind == WARRIOR
        shape = _figure(piece, piece.id in volley.rooted) if figure else _engine(piece)
        sleeping = f'sleep="{policy}"' if figure else ""
        things.append(
            f'<body name="{piece.id}" pos="{_metres(*piece.at)}" {sleeping}>{shape}</body>'
        )
    size, mass = _metres(volley.weapon.shell_radius), volley.weapon.shell_grams * GRAM
    shell = f'<freejoint/><geom class="shell" size="{size}" mass="{mass}"/>'
    # Until they are launched, the shells wait high above anything that they could wake.
    things += [f'<body pos="0 0 9" sleep="never">{shell}</body>'] * len(volley.flights)
    return MODEL.format(sleep="enable" if sleep else "disable", things="".join(things))


def _box(block: Solid) -> str:
    x0, y0, x1, y1 = block.rect
    centre = _metres((x0 + x1) / 2, (y0 + y1) / 2, (block.bottom + block.top) / 2)
    half = _metres((x1 - x0) / 2, (y1 - y0) / 2, (block.top - block.bottom) / 2)
    return f'<geom type="box" pos="{centre}" size="{half}"/>'


def _figure(piece: Piece, rooted: bool) -> str:
    base = (ROOTED_BASE_GRAMS if rooted else BASE_GRAMS) * GRAM
    ends = _metres(0, 0, BASE_THICKNESS + BODY_RADIUS, 0, 0, piece.height - BODY_RADIUS)
    return (
        '<joint type="free"/>'
        f'<geom type="cylinder" {_upright(piece.sheet.radius, BASE_THICKNESS)} mass="{base}"/>'
        f'<geom type="capsule" fromto="{ends}" size="{_metres(BODY_RADIUS)}"'
        f' mass="{BODY_GRAMS * GRAM}"/>'
    )


def _engine(piece: Piece) -> str:
    """Guns and machines are too heavy for a shell to shift."""
    shape = _upright(piece.sheet.radius, piece.sheet.height)
    return f'<geom type="cylinder" {shape}/>'


def _upright(radius: float, height: float) -> str:
    return f'size="{_metres(radius, height / 2)}" pos="{_metres(0, 0, height / 2)}"'


def _metres(*lengths: float) -> str:
    return " ".join(f"{length * MM:.6f}" for length in lengths)
