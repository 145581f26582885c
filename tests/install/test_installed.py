import json
from urllib.request import urlopen

import psutil
import pytest
from aiohttp.test_utils import unused_port
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.channels.web.browser import PAGE
from bot.runtime.model import model_path
from engine.folders import PROJECT
from tests.serving import listening

LIST_PACKAGES = """
import importlib.metadata, json, packaging.markers
versions = {each.name: each.version for each in importlib.metadata.distributions()}
print(json.dumps([versions, packaging.markers.default_environment()]))
"""


@pytest.fixture(autouse=True)
def nothing_is_written_into_the_installation(installed):
    yield
    assert not installed.files_changed()


def test_it_has_the_locked_packages_and_no_others(installed):
    versions, platform = json.loads(installed.run("python", "-c", LIST_PACKAGES))
    found = {canonicalize_name(name): f"=={version}" for name, version in versions.items()}
    pins = map(Requirement, (PROJECT / "requirements.txt").read_text().splitlines())
    locked = {pin.name: str(pin.specifier) for pin in pins if not pin.marker or pin.marker.evaluate(platform)}
    assert {name: version for name, version in found.items() if name not in ("ladle", "pip")} == locked


def test_it_uses_the_model_that_the_checkout_trained(installed):
    assert model_path().name in installed.run("ladle", "train")


def test_it_chats_and_keeps_what_it_is_told(installed):
    def say(text):
        return json.loads(installed.run("ladle", "chat", "--json", stdin=json.dumps({"user": "ana", "text": text})))

    say("I'm allergic to sesame")
    reply = say("something quick for dinner")
    assert reply["meals"]
    assert "sesame" in reply["excluded"]


def test_it_serves_every_file_of_the_page_from_one_port(installed):
    port = unused_port()
    files = {f"page/{path.relative_to(PAGE)}": path for path in PAGE.rglob("*.*")} | {"": PAGE / "index.html"}
    with listening([installed.folder / "bin/ladle", "serve", "--port", str(port)], port, **installed.options) as server:
        for address, path in files.items():
            assert urlopen(f"http://127.0.0.1:{port}/{address}").read() == path.read_bytes()
        sockets = psutil.Process(server.pid).net_connections()
        assert [each.laddr for each in sockets if each.status == psutil.CONN_LISTEN] == [("127.0.0.1", port)]
    assert server.returncode == 0


def test_rasa_validates_its_data(installed):
    installed.run("ladle", "rasa", "data", "validate")


def test_it_plans_for_a_ward_in_processes_of_its_own(installed):
    people = "name,age,diet\nAna,40,vegan\nBo,60,halal\n"
    (installed.options["cwd"] / "ward.csv").write_text(people)
    plans = installed.run("ladle", "plan", "--people", "ward.csv", "--days", "1", "--workers", "2", "--json")
    assert [json.loads(line)["name"] for line in plans.splitlines()] == ["Ana", "Bo"]
