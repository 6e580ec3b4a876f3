"""The words for what becomes of some damage: as a command, and after "If … would take damage"."""

from kitchentable.effects.modifiers.damage.change import How

N = "<amount:bare_amount>"
DAMAGE = "<damage:some_damage>"
LATER = "[<second:this_or_each_turn>]"
COMMANDS: list[tuple[How, list[str], list[str]]] = [
    (
        "none",
        [
            f"[<_:this>] (prevent|ignore|negate|absorb|block) {DAMAGE}",
            f"{DAMAGE} is prevented {LATER}",
        ],
        [
            f"[<_:this>] (предотвратите|игнорирует|поглощает|блокирует) {DAMAGE}",
            f"{DAMAGE} предотвращается {LATER}",
        ],
    ),
    (
        "less",
        [
            f"(reduce|decrease|lower) {DAMAGE} by {N} {LATER}",
            f"{DAMAGE} is (reduced|decreased) by {N} {LATER}",
        ],
        [
            f"(уменьшите|уменьшает|снизьте|снижает) ({DAMAGE} на {N}|на {N} {DAMAGE}) {LATER}",
            f"{DAMAGE} ((уменьшается|снижается|уменьшен|снижен|меньше) на {N}|на {N} меньше) "
            f"{LATER}",
        ],
    ),
    (
        "at most",
        [
            f"(reduce|limit) {DAMAGE} to {N} {LATER}",
            f"{DAMAGE} is (reduced to|limited to|capped at) {N} {LATER}",
        ],
        [
            f"(уменьшите|уменьшает|снизьте|снижает) {DAMAGE} до {N} {LATER}",
            f"{DAMAGE} (уменьшается|снижается) до {N} {LATER}",
        ],
    ),
    (
        "more",
        [f"increase {DAMAGE} by {N} {LATER}", f"{DAMAGE} is increased by {N} {LATER}"],
        [
            f"(увеличьте|увеличивает) ({DAMAGE} на {N}|на {N} {DAMAGE}) {LATER}",
            f"{DAMAGE} ((увеличивается|увеличен|больше) на {N}|на {N} больше) {LATER}",
        ],
    ),
    (
        "double",
        [f"double {DAMAGE}", f"{DAMAGE} is doubled {LATER}"],
        [f"(удвойте|удваивает) {DAMAGE}", f"{DAMAGE} (удваивается|удвоен) {LATER}"],
    ),
    (
        "triple",
        [f"triple {DAMAGE}", f"{DAMAGE} is tripled {LATER}"],
        [f"утройте {DAMAGE}", f"{DAMAGE} утраивается {LATER}"],
    ),
    (
        "half",
        [f"halve {DAMAGE} [<_rounded_down>]", f"{DAMAGE} is halved {LATER} [<_rounded_down>]"],
        [f"(уполовиньте|уменьшите вдвое) {DAMAGE}", f"{DAMAGE} уменьшается вдвое {LATER}"],
    ),
    (
        "redirect",
        [
            f"redirect {DAMAGE} to <to:taker> [instead] {LATER}",
            f"{DAMAGE} (is (dealt|redirected)|goes) to <to:taker> instead {LATER}",
            f"{DAMAGE} is (instead dealt|redirected) to <to:taker> {LATER}",
            f"<to:taker> takes {DAMAGE} instead {LATER}",
        ],
        [
            f"(перенаправьте|перенаправляет) {DAMAGE} (на|в) <to:taker> {LATER}",
            f"{DAMAGE} (вместо этого наносится|наносится вместо этого|(перенаправляется|"
            f"переходит) [на]) <to:taker> {LATER}",
            f"{DAMAGE} [вместо (этого|него|них)] получает <to:taker> {LATER}",
            f"<to:taker> (принимает|берёт) на себя {DAMAGE}",
        ],
    ),
    (
        "unstoppable",
        [f"{DAMAGE} <_cant> be (prevented|reduced) [or (prevented|reduced)] {LATER}"],
        [f"{DAMAGE} (<_cant> быть предотвращён|нельзя предотвратить|не предотвращается) {LATER}"],
    ),
]
OUTCOMES: list[tuple[How, list[str], list[str]]] = [
    (
        "none",
        [
            "(prevent|ignore|negate) [all [of]] <_that_damage>",
            "<_that_damage> is prevented",
            "<_does> no damage",
        ],
        ["предотвратите [весь] <_that_damage>", "<_that_damage> предотвращается"],
    ),
    (
        "less",
        [
            f"prevent {N} [[points] of <_that_damage>|damage]",
            f"reduce <_that_damage> by {N}",
            f"<_does> ({N} less [damage]|that much [damage] minus {N}) [<_to_it>]",
        ],
        [
            f"предотвратите {N} [из (них|него|этого урона)|[этого] урона]",
            f"(уменьшите|снизьте) <_that_damage> на {N}",
            f"<_does> на {N} [<_wounds>] меньше [<_wounds>]",
        ],
    ),
    (
        "at most",
        [
            f"prevent all but {N} [of <_that_damage>]",
            f"reduce <_that_damage> to {N}",
            f"<_does> (only|at most) {N} [damage]",
        ],
        [
            f"(уменьшите|снизьте) <_that_damage> до {N}",
            f"<_does> (только|не больше) {N} [<_wounds>]",
        ],
    ),
    (
        "more",
        [
            f"increase <_that_damage> by {N}",
            f"<_does> ({N} (more|extra|additional) [damage]|that much [damage] plus {N}) "
            "[<_to_it>]",
        ],
        [f"увеличьте <_that_damage> на {N}", f"<_does> на {N} [<_wounds>] больше [<_wounds>]"],
    ),
    (
        "double",
        [
            "double <_that_damage>",
            "<_does> (double|twice) [that [much]|as much] [damage] [<_to_it>]",
        ],
        ["удвойте <_that_damage>", "<_does> (двойной урон|(вдвое|в два раза) больше [<_wounds>])"],
    ),
    (
        "triple",
        ["<_does> triple [that] [damage] [<_to_it>]"],
        ["<_does> (тройной урон|втрое больше [<_wounds>])"],
    ),
    (
        "redirect",
        [
            "(deal|redirect) <_that_damage> to <to:taker>",
            "<_that_damage> (is (dealt|redirected)|goes) to <to:taker>",
            "<to:taker> takes <_that_damage>",
            "<_does> <_that_damage> to <to:taker>",
        ],
        [
            "(перенаправьте <_that_damage> на|нанесите <_that_damage>) <to:taker>",
            "<_that_damage> (наносится|получает) <to:taker>",
            "<to:taker> получает <_that_damage>",
        ],
    ),
]
