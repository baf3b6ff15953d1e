web: HOST=0.0.0.0 jhd serve --wiped-disk
