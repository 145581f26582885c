"""One message, from its sender's stored state to its reply, inside one transaction."""

from collections.abc import Container
from dataclasses import asdict, dataclass, field

from sqlalchemy import Connection

from actions.accounts.erasing import erase
from actions.context import context_of
from actions.delivery import Delivery
from actions.dialogue import SLOT, Dialogue
from actions.errands import Errands
from actions.groups.entering import context_in_room, enter
from actions.groups.listening import is_listening, overhearing
from actions.groups.turn import RoomTurn
from actions.profile.showing import profile_view
from actions.reply import ProfileView, Reply
from actions.running import current_turn
from actions.statements import Context
from actions.taps.meanings import Stale, Tapped, tapped
from actions.turn import Turn
from actions.wording import capitalised, words
from bot.composing import compose
from bot.deliveries import Parcel
from bot.language.groups.sifting import is_worth_reading
from bot.messages import Message
from bot.peers import News
from bot.runtime.agent import RasaAgent, Snapshot
from bot.secrecy import to_be_read, without_codes
from engine.groups.room import MOST_SEATS
from engine.learner import Learner
from engine.library import Library
from engine.people import Profile
from engine.store.accounts import Account, Identity
from engine.store.rooms import Rooms, conversation_of
from engine.store.transcripts import PRIVATE, Exchange, Topic, Transcript


class Untaken(Exception):
    """The message is to change nothing, so its transaction is rolled back."""

    def __init__(self, reply: Reply, *news: News) -> None:
        self.reply, self.news = reply, news


@dataclass
class Visit:
    """It outlasts a turn that is rolled back."""

    agent: RasaAgent
    library: Library
    learner: Learner
    identity: Identity
    message: Message
    file_names: list[str]
    codes: list[str]  # the digests of those that were taken out of the message
    interrupted: Container[Topic | None]  # the rooms with chatter since Ladle last spoke. Nothing else is known of it
    leaked: list[str] = field(default_factory=list)  # those of them that were cancelled, for being seen in a room
    delivery: Delivery | None = None
    errands: Errands = field(default_factory=Errands)
    stored: ProfileView | None = None  # before the message
    news: list[News] = field(default_factory=list)  # to give once it is stored
    turn: Turn | None = None

    @property
    def room(self) -> Identity | None:
        return Identity(self.identity.channel, self.message.room) if self.message.room else None

    @property
    def conversation(self) -> str:
        return conversation_of(self.room) if self.room else PRIVATE

    async def take(self, connection: Connection, parcel: Parcel | str) -> Reply:
        message = self.message
        box = self.room and Rooms(connection).find(self.room)  # locked first, or two members could wait for each other
        if message.only_if_known and not Rooms(connection).transcript(self.identity, message.room):
            raise self._refusal(words("web.not_a_member" if self.room else "web.no_session"))  # no longer, that is
        account = Account.open(connection, self.identity)
        transcript = account.transcript(self.conversation)
        profile = account.profile()
        self.stored = None if self.room else profile_view(profile, message.at.date())
        if message.id and (earlier := transcript.own(message.id)):
            # The server that stored it may have died before it could tell anyone.
            raise Untaken(Reply.model_validate(earlier.reply), News(kind="said", topic=transcript.topic))
        if message.overheard and not (box and is_listening(box.room(), message.at)):
            raise Untaken(Reply.silence())
        if isinstance(parcel, str):
            raise self._refusal(parcel)
        snapshot = Snapshot(**account.conversation(transcript.room))
        dialogue = Dialogue.model_validate_json(snapshot.slots.get(SLOT, "{}")).as_of(message.at)
        turn = self.turn = self._begin(connection, account, profile, dialogue)
        if message.overheard and not is_worth_reading(text := to_be_read(message.text), self._context(turn, text)):
            raise self._chatter()
        if message.edits:
            self._check_edit(transcript, message.edits)
            dialogue.question = None  # it was raised by the very words that are being changed
        said = self._said(turn, parcel)
        speaker = turn.speaker.name if isinstance(turn, RoomTurn) else None
        reply, snapshot = await self._answer(turn, snapshot, said)
        self.news = _news_of(turn, transcript)
        if turn.erased:
            erase(turn)
        else:
            text = said.text if message.tap else turn.reading.kept or message.text
            exchange = Exchange(message.id, message.at.isoformat(), text, reply.as_json(), speaker, self.file_names)
            self._keep(turn, transcript, snapshot, without_codes(exchange), reply)
        return reply

    def _refusal(self, text: str) -> Untaken:
        return self._chatter() if self.message.overheard else Untaken(Reply.refusing(text, self.stored))

    def _chatter(self) -> Untaken:
        return Untaken(Reply.silence(), News(kind="chatter", topic=self.conversation))

    def _context(self, turn: Turn, text: str) -> Context:
        if not isinstance(turn, RoomTurn):
            return context_of(turn, text)
        context, interrupted = context_in_room(turn, text), self.conversation in self.interrupted
        return overhearing(turn, context, interrupted=interrupted) if self.message.overheard else context

    def _begin(self, connection: Connection, account: Account, profile: Profile, dialogue: Dialogue) -> Turn:
        message = self.message
        parts = (connection, account, self.library, self.learner, message.at, profile, dialogue, self.errands)
        if not self.room:
            turn = Turn(*parts, self.delivery, identity=self.identity, message_id=message.id)
            profile.name = message.name or profile.name
            return turn
        box = Rooms(connection).open(self.room, message.room_name)
        usual = profile.name or capitalised(self.identity.key)
        if not (entrance := enter(box, account.id, message.name, usual, message.at, dialogue)):
            raise self._refusal(words("groups.full", most=MOST_SEATS))
        return RoomTurn(*parts, self.delivery, identity=self.identity, **entrance)

    def _check_edit(self, transcript: Transcript, edited_id: str) -> None:
        """Someone's last message may be put right. An earlier one was read in a context that has gone."""
        if not (edited := transcript.own(edited_id)):
            return
        last = transcript.all_own(last=1)[0]
        if self.message.text in (edited.text, last.text):  # a platform edits a message to add a link's preview
            raise Untaken(Reply.silence())
        if not f"{last.message_id}/".startswith(f"{edited_id}/"):  # an edit's id is its original's, a slash and more
            raise Untaken(Reply.refusing(words("talk.old_edit"), self.stored))

    def _said(self, turn: Turn, parcel: Parcel) -> Tapped:
        """What is left of a typed message without its recipes, reports and links may be nothing."""
        if self.message.tap:
            try:
                return tapped(turn, self.message.tap)
            except Stale as cause:
                raise Untaken(cause.refusal(self.stored)) from None
        delivery = turn.delivery or Delivery()
        is_a_photo = delivery.photos and delivery.is_only_reports
        topic = "labs" if turn.reports else "diary_import" if delivery.diary else "leftovers" if is_a_photo else "own"
        return Tapped(parcel.words if parcel.words.strip() else words(f"{topic}.implied"))

    async def _answer(self, turn: Turn, snapshot: Snapshot, said: Tapped) -> tuple[Reply, Snapshot]:
        snapshot.slots[SLOT] = turn.dialogue.model_dump_json()
        turn.codes = [each for each in self.codes if each not in self.leaked]
        turn.afterword += [words("accounts.leaked")] * bool(self.leaked)
        current_turn.set(turn)
        text = to_be_read(said.text)
        context = self._context(turn, text).model_copy(update={"meaning": said.meaning, "has_code": bool(self.codes)})
        uttered, snapshot = await self.agent.respond(text, snapshot, context)
        if turn.reading.is_chatter:
            raise self._chatter()
        return compose(uttered, turn), snapshot

    def _keep(self, turn: Turn, transcript: Transcript, snapshot: Snapshot, exchange: Exchange, reply: Reply) -> None:
        """A glance that had to mend a plan is kept like any turn, so that nobody's plan changes unannounced."""
        tap = self.message.tap
        if tap and tap.only_looks and turn.kitchen == turn.kitchen_before:
            raise Untaken(reply)
        turn.save()
        turn.account.save_conversation(transcript.room, asdict(snapshot))
        if not tap or tap.is_told or tap.only_looks:
            transcript.record(exchange)


def _news_of(turn: Turn, transcript: Transcript) -> list[News]:
    """To join, sign out or delete someone bears on all of their conversations."""
    if people := [turn.account.id] if turn.erased else turn.relinked:
        topics: list[Topic] = [*people, *Rooms(turn.connection).conversations_of(turn.account)]
        return [News(kind="relinked", topic=each) for each in topics]
    return [News(kind="said", topic=transcript.topic)]
