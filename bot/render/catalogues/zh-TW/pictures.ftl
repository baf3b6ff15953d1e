## Words in pictures, where there is little room.

worth = { $n }分
picture-stock = 牌堆
picture-away = { $name }（代打）
picture-last = 剛剛 { $name }
picture-dealt = 剛發完牌，還沒有人出
picture-played = 出
picture-turned = 翻
picture-takes = 吃
picture-can-take = 金框的牌現在吃得到
picture-points = 牌分 { $n }
picture-total = 合計
pairs-ten = 加起來是 10，就能吃
pairs-alike = 10、J、Q、K 吃一樣的
pairs-alike-jokers = 10、J、Q、K 吃一樣的，鬼牌吃鬼牌
chart-title = 最近 { $n } 局的走勢
chart-course = { $name } { $before } → { $after }
