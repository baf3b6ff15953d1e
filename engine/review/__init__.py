"""Looking back on a round: how much of each net the cards gave, and which moves cost most."""

from engine.review.costs import Mistake, mistakes
from engine.review.fortune import luck
from engine.review.reasons import REASONS, Reason, reason

__all__ = ["REASONS", "Mistake", "Reason", "luck", "mistakes", "reason"]
