"""The other servers that share the database, with which this one acts as one."""

from bot.peers.lone import News, Peers
from engine.store.database import Database
from engine.store.sqlite import Sqlite

__all__ = ["News", "Peers", "peers_of"]


def peers_of(database: Database) -> Peers:
    if isinstance(database.backend, Sqlite):
        return Peers()
    from bot.peers.postgres import PostgresPeers

    return PostgresPeers(database.backend)
