"""A real PostgreSQL of the tests' own, on loopback."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
from aiohttp.test_utils import unused_port


class Cluster:
    def __init__(self, folder=None):
        self._folder = Path(tempfile.mkdtemp(prefix="ladle-postgres-", dir=folder))
        self._user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        self._numbers, self.port = count(), unused_port()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=ladle", "--encoding=UTF8", "--wal-segsize=1")
        self.start()

    def start(self):
        options = f"-c listen_addresses=127.0.0.1 -c port={self.port} -c unix_socket_directories="
        self._run("pg_ctl", "start", "--log", os.devnull, "-o", options)

    def stop(self, mode="fast", *, check=True):
        """The mode "immediate" is a crash."""
        self._run("pg_ctl", "stop", "--mode", mode, check=check)

    def close(self):
        self.stop("immediate", check=False)
        shutil.rmtree(self._folder)

    def new_database(self):
        """Its URL."""
        name = f"ladle_{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://ladle@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments, check=True):
        debians = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
        found = shutil.which(program, path=os.pathsep.join([*debians, os.environ["PATH"]]))
        assert found, "these tests need PostgreSQL: apt-get install postgresql"
        command = [found, *arguments, "--pgdata", self._folder]
        subprocess.run(command, user=self._user, cwd=self._folder, check=check, stdout=subprocess.DEVNULL)
