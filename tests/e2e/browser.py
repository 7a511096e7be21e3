"""Headless Chromium. Set NONET_SCREENSHOTS to a folder to keep pictures of the pages."""

import contextlib
import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

PHONE = (390, 800)
LAPTOP = (1280, 800)
PROJECTOR = (1920, 1080)


class Browser(webdriver.Chrome):
    def one(self, selector):
        return self.find_element(By.CSS_SELECTOR, selector)

    def all(self, selector):
        return self.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector="body"):
        return self.execute_script(
            "return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def until(self, condition, timeout=60):
        return WebDriverWait(self, timeout, poll_frequency=0.05).until(lambda _: condition())

    def resize(self, size):
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})

    def scrolls_sideways(self):
        return self.execute_script(
            "const page = document.documentElement; return page.scrollWidth > page.clientWidth")

    def shows_all_of(self, selector):
        """Whether the whole element is on the screen, with no scrolling."""
        return self.execute_script(
            "const box = document.querySelector(arguments[0]).getBoundingClientRect();"
            "return box.height > 0 && box.top > -1 && box.bottom < innerHeight + 1", selector)

    def errors(self):
        """What the console has complained of since the last call."""
        return [entry["message"] for entry in self.get_log("browser") if entry["level"] == "SEVERE"]

    def picture(self, name):
        if folder := os.environ.get("NONET_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.save_screenshot(f"{folder}/{name}.png")


@contextlib.contextmanager
def open_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", "no-proxy-server"):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    browser = Browser(service=Service(shutil.which("chromedriver")), options=options)
    try:
        browser.resize(LAPTOP)
        yield browser
    finally:
        browser.quit()
