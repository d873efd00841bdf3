"""Serve dashboard/web as it is written, so that there is no build step."""

import json
from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_FOLDER = Path(__file__).parents[1] / "web"
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".vue": "text/javascript"}
_SOURCES = {
    file.relative_to(_FOLDER).as_posix(): file.read_text(encoding="utf-8")
    for file in sorted(_FOLDER.rglob("*"))
    if file.suffix in _MEDIA_TYPES
}

ROOT = f"/web/{sha256(json.dumps(_SOURCES).encode()).hexdigest()[:12]}"
"""The address of the folder. It changes whenever a file does, so a browser may keep each file for good."""
COMPONENTS = [path for path in _SOURCES if path.endswith(".vue")]


def as_module(component: str) -> str:
    """A `.vue` file as an ES module: its script, at the same line numbers, and its markup exported as `template`."""
    markup, _, script = component.partition("<script>")
    template = markup.strip().removeprefix("<template>").removesuffix("</template>")
    padding = "\n" * markup.count("\n")
    return f"export const template = {json.dumps(template)};{padding}{script.rstrip().removesuffix('</script>')}"


async def _send(request: Request) -> Response:
    path = request.path_params["path"]
    if path not in _SOURCES:
        return Response(status_code=404)
    text = as_module(_SOURCES[path]) if path.endswith(".vue") else _SOURCES[path]
    headers = {"cache-control": "private, max-age=31536000, immutable"}
    return Response(text, media_type=_MEDIA_TYPES[Path(path).suffix], headers=headers)


def _link(path: str) -> str:
    """A browser fetches only six files at a time, and Solara's own scripts have to come first."""
    return (
        f"<{ROOT}/{path}>; rel={'preload; as=style' if path.endswith('.css') else 'modulepreload'}; fetchpriority=low"
    )


def with_web_files(solara: ASGIApp) -> ASGIApp:
    """Serve the files beside Solara's own. The page names them, so that they load while Solara starts."""
    preload = (b"link", ", ".join(_link(path) for path in _SOURCES if not path.startswith("export/")).encode())
    files = Router([Route(f"{ROOT}/{{path:path}}", _send)])

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_preload(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), preload]
            await send(message)

        path = scope.get("path", "")
        await (files if path.startswith(ROOT) else solara)(scope, receive, send_with_preload if path == "/" else send)

    return app
