"""The LINE door. Replies are free and pushes are rationed, so it cannot count on speaking first."""

from bot.model.identity import Door

DOOR = Door("line", speaks_first=False, hears_of_leaving=True)
WEBHOOK = "/line/webhook"
