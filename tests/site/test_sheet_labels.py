"""A label before a colon, in what a teacher types into the worksheet maker."""

from urllib.parse import urlencode

from playwright.sync_api import expect


def test_a_label_before_a_pair_is_named_and_a_caption_after_one_is_kept(visit):
    pairs = "Monday: cat dog\nWeek five: pig to sty\nWeek 2: cat cot dot\ncold warm: Come in"
    page = visit("sheet.html#" + urlencode({"kind": "own", "pairs": pairs}))
    answers = page.locator(".key li > p:first-child")
    expect(answers).to_have_count(4)
    ladders = [line.lower().split(" → ") for line in answers.all_text_contents()]
    assert [f"{words[0]}-{words[-1]}" for words in ladders] == ["cat-dog", "pig-sty", "cat-dot", "cold-warm"]
    expect(page.locator("#notes")).to_contain_text("Monday, Week five, Week 2")
    expect(page.locator(".caption").last).to_have_text("Come in")
