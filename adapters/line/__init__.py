"""The LINE door. Replies are free and pushes are rationed, so it only ever replies."""

from bot.model.identity import Door

DOOR = Door("line", speaks_first=False)
WEBHOOK = "/line/webhook"
