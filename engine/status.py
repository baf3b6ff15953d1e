"""Where a record stands, in the JSON that `jhd replay --json` prints."""

from engine.errors import IllegalMove, Invalid
from engine.round import Round
from engine.settlement import settle


def status(round: Round) -> dict[str, object]:
    if reason := round.deal.forced_redeal:
        return {"status": "redeal", "reason": reason}
    if not round.position.finished:
        return {
            "status": "playing",
            "seat": round.position.seat,
            "legal": list(map(str, round.legal)),
            "may_claim_redeal": [seat for seat in range(round.rules.players) if round.claim_of(seat)],
        }
    settlement = settle(round)
    told: dict[str, object] = {
        "status": "finished",
        "card_points": list(settlement.card_points),
        "net": list(settlement.net),
        "ending": settlement.ending,
        "double_red_five": settlement.double_red_five,
    }
    if reckoning := settlement.reckoning:
        told |= {
            "scores": list(reckoning.scores),
            "liable": list(reckoning.liable),
            "doubled": reckoning.doubled,
        }
    return told


def invalid_status(error: Invalid) -> dict[str, object]:
    told: dict[str, object] = {"status": "invalid", "error": str(error)}
    if isinstance(error, IllegalMove):
        told["move"] = error.index
    return told
