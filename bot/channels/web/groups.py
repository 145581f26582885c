"""Rooms on the web. One is entered by making it, or by an invitation from a member."""

import hashlib
from datetime import datetime

from aiohttp import web
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from actions.taps.kinds import Dismiss, Join
from actions.wording import words
from bot.channels.web.exchange import ASSISTANT, MESSAGES, as_error, check_rate, read_json
from bot.channels.web.sessions import identify
from bot.messages import Label, Message, Moment, now
from engine.store.accounts import WEB, Account, Identity
from engine.store.codes import Codes, digest_of
from engine.store.rooms import RoomBox, Rooms
from engine.store.transcripts import Transcript

MOST_GROUPS = 50  # for one person
MOST_LINKS = 100  # that one member has made to one group, and that still work

routes = web.RouteTableDef()


class Arrival(BaseModel):
    id: Label
    name: Label
    at: Moment = Field(default_factory=now)


class Founding(Arrival):
    title: Label


class Invitation(BaseModel):
    code: Label


class Joining(Arrival, Invitation):
    pass


class InRoom(BaseModel):
    room: Label


@routes.post("/web/groups")
async def found(request: web.Request) -> web.Response:
    """Its key comes from the request's id, so that a repeat makes no second room."""
    identity, founding = identify(request), await read_json(request, Founding)
    key = hashlib.sha256(f"{identity.key} {founding.id}".encode()).hexdigest()[:24]
    with request.app[ASSISTANT].database.snapshot() as connection:
        if Rooms(connection).find(Identity(WEB, key)):
            transcript_of(connection, identity, key)
    return await _enter(request, identity, founding, key, founding.title)


@routes.post("/web/groups/preview")
async def preview(request: web.Request) -> web.Response:
    identity, invitation = identify(request), await read_json(request, Invitation)
    with request.app[ASSISTANT].database.snapshot() as connection:
        box = _invited_to(connection, invitation)
        is_member = Rooms(connection).transcript(identity, box.identity.key) is not None
    return web.json_response({"title": box.name, "room": box.identity.key if is_member else None})


@routes.post("/web/groups/join")
async def join(request: web.Request) -> web.Response:
    identity, joining = identify(request), await read_json(request, Joining)
    with request.app[ASSISTANT].database.snapshot() as connection:
        box = _invited_to(connection, joining)
    return await _enter(request, identity, joining, box.identity.key, box.name)


@routes.post("/web/groups/invite")
async def invite(request: web.Request) -> web.Response:
    identity, room = identify(request), (await read_json(request, InRoom)).room

    def issue(connection: Connection) -> str:
        person_id = transcript_of(connection, identity, room).person_id
        codes, room_id = Codes(connection), Rooms(connection).open(Identity(WEB, room)).id
        if codes.count(person_id=person_id, room_id=room_id) >= MOST_LINKS:
            raise web.HTTPForbidden(**as_error(words("web.many_links", most=MOST_LINKS)))
        return codes.issue("room", person_id, room_id)

    return web.json_response({"code": await request.app[ASSISTANT].writer.write(issue)})


@routes.post("/web/groups/uninvite")
async def uninvite(request: web.Request) -> web.Response:
    """Any member may cancel all of a room's links, since any may be the one to see that a link has got out."""
    identity, room = identify(request), (await read_json(request, InRoom)).room

    def revoke(connection: Connection) -> int:
        transcript_of(connection, identity, room)
        return Codes(connection).revoke(room_id=Rooms(connection).open(Identity(WEB, room)).id)

    return web.json_response({"cancelled": await request.app[ASSISTANT].writer.write(revoke)})


@routes.post("/web/groups/members")
async def members(request: web.Request) -> web.Response:
    """One whom the asker may take out comes with the tap that does it."""
    identity, key = identify(request), (await read_json(request, InRoom)).room
    with request.app[ASSISTANT].database.snapshot() as connection:
        person_id = transcript_of(connection, identity, key).person_id
        room = Rooms(connection).open(Identity(WEB, key)).room()
    organises = any((each.id, each.person) == (room.organiser, person_id) for each in room.members)
    taps = {
        each.id: Dismiss(seat=each.id).model_dump() for each in room.members if organises and each.person != person_id
    }
    return web.json_response([{"name": each.name, "removal": taps.get(each.id)} for each in room.members])


def transcript_of(connection: Connection, identity: Identity, room: str | None) -> Transcript:
    """A room that is not theirs is refused just as one that does not exist."""
    if transcript := Rooms(connection).transcript(identity, room):
        return transcript
    raise web.HTTPForbidden(**as_error(words("web.not_a_member")))


def not_ahead(at: datetime) -> datetime:
    """A room lets go of what is past, so one browser whose clock is ahead would end everyone's decisions."""
    return min(at, now().astimezone(at.tzinfo))


def groups_of(connection: Connection, identity: Identity) -> list[RoomBox]:
    account = Account.find(connection, identity)
    return [box for box in Rooms(connection).of(account.id) if box.identity.channel == WEB] if account else []


def _invited_to(connection: Connection, invitation: Invitation) -> RoomBox:
    if (grant := Codes(connection).find(digest_of(invitation.code))) and grant.room_id:
        return Rooms(connection).numbered(grant.room_id)
    raise web.HTTPForbidden(**as_error(words("web.no_such_code")))


async def _enter(request: web.Request, identity: Identity, arrival: Arrival, room: str, title: str) -> web.Response:
    assistant = request.app[ASSISTANT]
    check_rate(request.app[MESSAGES], identity)
    with assistant.database.snapshot() as connection:
        if len(groups_of(connection, identity)) >= MOST_GROUPS:
            raise web.HTTPForbidden(**as_error(words("web.many_groups", most=MOST_GROUPS)))
    told = arrival.model_dump(include={"id", "name"}) | {"at": not_ahead(arrival.at)}
    reply = await assistant.handle(identity, Message(text="", tap=Join(), room=room, room_name=title, **told))
    if reply.error:
        return web.json_response(reply.as_json(), status=500 if reply.error == "failed" else 403)
    return web.json_response({"room": room})
