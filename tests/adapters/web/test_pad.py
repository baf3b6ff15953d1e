"""The score pad, for a round of real cards."""

from playwright.async_api import expect


async def test_a_round_is_written_down_by_keys_and_by_cards_and_taken_back(phone, url):
    mei = await phone()
    await mei.arrive(url, "小美", "開一桌，找朋友")
    await mei.tap("選單", "實體牌記帳")
    page, written = mei.page, mei.dialog.locator(".written")

    async def press(*keys):
        for key in keys:
            await mei.dialog.get_by_role("button", name=key, exact=True).tap()

    for at, name in enumerate(("阿嬤", "爸爸", "媽媽", "小美"), 1):
        await page.get_by_label(f"第 {at} 位的名字").fill(name)
    await press("阿嬤 的牌分：?", "9", "0", "雙紅五", "下一位", "9", "9", "9")
    await expect(mei.dialog).to_contain_text("多了 809 分")
    await expect(mei.button("記進帳本")).to_have_count(0)
    await press("刪除", "刪除", "刪除", "7", "0", "下一位", "包牌", "點牌算分")
    for card in ("AS", "AH", "KD", "5D", "2H", "2H"):
        await mei.dialog.locator(f"[data-card='{card}']").tap()
    await press("媽媽 的牌分：包牌 65", "小美 的牌分：55")
    await expect(mei.dialog.locator("button:has([data-card='AS'])")).to_be_disabled()
    await press("記進帳本")

    await expect(written).to_contain_text("包牌的 媽媽 付")
    await expect(written).to_contain_text("牌分 90 + 雙紅五 60")
    await expect(page.get_by_label("第 2 位的名字")).to_have_value("爸爸")
    await expect(mei.button("阿嬤 的牌分：?")).to_be_visible()
    await press("作廢這局")
    await expect(written).to_have_count(0)
    await mei.tap("關閉", "選單", "紀錄")
    await expect(mei.dialog.locator(".struck")).to_contain_text("實體牌，小美 記帳")
