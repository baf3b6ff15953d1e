"""Our own cards, and the pictures made of them.

A panel carries a subject, which is plain data. It is painted only if a door asks, and never on the event loop.
Pictures are 720 pixels wide, to be read at 360, and bring their own background, so no theme can hide anything.
"""
