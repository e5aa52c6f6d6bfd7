"""PostgreSQL behind PgBouncer, Redis behind TLS, and a worker's share of the machine."""

import os
import subprocess
import sys
from urllib.parse import urlsplit

import trustme

from tests.support.clients import eventually, next_push
from tests.support.processes import Process, free_port
from tests.support.sites import FullStack

THROUGH_THE_CHANNEL_LAYER = """
import asyncio
from channels.layers import get_channel_layer

async def send_and_receive(layer):
    channel = await layer.new_channel()
    received = asyncio.create_task(layer.receive(channel))
    # Redis drops what is sent before the subscription has reached it.
    while not received.done():
        await layer.send(channel, {"type": "hello"})
        await asyncio.wait([received], timeout=0.1)
    print(received.result()["type"])

asyncio.run(asyncio.wait_for(send_and_receive(get_channel_layer()), 30))
"""


def test_the_stack_works_through_pgbouncer_in_session_mode(tmp_path, installed):
    site, port = FullStack(tmp_path), free_port()
    direct = urlsplit(site.environment["DATABASE_URL"])
    config = tmp_path / "pgbouncer.ini"
    config.write_text(
        f"[databases]\n* = host=127.0.0.1 port={direct.port} user={direct.username}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "pool_mode = session\nauth_type = any\ndefault_pool_size = 40\n"
    )
    # It refuses to run as root.
    command = [installed("pgbouncer"), *(["-u", "nobody"] if os.geteuid() == 0 else []), config]
    log = tmp_path / "pgbouncer.log"
    bouncer = Process(command, log, lambda: "process up" in log.read_text()).start()
    site.environment["DATABASE_URL"] = direct._replace(netloc=f"cuttle@127.0.0.1:{port}").geturl()
    try:
        with site:
            ada = site.anyone.guest()
            ada.wait_until(ada.create("bot:easy", "bot:easy"), lambda view: view["result"])
            show = (
                "from cuttle_api.core.prepared_rows import fetch\n"
                "print(fetch('SHOW idle_in_transaction_session_timeout'))"
            )
            assert "30s" in site.shell(show)
    finally:
        bouncer.kill()


def test_every_redis_client_verifies_its_server_and_takes_the_same_parameters(tmp_path):
    authority, site, port = trustme.CA(), FullStack(tmp_path), free_port()
    authority.cert_pem.write_to_path(trusted := tmp_path / "authority.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        own := tmp_path / "redis.pem"
    )
    site.redis.process.command += map(
        str,
        [
            "--tls-port",
            port,
            "--tls-auth-clients",
            "no",
            "--tls-cert-file",
            own,
            "--tls-key-file",
            own,
        ],
    )
    site.environment["REDIS_URL"] = (
        f"rediss://127.0.0.1:{port}/0?ssl_ca_certs={trusted}"
        "&ssl_cert_reqs=CERT_REQUIRED&socket_timeout=5"
    )
    with site:
        ada = site.anyone.guest()
        with ada.socket(f"/matches/{ada.create('bot:easy', 'bot:easy')['id']}") as socket:
            eventually(lambda: next_push(socket)["match"]["result"])
        # Asked directly: a socket whose push was lost would still have it after a recheck.
        assert site.shell(THROUGH_THE_CHANNEL_LAYER) == "hello\n"

        site.environment["REDIS_URL"] = f"rediss://127.0.0.1:{port}/0"
        connect = "from cuttle_api.celery import app; app.connection().connect()"
        for script in (connect, THROUGH_THE_CHANNEL_LAYER):
            assert "CERTIFICATE_VERIFY_FAILED" in site.cuttle("shell", "-c", script).stderr


def test_a_worker_counts_only_the_cores_that_it_may_use():
    script = (
        "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\n"
        "os.cpu_count = lambda: 96\n"
        "from cuttle_api.server.queues import QUEUES; print(QUEUES['bots'].processes)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1\n"
