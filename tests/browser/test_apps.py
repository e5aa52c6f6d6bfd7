"""Signing in to an app: from another origin with oauth4webapi, and by a code on a phone."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.clients import PASSWORD, ok
from tests.support.devices import Device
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


def sign_in(page, user):
    page.get_by_label("Username or e-mail").fill(user.user["username"])
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()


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
        sign_in(popup, ada)
        popup.get_by_role("button", name=button).click()
        told = ada.user["username"] if button == "Allow" else "access_denied"
        expect(page.locator("output")).to_have_text(told)


def test_a_phone_allows_one_device_by_its_link_and_refuses_another_by_its_code(visit, site):
    linked, typed = Device(site.anyone), Device(site.anyone)
    page = visit(site, linked.link)
    sign_in(page, site.anyone.sign_up())
    expect(page.get_by_text(linked.codes["user_code"])).to_be_visible()
    page.get_by_role("button", name="Allow").click()
    expect(page.get_by_role("heading")).to_have_text("Allowed")

    page.goto(typed.codes["verification_uri"])
    for code in ("wrong", typed.codes["user_code"].lower()):
        page.get_by_label("The code").fill(code)
        page.get_by_role("button", name="Continue").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("heading")).to_have_text("Cancelled")
    assert (ok(linked.poll())["scope"], typed.error()) == ("play", "access_denied")
