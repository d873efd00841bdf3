"""The command, its workers, and who is let in."""

import json
import queue
import signal
import socket
import subprocess
import sys
import threading
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from offleash.dashboard.server.gate import Gate, allow_only_events
from offleash.dashboard.server.requests import Requests
from offleash.dashboard.server.workers import WorkerPool
from starlette.requests import HTTPConnection as Visitor

SCENE = {"rules": "d20", "creatures": [{"name": "Ash", "kind": "dog", "side": "party", "at": [1, 1]}]}
SOCKET = "/jupyter/api/kernels/one/channels?session_id=one"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "b2ZmbGVhc2ggdGVzdGtleQ==",
}


def get(server, path="/", **headers):
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    connection.close()
    return response


def offleash(*arguments):
    return subprocess.run([sys.executable, "-m", "offleash", *arguments], capture_output=True, text=True, timeout=120)


def test_it_listens_on_loopback_and_cannot_be_framed(server):
    assert urlsplit(server.url).hostname == "127.0.0.1"
    response = get(server)
    assert response.status == 200
    assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


def test_a_page_of_another_origin_is_refused(server):
    assert get(server, SOCKET, Origin=server.url.rstrip("/"), **UPGRADE).status == 101
    for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
        assert get(server, SOCKET, Origin=origin, **UPGRADE).status == 403


def test_a_real_page_of_another_origin_can_neither_connect_nor_read(server, browser, tmp_path):
    script = """async ([url, path]) => [
        await new Promise((done) => Object.assign(new WebSocket(url.replace("http", "ws") + path.slice(1)), {
            onopen: () => done("open"), onerror: () => done("refused") })),
        await fetch(url).then(() => "read", () => "refused"),
    ]"""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        with browser.new_page() as page:
            page.goto(f"http://127.0.0.1:{other.server_port}/")
            foreign = page.evaluate(script, [server.url, SOCKET])
            page.goto(f"{server.url}readyz")
            own = page.evaluate(script, [server.url, SOCKET])
        other.shutdown()
    assert (foreign, own) == (["refused", "refused"], ["open", "read"])


def test_another_site_may_link_to_it_but_not_make_it_fetch(server, cdn):
    assert get(server, **{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}).status == 200
    assert (
        get(server, "/_solara/cdn/a/b.png", **{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}).status == 403
    )
    assert cdn.asked == []


def test_a_page_can_raise_events_but_not_call_python_by_name(monkeypatch):
    from ipyvue.VueTemplateWidget import Events

    monkeypatch.setattr(Events, "_handle_event", Events._handle_event)  # so that it is put back
    allow_only_events()
    heard = []
    widget = SimpleNamespace(vue_ask=heard.append, _component_instances=[])
    Events._handle_event(widget, None, {"create_widget": ["builtins", "dict"], "props": {}, "id": "one"}, None)
    Events._handle_event(widget, None, {"event": "ask", "data": "hello"}, None)
    assert (widget._component_instances, heard) == ([], ["hello"])


def test_another_name_for_this_machine_is_refused(server):
    assert get(server, Host="elsewhere.example").status == 403
    assert get(server, SOCKET, Host="elsewhere.example", Origin="http://elsewhere.example", **UPGRADE).status == 403


@pytest.mark.parametrize(
    ("query", "cookie", "admitted"),
    [("", "", False), ("key=wrong", "", False), ("key=right", "", True), ("", "offleash-key=right", True)],
)
def test_off_loopback_a_visitor_needs_the_key(query, cookie, admitted):
    headers = [(b"host", b"table.example:80"), (b"cookie", cookie.encode())]
    visitor = Visitor({"type": "http", "path": "/", "headers": headers, "query_string": query.encode()})
    assert Gate(None, "right").admits(visitor) is admitted


def test_a_port_that_is_taken_and_a_bad_scenario_are_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = offleash("dashboard", "--no-browser", "--port", str(taken.getsockname()[1]))
    assert (refused.returncode, "Leave out --port" in refused.stderr) == (2, True)
    refused = offleash("dashboard", "druid-dwon", "--no-browser")
    assert (refused.returncode, "druid-down" in refused.stderr) == (2, True)


def test_help_does_not_import_solara():
    shown = subprocess.run([sys.executable, "-X", "importtime", "-m", "offleash", "-h"], capture_output=True, text=True)
    assert "dashboard" in shown.stdout
    assert "typer" in shown.stderr
    assert "solara" not in shown.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="It needs signals and a shell script.")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_the_bare_command_opens_a_browser_and_leaves_no_worker_behind(serving, ending, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    with serving(BROWSER=str(browser)) as server:
        assert server.stdout.readline().split() == ["opened", server.url]
        server.send_signal(getattr(signal, ending))
        # Every worker holds the server's output open, so this returns only once they have all gone.
        assert server.communicate(timeout=60)[0] == ""


def test_a_new_request_cancels_the_last_and_a_dead_worker_is_reported():
    pool, replies = WorkerPool(), queue.Queue()
    requests = Requests(pool, lambda route, number, answer: replies.put((number, answer and json.loads(answer))))

    def ask(number, runs):
        requests.receive(json.dumps(["scene", number, {"scene": SCENE, "runs": runs, "seed": 1}]))

    def wait_for(wanted, test):
        while (reply := replies.get(timeout=60))[0] != wanted or not test(reply[1]):
            pass
        return reply[1]

    try:
        # More endless jobs than there can be workers: the last is answered only if the others really stop.
        for number in range(15):
            ask(number, 10_000_000)
            wait_for(number, lambda answer: "forecast" in answer)
        for worker in pool._workers - set(pool._idle):
            worker.process.kill()
        assert "worker stopped" in wait_for(14, lambda answer: "problem" in answer)["problem"]
        requests.receive(json.dumps(["no such route", 99, {}]))
        assert wait_for(99, lambda answer: True) is None
        ask(15, 5)
        assert wait_for(15, lambda answer: "forecast" in answer)["forecast"]["runs"] == 5
    finally:
        requests.close()
        pool.close()
