"""The routes. Each begins with a key, which the gate has checked."""

import asyncio
import gzip
import re
from collections.abc import Awaitable
from contextlib import suppress
from typing import Annotated, Any, TypeVar

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from lovegraph import limits
from lovegraph.actions.chronicle import Chronicle
from lovegraph.actions.plays.waiting import NoSuchQuestion
from lovegraph.errors import CampaignError, FileError, InputError, LovegraphError
from lovegraph.page.layout.places import FARTHEST
from lovegraph.page.lenses import lenses
from lovegraph.page.render import served
from lovegraph.server import asking, assets
from lovegraph.server.commands import Command, message_json
from lovegraph.server.feeds import view_of
from lovegraph.server.gate import nothing
from lovegraph.server.links import Viewer
from lovegraph.server.room import Room
from lovegraph.server.uploads import too_much

T = TypeVar("T")
# Files travel in JSON, where three bytes take four.
BODY_BYTES = limits.UPLOAD_BYTES * 3 // 2
COMPRESSED = {"content-encoding": "gzip", "vary": "accept-encoding"}
UNBUFFERED = {"cache-control": "no-store, no-transform", "x-accel-buffering": "no"}
Coordinate = Annotated[int, msgspec.Meta(gt=-FARTHEST, lt=FARTHEST)]


class Arrangement(msgspec.Struct):
    """With no `places`, everyone is laid out anew."""

    places: dict[str, tuple[Coordinate, Coordinate]] | None


class Given(msgspec.Struct):
    id: str
    answer: str | int


class Cancellation(msgspec.Struct):
    viewers: list[str | None]


def application(room: Room) -> ASGIApp:
    refusals: dict[Any, Any] = dict.fromkeys(
        [404, 405, ClientDisconnect, NoSuchQuestion], lambda *_: nothing()
    )
    app = Starlette(routes=ROUTES, exception_handlers={**refusals, LovegraphError: _refusal})
    app.state.room, app.router.redirect_slashes = room, False
    return app


async def page(request: Request) -> Response:
    parts = await _room(request).parts(request.path_params["key"])
    if not parts:
        return nothing()
    html = (await asyncio.to_thread(served, parts, assets.folder())).encode()
    # Players can write into the referee's page, so its compressed size could tell them of the rest.
    if _viewer(request) is None or "gzip" not in request.headers.get("accept-encoding", ""):
        return HTMLResponse(html)
    return HTMLResponse(await asyncio.to_thread(gzip.compress, html, 6, mtime=0), 200, COMPRESSED)


async def asset(request: Request) -> Response:
    path = f"assets/{request.path_params['name']}"
    return assets.asset(path, request.headers.get("accept-encoding", "")) or nothing()


async def events(request: Request) -> Response:
    """The page asks by POST, since some tunnels hold back a stream that comes by GET."""
    room, key = _room(request), request.path_params["key"]
    stream = room.glance(key) if "once" in request.query_params else room.stream(key)
    return StreamingResponse(stream, 200, UNBUFFERED, "text/event-stream")


async def recap(request: Request) -> Response:
    room, key, evening = _room(request), request.path_params["key"], request.path_params["evening"]
    now = room.now

    def tell() -> Response:
        reading = now.reading_for(key)
        chronicle = Chronicle(reading.annals, view_of(reading, now.holders[key]))
        # A player is not told why there is none, which may be about the referee's files.
        with suppress(LovegraphError):
            return _json(chronicle.for_a_page(int(evening)).to_json())
        return nothing()

    known = key in now.holders and re.fullmatch("[0-9]{1,6}", evening)
    return await asyncio.to_thread(tell) if known else nothing()


async def advice(request: Request) -> Response:
    now, player = _room(request).now, _viewer(request)
    if not player:
        return nothing()
    reading, names = now.reading.shown, request.query_params.getlist("with")[:1]
    return _json(await asyncio.to_thread(lambda: asking.advice(view_of(reading, player), names)))


async def whole_lenses(request: Request) -> Response:
    viewer = _viewer(request)
    reading = _room(request).now.reading.for_viewer(viewer)
    return _json(await asyncio.to_thread(lambda: lenses(view_of(reading, viewer))))


async def ask(request: Request) -> Response:
    command = await _body(request, Command)
    return await _unless_dropped(request, asking.answer(_room(request), command))


async def play(request: Request) -> Response:
    room, command = _room(request), await _body(request, Command)
    if player := _viewer(request):
        return _json(await room.change(room.dispatcher.invite, command, player))
    result = await room.change(room.dispatcher.carry_out, command)
    return _json({**result, "serial": room.now.table["serial"]})


async def questions(request: Request) -> Response:
    now, viewer = _room(request).now, _viewer(request)
    plays = now.table["plays"] if viewer is None else now.hands.get(viewer, [])
    return _json([question for each in plays for question in each["questions"]])


async def answer(request: Request) -> Response:
    room, given = _room(request), await _body(request, Given)
    by = _viewer(request)
    result = await room.change(room.dispatcher.answer, given.id, str(given.answer), by)
    return _json(result if by else {**result, "serial": room.now.table["serial"]})


async def places(request: Request) -> Response:
    arrangement = await _body(request, Arrangement)
    await _room(request).pin(request.path_params["key"], arrangement.places)
    return _json({})


async def cancel(request: Request) -> Response:
    await _room(request).cancel((await _body(request, Cancellation)).viewers)
    return _json(_room(request).links().to_json())


ROUTES = [
    Route("/{key}/", page),
    Route("/{key}/assets/{name:path}", asset),
    Route("/{key}/events", events, methods=["GET", "POST"]),
    Route("/{key}/questions", questions),
    Route("/{key}/advice", advice),
    Route("/{key}/lenses", whole_lenses),
    Route("/{key}/recap/{evening}", recap),
    *(
        Route(f"/{{key}}/{x.__name__}", x, methods=["POST"])
        for x in (ask, play, answer, places, cancel)
    ),
]


def _room(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


def _viewer(request: Request) -> Viewer:
    """A key may be cancelled after the gate has let it in."""
    holders, key = _room(request).now.holders, request.path_params["key"]
    if key not in holders:
        raise HTTPException(404)
    return holders[key]


async def _body(request: Request, shape: type[T]) -> T:
    body, promised = bytearray(), int(request.headers.get("content-length", 0))
    is_player = _viewer(request) is not None
    async for chunk in request.stream():
        body += chunk
        if is_player and max(promised, len(body)) > limits.PLAYERS_REQUEST_BYTES:
            raise InputError("That is too long. Send less.")
        if max(promised, len(body)) > BODY_BYTES:
            raise too_much()
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"The request cannot be read: {error}.") from None


async def _unless_dropped(request: Request, work: Awaitable[object]) -> Response:
    """Long work stops when nobody is waiting for it any more."""
    working, dropping = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, dropping], return_when=asyncio.FIRST_COMPLETED)
        return _json(working.result()) if working.done() else nothing()
    finally:
        working.cancel()
        dropping.cancel()


def _refusal(request: Request, error: Exception) -> Response:
    told = message_json(error)
    if _room(request).now.holders.get(request.path_params["key"], "") is not None:
        # A cure is for the referee, and so is whatever is wrong with their files.
        is_private = isinstance(error, FileError | CampaignError)
        told = {
            "text": "That could not be kept. Tell the referee." if is_private else told["text"],
            "cure": {},
        }
    return _json({"error": told}, 400)


def _json(document: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(document), status, media_type="application/json")
