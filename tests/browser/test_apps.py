"""An app on another origin, written with oauth4webapi."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.clients import PASSWORD, ok
from tests.support.processes import Process, free_port
from tests.support.sites import answers

HERE = Path(__file__).parent


@pytest.fixture
def app_url(tmp_path):
    folder, port = shutil.copytree(HERE / "popup_app", tmp_path / "app"), free_port()
    shutil.copy(
        HERE.parents[1] / "node_modules/oauth4webapi/build/index.js", folder / "oauth4webapi.js"
    )
    url = f"http://127.0.0.1:{port}"
    command = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", folder, port]
    server = Process(command, tmp_path / "app.log", lambda: answers(url)).start()
    yield url
    server.kill()


@pytest.mark.parametrize("button", ["Allow", "Cancel"])
def test_a_popup_brings_the_users_answer_back_to_the_app(chromium, site, app_url, button):
    ada = site.anyone.sign_up()
    app = ok(ada.post("/apps", name="App", redirect_uris=[f"{app_url}/back.html"]), 201)
    with chromium.new_context() as browser:
        page = browser.new_page()
        page.goto(f"{app_url}/?server={site.url}&client_id={app['client_id']}")
        with page.expect_popup() as opened:
            page.get_by_role("button").click()
        popup = opened.value
        popup.get_by_label("Username or e-mail").fill(ada.user["username"])
        popup.get_by_label("Password").fill(PASSWORD)
        popup.get_by_role("button", name="Sign in").click()
        popup.get_by_role("button", name=button).click()
        told = ada.user["username"] if button == "Allow" else "access_denied"
        expect(page.locator("output")).to_have_text(told)
