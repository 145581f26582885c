"""compose.yaml, as Docker Compose reads it."""

import json
import os
from subprocess import run

import pytest

from engine.folders import PROJECT


@pytest.fixture
def read(tmp_path):
    def read(settings):
        (tmp_path / ".env").write_text(settings)
        command = ["docker-compose", "--file", PROJECT / "compose.yaml", "--project-directory", tmp_path, "config"]
        return run([*command, "--format", "json"], env={"PATH": os.environ["PATH"]}, capture_output=True, text=True)

    return read


@pytest.fixture
def services(read):
    done = read("LADLE_DATABASE_PASSWORD=p@ss/word\nLADLE_API_TOKEN=token\n")
    assert not done.stderr
    return json.loads(done.stdout)["services"]


@pytest.mark.parametrize("settings", ["", "LADLE_DATABASE_PASSWORD=\n"])
def test_there_is_no_default_password(read, settings):
    done = read(settings)
    assert done.returncode
    assert "LADLE_DATABASE_PASSWORD" in done.stderr


def test_the_settings_reach_the_servers(services):
    settings = services["ladle"]["environment"]
    assert settings["PGPASSWORD"] == services["database"]["environment"]["POSTGRES_PASSWORD"] == "p@ss/word"
    assert settings["LADLE_API_TOKEN"] == "token"


def test_only_the_proxy_is_published_and_only_on_loopback(services):
    published = [(name, port["host_ip"]) for name, service in services.items() for port in service.get("ports", [])]
    assert published == [("proxy", "127.0.0.1")]
