"""The rules that the networks are trained under: mostly those that people play, and now and then any at all."""

from random import Random

from engine.rules import OPTIONS, PRESETS, Rules, read_rules

RED_ALONE = {"preset": "spade", "spade_ace": 0}


def some_rules(players: int, flip: str, chance: Random) -> Rules:
    """From six players on, `players` stands for all the large tables."""
    if players >= 6:
        players = chance.choice((6, 6, 6, 8, 8, 12, 24))
    options: dict[str, object] = {"unmatched_flip": flip, "bottom_card": "take" if chance.random() < 0.1 else "peek"}
    match chance.choices(("red", "standard", "preset", "any"), (3, 2, 3, 2))[0]:
        case "red":
            options |= RED_ALONE
        case "preset":
            options["preset"] = chance.choice(tuple(PRESETS))
        case "any":
            for option in ("spade_ace", "club_ace", "double_red_five"):
                options[option] = chance.choice((0, *(chance.choice(OPTIONS[option]) for _ in range(3))))
    return read_rules(options, players)
