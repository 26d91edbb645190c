"""Turns a plain function into a route. Its type annotations say what a request may hold."""

from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import TypeAdapter, ValidationError, validate_call
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from generator.files.errors import FaultyFileError, ScorepadError
from generator.files.reading import MB, TooLargeError
from generator.studio.form_messages import in_form_words

Handler = Callable[..., object]
"""A handler takes a request's fields by name, and returns a Response or data to send as JSON."""
_FieldReader = Callable[[Request], Awaitable[dict[str, Any]]]

_JSON_OBJECT = TypeAdapter(dict[str, Any])
_LARGEST_JSON_BODY = 2 * MB
"""This leaves room for the largest text that the studio edits, after JSON has escaped it."""
_MALFORMED_REQUEST = "The studio's page makes no such request. Reload it."


def get_route(address: str, handler: Handler) -> Route:
    """Return a GET route whose handler takes the fields of the path and of the query."""

    async def read_fields(request: Request) -> dict[str, Any]:
        return {**request.query_params, **request.path_params}

    return _route(address, "GET", handler, read_fields)


def json_route(address: str, handler: Handler) -> Route:
    """Return a POST route whose handler takes the fields of the JSON body."""

    async def read_fields(request: Request) -> dict[str, Any]:
        body = await _read_body(request, "The text", _LARGEST_JSON_BODY)
        return _JSON_OBJECT.validate_json(body) if body else {}

    return _route(address, "POST", handler, read_fields)


def upload_route(address: str, handler: Handler, limit_for: Callable[[str], int]) -> Route:
    """Return a POST route whose handler takes a file as `data`, and the fields of the query.

    `limit_for` gives the most bytes that are accepted for the file's `name`.
    """

    async def read_fields(request: Request) -> dict[str, Any]:
        name = request.query_params.get("name", "")
        data = await _read_body(request, name, limit_for(name))
        return {**request.query_params, "data": data}

    return _route(address, "POST", handler, read_fields)


async def _read_body(request: Request, name: str, limit: int) -> bytes:
    """Return a request's body, or raise an error about `name` as soon as it passes the limit."""
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > limit:
            raise TooLargeError(name, limit)
    return bytes(body)


def _route(address: str, method: str, handler: Handler, read_fields: _FieldReader) -> Route:
    """Return a route that validates a request's fields and runs the handler in a thread."""
    validated_handler = validate_call(handler)

    async def endpoint(request: Request) -> Response:
        try:
            fields = await read_fields(request)
            # The lambda keeps a field's name from being taken for an argument of the thread pool.
            result = await run_in_threadpool(lambda: validated_handler(**fields))
        except (ValidationError, ClientDisconnect):
            return PlainTextResponse(_MALFORMED_REQUEST, status_code=400)
        except ScorepadError as error:
            # The browser shows the answer to a GET itself. The page's script reads any other.
            if method == "GET":
                return PlainTextResponse(str(error), status_code=409)
            return JSONResponse({"error": _message_for_page(error)})
        return result if isinstance(result, Response) else JSONResponse(result)

    return Route(address, endpoint, methods=[method])


def _message_for_page(error: ScorepadError) -> str:
    """Return an error's message. For a faulty file, that is its errors without their lines."""
    if isinstance(error, FaultyFileError):
        errors = [fault for fault in error.faults if not fault.is_warning]
        messages = [in_form_words(fault.message, fault.place) for fault in errors]
        if messages:
            return "\n".join(messages)
    return in_form_words(str(error))
