"""`nonet submit`, against a real server."""

import json
import os
import pty
import select
import socket
import socketserver
import ssl
import subprocess
import threading
from urllib.parse import urlsplit

import pytest

from contest_server import BROKEN, RIGHT, WRONG


def submit(contest, *words, server=None, environment=(), status=0):
    variables = {**contest.workdir.environment, "NONET_PASSWORD": contest.passwords()["ada"]}
    return contest.workdir.nonet("submit", "--server", server or contest.url, "--user", "ada",
                                 *words, env={**variables, **dict(environment)}, status=status)


def test_it_waits_for_the_verdict_and_exits_by_it(contest):
    contest.begin()
    for name, text in {"wrong.py": WRONG, "bad.c": BROKEN, "right.txt": RIGHT, "two/main.py":
                       "import twice", "two/twice.py": RIGHT}.items():
        contest.workdir.write(name, text)
    assert submit(contest, "A", "wrong.py", status=1).stdout == "Submission 1: WA (wrong answer)\n"
    assert "undeclared" in submit(contest, "a", "bad.c", status=1).stdout
    assert json.loads(submit(contest, "A", "two", "--json").stdout)["verdict"] == "AC"
    assert submit(contest, "A", "right.txt", "--language", "python", "--no-wait").stdout == (
        "Submission 4 is received.\n")

    assert "give --language" in submit(contest, "A", "right.txt", status=2).stderr
    assert 'no problem "Z"' in submit(contest, "Z", "wrong.py", status=2).stderr
    assert "missing.py" in submit(contest, "A", "missing.py", status=2).stderr
    for password, words in (("mistyped", "don't match"), ("", "set NONET_PASSWORD")):
        run = submit(contest, "A", "wrong.py", environment={"NONET_PASSWORD": password}, status=2)
        assert words in run.stderr
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        run = submit(contest, "A", "wrong.py", server=address, status=2)
    assert "check --server" in run.stderr


def test_a_terminal_is_asked_for_the_password_and_does_not_show_it(contest):
    _, ada, _ = contest.begin()
    contest.workdir.write("right.py", RIGHT)
    ours, theirs = pty.openpty()
    with contest.workdir.start("submit", "--server", contest.url, "--user", "ada", "A", "right.py",
                               stdin=theirs) as run:
        assert run.stderr.read(18) == "Password for ada: "
        os.write(ours, ada.password.encode() + b"\n")
        assert "AC" in run.communicate(timeout=120)[0]
    assert os.read(ours, 100).strip() == b""
    os.close(ours)
    os.close(theirs)


@pytest.fixture
def proxy(contest):
    """A TLS proxy for the contest that loses the answer to the first submission."""
    certificate = contest.workdir.folder / "proxy.pem"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test",
                    "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", certificate,
                    "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    lost = []

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with (context.wrap_socket(self.request, server_side=True) as outer,
                  socket.create_connection(("127.0.0.1", urlsplit(contest.url).port)) as inner):
                while True:
                    source = select.select([outer, inner], [], [])[0][0]
                    if not (data := source.recv(65536)):
                        return
                    if data.startswith(b"HTTP/1.1 201") and not lost:
                        return lost.append(data)
                    (inner if source is outer else outer).sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        yield f"https://127.0.0.1:{server.server_address[1]}", str(certificate)
        server.shutdown()


def test_over_tls_it_checks_the_certificate_and_a_lost_answer_counts_once(contest, proxy):
    _, ada, _ = contest.begin()
    url, certificate = proxy
    contest.workdir.write("right.py", RIGHT)
    assert "not trusted" in submit(contest, "A", "right.py", server=url, status=2).stderr
    run = submit(contest, "A", "right.py", server=url, environment={"SSL_CERT_FILE": certificate})
    assert "trying again" in run.stderr
    assert len(ada.api("submissions")) == 1
