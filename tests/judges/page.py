"""Opens the page of `grade --html` in headless Chromium, at a desktop's width and at a phone's.

Usage: page.py PAGE NAME [FOLDER], where NAME is a submission's. Screenshots go to FOLDER.
"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

page_file, name, *screenshots = sys.argv[1:]
address = Path(page_file).resolve().as_uri()

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for width in (1280, 375):
        page = browser.new_page(viewport={"width": width, "height": 800})
        requested, complaints = [], []
        page.on("request", lambda request, seen=requested: seen.append(request.url))
        page.on("console", lambda message, seen=complaints: seen.append(message.text))
        page.goto(address)
        assert requested == [address] and not complaints, (requested, complaints)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert name in page.locator(".results tbody th").all_inner_texts()
        assert page.locator("script, img").count() == 0
        assert page.locator(".map td").count() == 25 * 49
        for drawing in ("#mistakes article svg", "#faults article svg"):
            assert page.locator(drawing).first.is_visible()
        for link in page.locator("a").all():
            assert page.locator(link.get_attribute("href")).count() == 1
        for folder in screenshots:
            page.screenshot(path=f"{folder}/{width}.png", full_page=True)
