"""The menu under a person's own chat with the bot."""

import io

from PIL import Image, ImageDraw

from adapters.line.console import Console, Refused
from bot.model.commands import Command, Plain, Score, Stats
from bot.parse.spelling import spelled
from bot.render.panel import offer
from bot.render.pictures import lettering
from bot.render.pictures.colours import FELT, GOLD, SHADE, WHITE
from bot.render.words import Words

_MENUS, _DEFAULT, _NAME = "/v2/bot/richmenu", "/v2/bot/user/all/richmenu", "jhd"
_COMMANDS: tuple[Command, ...] = (Plain.HAND, Plain.TABLE, Plain.START, Score(), Stats(), Plain.HELP)
_ACROSS, _WIDE, _HIGH, _GAP = 3, 400, 200, 10
_SIZE = _ACROSS * _WIDE, len(_COMMANDS) // _ACROSS * _HIGH


async def set_menu(console: Console, words: Words) -> bool:
    """False if the account has a menu of its own, which is left alone."""
    earlier = [
        menu["richMenuId"]
        for menu in (await console.call("GET", f"{_MENUS}/list"))["richmenus"]
        if menu["name"] == _NAME
    ]
    try:
        if (await console.find(_DEFAULT)).get("richMenuId") not in (None, *earlier):
            return False
    except Refused as error:
        if error.status != 403:  # it was set in the Official Account Manager
            raise
        return False
    areas, image = [], Image.new("RGB", _SIZE, SHADE)
    for at, button in enumerate(offer(words, command) for command in _COMMANDS):
        x, y = at % _ACROSS * _WIDE, at // _ACROSS * _HIGH
        action = {"type": "postback", "data": spelled(button.command), "displayText": button.label}
        areas.append({"bounds": {"x": x, "y": y, "width": _WIDE, "height": _HIGH}, "action": action})
        ImageDraw.Draw(image).rounded_rectangle((x + _GAP, y + _GAP, x + _WIDE - _GAP, y + _HIGH - _GAP), 24, FELT)
        mask = lettering.mask(button.label, 56, _WIDE - 4 * _GAP)
        image.paste(WHITE if at else GOLD, (x + (_WIDE - mask.width) // 2, y + (_HIGH - mask.height) // 2), mask)
    image.save(png := io.BytesIO(), "PNG")
    size = {"width": image.width, "height": image.height}
    menu = {"size": size, "selected": True, "name": _NAME, "chatBarText": words("page-title"), "areas": areas}
    id = (await console.call("POST", _MENUS, menu))["richMenuId"]
    await console.upload(f"{_MENUS}/{id}/content", png.getvalue())
    await console.call("POST", f"{_DEFAULT}/{id}")
    for each in earlier:
        await console.call("DELETE", f"{_MENUS}/{each}")
    return True
