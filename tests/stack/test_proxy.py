"""The nginx configuration in the docs, with TLS, in front of a real server."""

import json
import re
import ssl
import subprocess
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.clients import PATIENCE, Caller, http_client
from tests.support.processes import Process, free_port
from tests.support.sites import Site

SELF_HOSTING = (Path(__file__).parents[2] / "docs/self-hosting.md").read_text()


def start_nginx(nginx, folder, port, site):
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem"
    certificate += " -out fullchain.pem -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    [documented] = re.findall(r"```nginx\n(.*?)```", SELF_HOSTING, re.DOTALL)
    served = documented.replace("listen 443", f"listen 127.0.0.1:{port}")
    served = served.replace("http://127.0.0.1:8000", site.url).replace("/etc/cuttle", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {scratch} {served} }}")
    command = [nginx, "-e", "stderr", "-c", folder / "nginx.conf"]
    return Process(command, folder / "nginx.log", (folder / "pid").exists).start()


def test_tls_sockets_and_client_addresses_pass_through(installed, tmp_path):
    nginx, port = installed("nginx"), free_port()
    public = f"https://127.0.0.1:{port}"
    behind = {"CUTTLE_PUBLIC_URL": public, "CUTTLE_TRUSTED_PROXIES": "127.0.0.1"}
    with Site(tmp_path, CUTTLE_RATE_LIMITS="on", **behind) as site:
        proxy = start_nginx(nginx, tmp_path, port, site)
        tls = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")

        def caller_from(address):
            transport = httpx.HTTPTransport(verify=tls, local_address=address)
            return Caller(http_client(public, transport=transport))

        try:
            ada = caller_from("127.0.0.2").guest()
            match = ada.create("me", "invite")
            url = f"wss://127.0.0.1:{port}/ws/v1/matches/{match['id']}"
            with connect(url, ssl=tls, additional_headers=ada.headers, proxy=None) as socket:
                assert json.loads(socket.recv(PATIENCE))["match"] == match
            assert match["invite_url"].startswith(public)
            assert "max-age" in ada.get("/me").headers["Strict-Transport-Security"]

            forged = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(31)]
            assert [ada.get("/invites/x", each).status_code for each in forged][-1] == 429
            assert caller_from("127.0.0.3").get("/invites/x").status_code == 404
        finally:
            proxy.kill()


def test_a_forwarded_address_is_ignored_unless_its_sender_is_trusted(tmp_path):
    with Site(tmp_path, CUTTLE_RATE_LIMITS="on") as site:
        forged = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(31)]
        assert [site.anyone.get("/invites/x", each).status_code for each in forged][-1] == 429
