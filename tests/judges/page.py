"""Opens the page of `grade --html` in headless Chromium, and holds it to the sheet and to the programs.

Usage: page.py TEMPTER CLASS PAGE SHEET [FOLDER], where CLASS has a file for each student. Pictures go to FOLDER.
"""

import csv
import json
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

tempter, class_folder, page_file, sheet_file, *pictures = sys.argv[1:]
address = Path(page_file).resolve().as_uri()
with open(sheet_file, encoding="utf-8-sig", newline="") as sheet:
    rows = list(csv.DictReader(sheet))
files = list(rows[0])[list(rows[0]).index("explanation") + 1 :]


def check_layout(page, width):
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("script, img").count() == 0
    assert page.locator(".map td").count() == 25 * 49
    assert page.locator("#mistakes article svg").first.is_visible()
    assert page.locator(".results .file").all_inner_texts() == files
    assert page.locator(".results tbody th").all_inner_texts() == [row["submission"] for row in rows]
    assert page.evaluate("[...document.links].every(link => document.querySelector(link.hash))")
    assert not page.locator("#mistakes details a").first.is_visible()
    assert page.locator(".fails-on").all_text_contents() == [row["first failing file"] for row in rows]
    first_failure = page.locator(".fails-on").first.bounding_box()
    assert first_failure["x"] + first_failure["width"] <= width
    page.locator(".scrolling").evaluate("box => box.scrollTo(1e6, 1e6)")
    box = page.locator(".scrolling").bounding_box()
    assert abs(page.locator(".results .file").last.bounding_box()["y"] - box["y"]) < 3
    assert abs(page.locator(".results tbody th").last.bounding_box()["x"] - box["x"]) < 3


def check_mistake(mistake, program):
    """The input must fail the program as the text beside it says, by the program's own replay."""
    replay = [tempter, "replay", "-", "--program", program, "--json"]
    copied = mistake.locator(".input").text_content()
    ran = subprocess.run(replay, input=copied, text=True, capture_output=True, check=False)
    found = json.loads(ran.stdout)["findings"][0]
    said = mistake.locator(".outcome").inner_text()
    assert f"expected {found['expected']}, got {found['got']}" in said, (said, found)
    for diagnosis in mistake.locator(".diagnosis").all_text_contents():
        assert diagnosis == found["diagnoses"][0]["text"], (diagnosis, found)
    assert mistake.locator("svg").is_visible()


def check_students(page):
    failing = [(place, row) for place, row in enumerate(rows) if row["verdict"] != "AC"]
    assert failing
    for place, row in failing:
        page.locator(".results tbody th").nth(place).locator("a").click()
        own = page.locator(":target")
        assert own.locator("h3 span").first.text_content() == row["submission"]
        assert row["explanation"] in own.locator(".explanation").all_text_contents(), row
        mistakes = own.locator(".mistake").all()
        assert len(mistakes) == {"two.c": 2}.get(row["submission"], row["verdict"] != "CE"), row
        for mistake in mistakes:
            check_mistake(mistake, Path(class_folder, row["submission"]))


def check_print(page):
    page.pdf(path="class.pdf")
    words = subprocess.run(["pdftotext", "class.pdf", "-"], text=True, capture_output=True, check=True).stdout
    table = words.split("The class by file")[1].split("Mistakes by kind")[0].split()
    assert [name for name in files if name not in table] == []
    assert "6x6" in words.split("Coverage by size and T")[1]


with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for width in (375, 1280):
        page = browser.new_page(viewport={"width": width, "height": 800})
        requested, complaints = [], []
        page.on("request", lambda request, seen=requested: seen.append(request.url))
        page.on("console", lambda message, seen=complaints: seen.append(message.text))
        page.goto(address)
        assert requested == [address] and not complaints, (requested, complaints)
        for folder in pictures:
            page.screenshot(path=f"{folder}/{width}.png", full_page=True)
        check_layout(page, width)
    check_students(page)
    check_print(page)
