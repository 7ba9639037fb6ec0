"""The shell in a pseudo-terminal, seen through a terminal emulator."""

import os
import signal
import time
from contextlib import suppress

import pytest

from tests.commands import ASLKIT

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")

CONTROL_C, CONTROL_D, UP = "\x03", "\x04", "\x1b[A"
PATIENCE_SECONDS = 60


class Terminal:
    def __init__(self, *arguments, **variables):
        environment = {k: v for k, v in os.environ.items() if k != "NO_COLOR"}
        environment |= {"TERM": "xterm", **variables}
        self.child = pexpect.spawn(
            ASLKIT[0], [*ASLKIT[1:], *arguments], env=environment, dimensions=(60, 100)
        )
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(100, 60)
        self.screen.write_process_input = self.child.send
        self._stream = pyte.ByteStream(self.screen)

    @property
    def lines(self):
        return [line.rstrip() for line in self.screen.display]

    def wait(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            assert time.monotonic() < deadline, "\n".join(self.lines)
            with suppress(pexpect.TIMEOUT):
                self._stream.feed(self.child.read_nonblocking(1 << 16, 0.05))

    def shows(self, text):
        self.wait(lambda: any(text in line for line in self.lines))

    def press(self, keys, line):
        """Until the cursor's line reads so."""
        self.child.send(keys)
        self.wait(lambda: self.lines[self.screen.cursor.y] == line)

    def enter(self, keys, answer, prompt="asl>"):
        """Until a fresh prompt follows that line."""
        start = self.screen.cursor.y
        self.child.send(keys + "\r")

        def answered():
            row = self.screen.cursor.y
            return row > start and self.lines[row - 1 : row + 1] == [answer, prompt]

        self.wait(answered)

    def clear(self):
        row = self.screen.cursor.y
        self.child.send(CONTROL_C)
        self.wait(lambda: self.screen.cursor.y > row and self.lines[self.screen.cursor.y] == "asl>")

    def colour_of(self, word):
        row = self.screen.cursor.y
        return self.screen.buffer[row][self.lines[row].index(word)].fg

    def status(self):
        self.child.expect(pexpect.EOF, PATIENCE_SECONDS)
        return self.child.wait()


@pytest.fixture
def start(workshop, tmp_path):
    started = []

    def spawn(*arguments, prompt="asl>", **variables):
        terminal = Terminal(*arguments, ASLKIT_CONFIG_DIR=str(tmp_path / "config"), **variables)
        started.append(terminal)
        terminal.press("", prompt)
        return terminal

    yield spawn
    for terminal in started:
        terminal.child.close(force=True)


def test_completion_and_signatures(start):
    terminal = start("repl")
    for typed, completed in [
        ("Quad", "Quadruple"),
        ("quadr", "Quadruple"),
        ("Screen[[Count + 1]].fl", "Screen[[Count + 1]].flags"),
        ("Screen[[0]].flags.le", "Screen[[0]].flags.level"),
        ("Paint(0, ", "Paint(0, Colour_"),
        ("Screen[[0]].colour == gre", "Screen[[0]].colour == Colour_Green"),
        ("Pixel {we", "Pixel {weights"),
        (":rel", ":reload"),
        (":unit DEMO-W", ":unit DEMO-WORKSHOP"),
        (":break AddU", ":break AddUpTo"),
        (":restore sp", ":restore spec"),
    ]:
        terminal.press(f"{typed}\t", f"asl> {completed}")
        terminal.clear()
    terminal.child.send("Add\t")
    terminal.shows("AddUpTo(last: integer) => integer")
    terminal.clear()
    terminal.child.send("Paint(Double(1), ")
    terminal.shows("Paint(at: integer, colour: Colour)")


def test_several_lines_highlighting_and_history(start):
    terminal = start("repl")
    terminal.press("func Nine() => integer\rbegin\rreturn 9;", " ...     return 9;")
    terminal.wait(
        lambda: (terminal.colour_of("return"), terminal.colour_of("9")) == ("blue", "magenta")
    )
    terminal.enter("\rend;", " ... end;")
    terminal.enter("\x1b[200~let a = Nine();\r:locals\ra + 1\x1b[201~", "10")
    terminal.enter("6 * 7", "42")
    terminal.child.send(CONTROL_D)
    assert terminal.status() == 0
    again = start("repl", NO_COLOR="1")
    again.press(UP, "asl> 6 * 7")
    assert again.colour_of("6") == "default"


def test_control_c_stops_a_run_and_keeps_the_state(start):
    terminal = start("repl")
    terminal.enter("Total = 5; Total", "5")
    terminal.child.send('println "go" ++ "ing"; while TRUE do Total = Total + 1; end;\r')
    terminal.shows("going")
    terminal.child.send(CONTROL_C)
    terminal.shows("Interrupted. The state is as it was.")
    terminal.press("", "asl>")
    terminal.press("Total = 9", "asl> Total = 9")
    terminal.clear()
    terminal.enter("Total", "5")


def test_sigterm_at_a_prompt_ends_the_shell_and_restores_the_terminal(start):
    terminal = start("repl")
    terminal.enter(":debug Add(1)", ">  21 |     let before = Total;", "debug>")
    terminal.child.kill(signal.SIGTERM)
    terminal.child.expect(pexpect.EOF, PATIENCE_SECONDS)
    assert b"Traceback" not in terminal.child.before and terminal.child.getecho()
    assert terminal.child.wait() == 143


def test_the_debugger_repeats_a_step_on_an_empty_line(start, workshop):
    workshop.test("FAILS", "- = AddUpTo(14);")
    terminal = start("test", "--debug", prompt="debug>")
    terminal.enter(":back 2", ">  24 |     return Total;", "debug>")
    terminal.press("amou\t", "debug> amount")
    terminal.enter("", "14", "debug>")
    terminal.enter(":back", ">  23 |     Total = before + amount;", "debug>")
    terminal.enter("", '>  22 |     println "adding ", amount;', "debug>")
    terminal.child.send(":quit\r")
    assert terminal.status() == 1
