"""Real cards and the night's result, through each platform."""

from tests.platforms.discord import discord_with_bot
from tests.platforms.seen import text_of


async def test_a_family_on_line_writes_a_round_down_by_mentions_and_takes_it_back(line):
    group = line.group()
    mei, *others = map(group.person, ("小美", "阿嬤", "爸爸", "媽媽", "舅舅", "阿姨"))
    line_of_six = "撿紅點 記帳\n" + "\n".join(f"@{each.name} +{at}" for at, each in enumerate(others, 1)) + "\n我 ?"
    (written,) = await mei.say(line_of_six)
    assert "阿姨 +5" in written.text
    assert "小美 −15" in written.text
    assert "新名字" not in written.text
    assert "阿嬤 的戰績" in text_of(await others[0].say("撿紅點 戰績"))
    assert "大贏家：阿姨" in text_of(await mei.say("撿紅點 結算"))

    await mei.tap(next(each for each in written.buttons if "作廢" in each.label))
    assert "還沒有計分的局" in text_of(await mei.say("撿紅點 結算"))


async def test_discord_adds_up_the_channels_and_threads_that_the_asker_may_see(world):
    async with discord_with_bot(world) as platform:
        hall, hidden = platform.group(), platform.group()
        thread, boss = platform.thread(hall), hall.person("Boss", moderator=True)
        for net, group in zip((1, 20, 300), (hall, thread, hidden), strict=True):
            await group.person("Boss", boss.id).ask("record", scores=f"我 +{net} 阿嬤 ?")
            assert f"阿嬤 −{net}" in text_of(group.messages)
        mei = hall.person("小美")
        assert "+321" in text_of(await mei.ask("score", period="server"))

        await platform.hide(hidden, mei)
        assert "+21（2 局" in text_of(await mei.ask("score", period="server"))
        assert "全伺服器" not in text_of(hall.messages)

        await boss.ask("merge", written="阿嬤", player=mei)
        assert "小美　−1（1 局" in text_of(await mei.ask("score", period="week", people=True))
        assert "大贏家：Boss" in text_of(await mei.ask("evening"))
