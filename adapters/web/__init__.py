"""The web door: one page, live over a WebSocket. The same page is the hand sheet of a platform that has one."""

from bot.model.identity import Door

DOOR = Door("web", speaks_first=True, has_chat=False)
SHEET = "/sheet"
