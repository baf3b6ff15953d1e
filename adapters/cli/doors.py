"""Every door that there is."""

from adapters import discord, line, web

DOORS = (line.DOOR, discord.DOOR, web.DOOR)
