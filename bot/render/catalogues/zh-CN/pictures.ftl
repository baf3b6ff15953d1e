## Words in pictures, where there is little room.

worth = { $n }分
picture-stock = 牌堆
picture-away = { $name }（代打）
picture-last = 刚刚 { $name }
picture-dealt = 刚发完牌，还没有人出
picture-played = 出
picture-turned = 翻
picture-takes = 吃
picture-can-take = 金框的牌现在吃得到
picture-points = 牌分 { $n }
picture-total = 合计
pairs-ten = 加起来是 10，就能吃
pairs-alike = 10、J、Q、K 吃一样的
pairs-alike-jokers = 10、J、Q、K 吃一样的，鬼牌吃鬼牌
chart-title = 最近 { $n } 局的走势
chart-course = { $name } { $before } → { $after }
