## Words in pictures, where there is little room.

worth = +{ $n }
picture-stock = Stock
picture-away = { $name } (away)
picture-last = Just now: { $name }
picture-dealt = Just dealt
picture-played = plays
picture-turned = turns
picture-takes = ×
picture-can-take = A gold frame can take
picture-points = cards { $n }
picture-total = Total
pairs-ten = Cards that add up to ten pair
pairs-alike = 10, J, Q and K pair with their like
pairs-alike-jokers = 10, J, Q, K and jokers pair with their like
chart-title = The last { $n } rounds
chart-course = { $name } { $before } → { $after }
