import re
import signal
import subprocess
import sys
import urllib.request

import pytest

from tests.shared import ROOT

DEMO = [sys.executable, "-m", "cli", "demo"]


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("PYTHONUTF8", "1")


def test_the_script_plays_the_four_commands_and_keeps_nothing(data_dir):
    played = subprocess.run([*DEMO, "--script"], capture_output=True, encoding="utf-8", check=True)

    for line in (
        "Turn 1",
        "Kitchen Finks is Robust",
        "exile Mind Stone",
        "Not legal",
        "The Nicol Bolas rule",
    ):
        assert line in played.stdout
    assert played.stderr == ""
    assert not (data_dir / "podjudge.db").exists()


def test_the_browser_demo_serves_a_page_on_loopback_until_interrupted():
    with subprocess.Popen(DEMO, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as demo:
        try:
            address = next(
                found[0] for line in demo.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+/", line))
            )
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                assert b"<html" in page.read()
        finally:
            demo.send_signal(signal.SIGINT)
        assert (demo.communicate(timeout=60)[1], demo.returncode) == ("", 0)
