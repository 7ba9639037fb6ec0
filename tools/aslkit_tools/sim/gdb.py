"""Serves GDB's remote protocol, to one client on the loopback interface."""

from __future__ import annotations

import re
import select
import socket
from collections.abc import Callable
from contextlib import suppress
from xml.etree.ElementTree import Element, SubElement, tostring

from aslkit_tools.errors import CommandError
from aslkit_tools.sim.core import Status
from aslkit_tools.sim.description import Description
from aslkit_tools.sim.runs import Run

HOST = "127.0.0.1"

_PACKET = re.compile(rb"\$([^$#]*)#([0-9a-fA-F]{2})")
_PACKET_BYTES = 0x4000
_INTERRUPT = b"\x03"
_SIGINT, _SIGTRAP, _SIGSEGV, _SIGXCPU = 2, 5, 11, 24


class _Interrupted(Exception):  # noqa: N818
    """The user has asked for a running program to stop."""


def serve(run: Run, port: int, on_listening: Callable[[int], object]) -> bool:
    """Whether GDB detached, and so left the program to run on. Port 0 is any free one."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise CommandError(f"cannot listen on {HOST}:{port}: {error.strerror}") from None
    with listener:
        on_listening(listener.getsockname()[1])
        connection, _ = listener.accept()
    with connection, suppress(ConnectionError):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return _Session(run, connection).converse()
    return False


class _Session:
    def __init__(self, run: Run, connection: socket.socket) -> None:
        self._run, self._core, self._connection = run, run.core, connection
        self._received = b""
        self._breakpoints: set[int] = set()
        self._signal = _SIGTRAP
        self._size = run.core.machine.bits // 8
        first, *others = run.core.machine.registers
        self._general = [*first.names.values(), "pc"]
        self._registers = [*self._general, *(n for file in others for n in file.names.values())]

    def converse(self) -> bool:
        while (packet := self._receive()) is not None and packet != "k":
            try:
                reply = self._answer(packet)
            except (CommandError, ValueError, IndexError):
                reply = "E01"
            self._connection.sendall(f"${reply}#{sum(reply.encode()) % 256:02x}".encode())
            if packet.startswith(("D", "vKill")):
                self._core.set_stops(self._run.stops)
                return packet.startswith("D")
        return False

    def _receive(self) -> str | None:
        while True:
            while not (found := _PACKET.search(self._received)):
                if not (more := self._connection.recv(_PACKET_BYTES)):
                    return None
                self._received = self._received[-4 * _PACKET_BYTES :] + more
            self._received = self._received[found.end() :]
            is_whole = sum(found[1]) % 256 == int(found[2], 16)
            self._connection.sendall(b"+" if is_whole else b"-")
            if is_whole:
                return found[1].decode("latin-1")

    def _answer(self, packet: str) -> str:
        """An empty answer tells GDB to manage without."""
        core, rest = self._core, packet[1:]
        match packet[:1]:
            case "?":
                return f"S{self._signal:02x}"
            case "g":
                return "".join(map(self._read, self._general))
            case "G":
                for name, text in zip(
                    self._general, re.findall(".." * self._size, rest), strict=True
                ):
                    self._write(name, text)
            case "p":
                return self._read(self._registers[int(rest, 16)])
            case "P":
                number, text = rest.split("=")
                self._write(self._registers[int(number, 16)], text)
            case "m":
                address, size = _numbers(rest)
                return core.read_memory(address, min(size, _PACKET_BYTES // 2)).hex()
            case "M":
                place, text = rest.split(":")
                core.write_memory(_numbers(place)[0], bytes.fromhex(text))
            case "Z" | "z" if rest.startswith(("0,", "1,")):
                address = _numbers(rest.partition(";")[0])[1]
                wanted = self._breakpoints - {address} | ({address} if packet[0] == "Z" else set())
                core.set_stops(wanted | self._run.stops)
                self._breakpoints = wanted
            case "c" | "s" | "C" | "S":
                if rest and packet[0].islower():
                    core.pc = int(rest, 16)
                return self._resume(1 if packet[0] in "sS" else None)
            case "D" | "H" | "T":
                pass
            case _:
                return self._query(packet)
        return "OK"

    def _query(self, packet: str) -> str:
        if packet.startswith("qSupported"):
            return f"PacketSize={_PACKET_BYTES:x};qXfer:features:read+"
        if packet.startswith("qXfer:features:read:target.xml:"):
            offset, size = _numbers(packet.rpartition(":")[2])
            text = _target(self._core.machine)[offset:]
            return "lm"[len(text) > size] + re.sub(r"[#$}*]", "_", text[:size])
        return "OK" if packet.startswith("vKill") else ""

    def _resume(self, most: int | None) -> str:
        """An ending other than an exit is first a signal, so that the user can look around."""
        run, core = self._run, self._core
        if run.is_over:
            return "W00" if core.progress.status is Status.STOPPED else f"X{self._signal:02x}"
        shown, run.on_progress = run.on_progress, self._poll
        try:
            run.go(most)
            while not (most or run.is_over or core.pc in self._breakpoints):
                run.go()
            self._signal = _SIGTRAP
        except _Interrupted:
            self._signal = _SIGINT
        finally:
            run.on_progress = shown
        status, code = core.progress.status, core.progress.exit_code
        if code is not None:
            return f"W{code % 256 or int(bool(code)):02x}"
        if run.is_over and status is not Status.STOPPED:
            self._signal = _SIGSEGV if status is Status.FAULTED else _SIGXCPU
        if status is Status.FAULTED:
            core.pc = core.progress.latest_pc
        return f"S{self._signal:02x}"

    def _poll(self, _: int) -> None:
        is_running = self._core.progress.status is Status.UNFINISHED
        if is_running and select.select([self._connection], [], [], 0)[0]:
            if not (more := self._connection.recv(_PACKET_BYTES)):
                raise ConnectionResetError
            self._received += more
        if is_running and _INTERRUPT in self._received:
            self._received = self._received.replace(_INTERRUPT, b"")
            raise _Interrupted

    def _read(self, name: str) -> str:
        return self._core.read_register(name).to_bytes(self._size, "little").hex()

    def _write(self, name: str, text: str) -> None:
        self._core.write_register(name, int.from_bytes(bytes.fromhex(text), "little"))


def _numbers(text: str) -> list[int]:
    return [int(part, 16) for part in text.split(",")]


def _target(machine: Description) -> str:
    """The registers, in the order of their numbers."""
    root = Element("target", version="1.0")
    if machine.gdb:
        SubElement(root, "architecture").text = machine.gdb
    for file in machine.registers:
        feature = SubElement(root, "feature", name=file.gdb_feature or f"org.aslkit.{file.name}")
        for name in file.names.values():
            SubElement(feature, "reg", name=name, bitsize=str(machine.bits))
        if file is machine.registers[0]:
            SubElement(feature, "reg", name="pc", bitsize=str(machine.bits), type="code_ptr")
    return tostring(root).decode()
