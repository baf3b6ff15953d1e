"""OpenSpiel's ISMCTS, playing our engine's rounds through a game class of its kind."""

import time
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from benchmarks.ismcts import CARDS, EXPLORING
from engine.card import Cards
from engine.deal import Deal
from engine.move import Move
from engine.round import Round
from engine.rules import Rules
from engine.settlement import settle
from engine.view import View

SECONDS = 0.03  # of CPU for a move: the expert needs no more for 99 in 100

_MOVES = [Move(card, takes) for card in CARDS for takes in (None, *CARDS) if not takes or card.pairs_with(takes)]
_ACTION = {move: action for action, move in enumerate(_MOVES)}


class Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, rules: Rules) -> None:
        kinds = pyspiel.GameType
        kind = kinds(
            short_name="chinese_ten",
            long_name="Chinese Ten",
            dynamics=kinds.Dynamics.SEQUENTIAL,
            chance_mode=kinds.ChanceMode.SAMPLED_STOCHASTIC,
            information=kinds.Information.IMPERFECT_INFORMATION,
            utility=kinds.Utility.ZERO_SUM,
            reward_model=kinds.RewardModel.TERMINAL,
            max_num_players=24,
            min_num_players=2,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=False,
            provides_observation_tensor=False,
        )
        info = pyspiel.GameInfo(len(_MOVES), 0, rules.players, -2000.0, 2000.0, 0.0, 72)
        super().__init__(kind, info, {})


class State(pyspiel.State):  # type: ignore[misc]
    """A round whose deck is fixed, so it has no chance nodes."""

    def __init__(self, game: Game, round: Round) -> None:
        super().__init__(game)
        self.game, self.round = game, round

    def current_player(self) -> int:
        return int(pyspiel.PlayerId.TERMINAL) if self.is_terminal() else self.round.position.seat

    def is_terminal(self) -> bool:
        return self.round.position.finished

    def is_chance_node(self) -> bool:
        return False

    def legal_actions(self, player: int | None = None) -> list[int]:
        return sorted(_ACTION[move] for move in self.round.legal)

    def apply_action(self, action: int) -> None:
        self.round = self.round.after(_MOVES[action])

    def returns(self) -> list[float]:
        return list(map(float, settle(self.round).net))

    def clone(self) -> "State":
        return State(self.game, self.round)

    def information_state_string(self) -> str:
        round = self.round
        return str((sorted(round.hands[round.position.seat]), round.turned, [_ACTION[move] for move in round.moves]))


def guessed_round(view: View, chance: Random) -> Round:
    """A round that the view could be of, for rules under which turned cards never go to a hand."""
    position, rules = view.position, view.position.rules
    bottom = (view.bottom,) if view.bottom and view.bottom in view.elsewhere else ()
    unseen = [card for card in view.elsewhere if card not in bottom]
    chance.shuffle(unseen)
    hands = tuple(
        view.hand if seat == view.seat else tuple(unseen.pop() for _ in range(held))
        for seat, held in enumerate(position.held)
    )
    played = [
        [step.move.card for step in position.steps if step[::2] == (seat, False)] for seat in range(rules.players)
    ]
    dealt = zip(*((*hand, *gone) for hand, gone in zip(hands, played, strict=True)), strict=True)
    turned: Cards = (*(step.move.card for step in position.steps if step.turned), *filter(None, [view.turned]))
    deck = (*(card for cards in dealt for card in cards), *view.opening, *turned, *unseen, *bottom)
    return Round(Deal(rules, deck), hands, position)


class _OutOfTime(Exception):
    pass


def choose(view: View, chance: Random) -> Move:
    game, numbers = Game(view.position.rules), np.random.RandomState(chance.getrandbits(32))
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, numbers), EXPLORING, 10**9, random_state=numbers)
    root, deadline = State(game, guessed_round(view, chance)), time.process_time() + SECONDS

    def resample(*_: Any) -> State:
        # The bot counts simulations and has no clock, so its search is ended from here.
        if time.process_time() > deadline:
            raise _OutOfTime
        return State(game, guessed_round(view, chance))

    bot.set_resampler(resample)
    try:
        bot.run_search(root)
    except _OutOfTime:
        policy = bot.get_final_policy(root, bot.lookup_node(root))
    actions, chances = zip(*policy, strict=True)
    return _MOVES[int(chance.choices(actions, chances)[0])]
