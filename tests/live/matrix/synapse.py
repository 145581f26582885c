"""A real Synapse on loopback, which reaches nothing else."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest
import yaml
from aiohttp.test_utils import unused_port

from engine.folders import PROJECT

SERVER = "ladle.test"
FREE = {"per_second": 10_000, "burst_count": 10_000}
SETTINGS = {
    "server_name": SERVER,
    "database": {"name": "sqlite3", "args": {"database": ":memory:"}},
    "signing_key_path": "signing.key",
    "macaroon_secret_key": "only for tests",
    "report_stats": False,
    "trusted_key_servers": [],
    "federation_domain_whitelist": [],
    "ip_range_blacklist": ["0.0.0.0/0", "::/0"],
    "url_preview_enabled": False,
    "push": {"enabled": False},
    "presence": {"enabled": False},
    "enable_registration": True,
    "enable_registration_without_verification": True,
    "bcrypt_rounds": 4,
    "caches": {"sync_response_cache_duration": 0},  # or a restart would be served the sync from before it
    **dict.fromkeys(["rc_message", "rc_registration", "rc_joins_per_room", "rc_room_creation"], FREE),
    "rc_login": dict.fromkeys(["address", "account"], FREE),
    "rc_joins": {"local": FREE},
    "rc_invites": dict.fromkeys(["per_room", "per_user", "per_issuer"], FREE),
}


@contextmanager
def synapse(folder):
    """Yields its address, once it answers."""
    python = PROJECT / os.environ.get("LADLE_TEST_SYNAPSE", ".tools/synapse/bin/python")
    if not python.exists():
        pytest.fail(
            f"No Synapse at {python}. Set LADLE_TEST_SYNAPSE to the Python of an environment with matrix-synapse."
        )
    port = unused_port()
    listener = {"port": port, "bind_addresses": ["127.0.0.1"], "type": "http", "resources": [{"names": ["client"]}]}
    (folder / "homeserver.yaml").write_text(yaml.safe_dump(SETTINGS | {"listeners": [listener]}))
    (folder / "signing.key").write_text(f"ed25519 a_test {'A' * 43}")
    with _running([python, "-I", "-m", "synapse.app.homeserver", "-c", "homeserver.yaml"], folder, port):
        yield f"http://127.0.0.1:{port}"


@contextmanager
def _running(command, folder, port):
    log = folder / "synapse.log"
    with log.open("w") as stream, subprocess.Popen(command, cwd=folder, stdout=stream, stderr=stream) as process:
        try:
            _wait_for(port, process, log)
            yield
        finally:
            process.kill()


def _wait_for(port, process, log):
    for _ in range(900):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        if process.poll() is not None:
            break
        time.sleep(0.2)
    pytest.fail(f"Synapse did not start:\n{log.read_text()[-3000:]}")
