"""Native code must be indistinguishable from Python, except in its speed."""

import io
import os
import select
import shlex
import signal
import subprocess
import sys
import threading
from fractions import Fraction
from subprocess import PIPE

import pytest

from aslkit import Cache, DynamicError, Machine, Program, Source
from aslkit.backends.c import bindings, toolchain
from aslkit.options import BackendError, Options
from aslkit.run import dispatch
from aslkit.run.engine import Engine
from tests.commands import ASLKIT
from tests.language.checking import load, main

MODEL = """
type Kind of enumeration { Plain, Fancy };
type Item of record { kind: Kind, weight: real, name: string,
    wide: bits(200), signed: integer{-9..9} };
type Refusal of exception { item: Item };
var Items: array[[2^32]] of Item;
var Total: integer;
var Fault: integer;
impdef func Ask{N}(x: bits(N), item: Item) => integer begin return 1; end;
func Deep(n: integer) => integer begin return if n == 0 then 0 else Deep(n - 1) + 1; end;
func Keep(index: integer, item: Item) => Item
begin Items[[index]] = item; return Items[[index]]; end;
func Refuse(code: integer) begin Fault = code; throw Refusal { item = Items[[code]] }; end;
func Demand{N}(x: bits(N), limit: integer)
begin let twice = 2 * UInt(x); let unit = 1; assert twice + unit < limit || x == Zeros{N}; end;
func Work(turns: integer) => integer
begin
    print "a"; Total = Total + Ask{3}('101', Items[[0]]) + ARBITRARY: integer{0..999};
    for i = 1 to turns do Total = Total + i MOD 3; Items[[i MOD 5]].signed = 3; end;
    print "b"; return Total + Ask{3}('001', Items[[1]]);
end;
func Inner{N}(x: bits(N), all: array[[300]] of bits(N)) => array[[300]] of bits(N)
begin return all; end;
func Outer() => bits(8)
begin let N = 8; var all: array[[300]] of bits(N); all[[299]] = Ones{8};
return Inner{N}(Zeros{N}, all)[[299]]; end;
"""
ITEM = {
    "kind": "Fancy",
    "weight": Fraction(-(2**70), 3),
    "name": "é\0",
    "wide": 2**199,
    "signed": -9,
}


@pytest.fixture(scope="module")
def model():
    return load(MODEL)


@pytest.fixture
def compilations(monkeypatch):
    """The sources that the compiler is given."""
    sources, compiled = [], toolchain._compiled
    bindings.load(Cache.default())
    monkeypatch.setattr(toolchain, "_compiled", lambda *a: sources.append(a[0]) or compiled(*a))
    return sources


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(dispatch, "_PATIENCE", 0.0)
    monkeypatch.setattr("aslkit.backends.c.libraries.Libraries.seconds_to_compile", lambda *_: 0.01)


def fresh(tmp_path, text=MODEL):
    return Program.load([Source("a.asl", text)], cache=Cache(tmp_path))


def test_values_cross_in_both_directions_and_snapshots_keep_theirs(model):
    machine = Machine(model, backend="native")
    empty = machine.snapshot()
    assert machine.call("Keep", 2**32 - 1, ITEM) == ITEM == machine.read("Items[[2^32 - 1]]")
    kept = machine.snapshot()
    machine.call("Keep", 2**32 - 1, ITEM | {"signed": 1})
    for snapshot, signed in [(kept, -9), (empty, 0), (kept, -9)]:
        machine.restore(snapshot)
        assert machine.evaluate("Items[[2^32 - 1]].signed") == signed


@pytest.mark.parametrize(
    "call",
    [
        ("Refuse", 7),
        ("Refuse", -1),
        ("Demand", 200, 5),
        ("Deep", -1),
        ("Work", 10**9),
    ],
)
def test_a_failure_has_the_same_code_place_values_and_stack(model, call):
    def failure(backend):
        budget = 1000 if call[0] == "Work" else None
        machine = Machine(model, output=io.StringIO(), step_budget=budget, backend=backend)
        with pytest.raises(DynamicError) as raised:
            machine.call(*call, parameters=[8] * (call[0] == "Demand"))
        [found] = raised.value.diagnostics
        calls = [frame for frame in found.stack if frame.location]  # The limit is not exact.
        return found.code, found.message, found.operands, calls, machine.read("(Fault, Total)")

    assert failure("native") == failure("python")


@pytest.mark.parametrize("backend", ["auto", "native"])
def test_an_array_shorter_than_its_type_is_not_read_past_its_end(impatient, backend):
    short = """
    func Make{N}(x: bits(N)) => array[[N]] of integer
    begin var made: array[[N]] of integer; return made; end;
    func Last{N}(x: bits(N)) => integer
    begin let all: array[[N]] of integer = Make{2}('01'); return all[[N - 1]]; end;
    """
    body = "var n: integer; for i = 1 to 10^6 do n = n + i MOD 3; end; - = Last{8}(Zeros{8});"
    test = load(short).extend([Source("t.asl", main(body))])
    with pytest.raises(DynamicError, match="index 7 lies outside an array of 2 elements"):
        Engine(test, backend=backend).run_main()


def test_recursion_may_go_as_deep_as_the_manual_says(model):
    assert Machine(model, backend="native").call("Deep", 249_000) == 249_000


def test_monitors_hear_the_same(model):
    def heard(backend):
        options = Options(counts_steps=True, covers=True, watched=("Fault",))
        test = model.extend([Source("t.asl", main("- = Work(9); - = Outer(); Refuse(3);"))])
        engine = Engine(test, seed=4, output=io.StringIO(), options=options, backend=backend)
        with pytest.raises(DynamicError):
            engine.run_main()
        return engine.steps_taken, engine.take_coverage(), engine.monitors.last_write("Fault")

    assert heard("native") == heard("python")


def test_a_bound_function_may_use_the_machine_and_may_fail(model):
    machine = Machine(model, output=io.StringIO(), backend="native")
    assert machine.call("Work", 3) == 5
    machine.bind("Ask", lambda width, x, item: machine.read("Total") * 100 + x)
    assert machine.call("Work", 0) == 409 + 40901
    machine.bind("Ask", lambda *_: 1 // 0)
    with pytest.raises(ZeroDivisionError):
        machine.call("Work", 0)
    assert machine.call("Deep", 3) == 3


def test_a_long_run_goes_native_and_nothing_happens_twice(tmp_path, impatient, compilations):
    def run(backend, turns):
        output, asked = io.StringIO(), []
        machine = Machine(fresh(tmp_path), seed=1, output=output, backend=backend)
        machine.bind("Ask", lambda width, x, item: asked.append(x) or len(asked))
        return machine.call("Work", turns) - turns, output.getvalue(), asked

    expected = run("python", 3)
    assert not compilations
    assert run("auto", 30_000_000) == expected and len(compilations) == 1
    assert run("auto", 30_000_000) == expected and len(compilations) == 1


def test_short_work_waits_for_no_compiler(tmp_path, compilations):
    assert Machine(fresh(tmp_path), output=io.StringIO(), backend="auto").call("Work", 3) == 5
    assert not compilations


@pytest.mark.parametrize("compiler", ["/nowhere/cc", "false", "sh -c 'kill -9 $$'"])
def test_without_a_working_compiler(tmp_path, monkeypatch, impatient, capsys, compiler):
    bindings.load(Cache.default())
    monkeypatch.setenv("CC", compiler)
    for _ in range(2):
        machine = Machine(fresh(tmp_path), backend="auto")
        assert machine.call("Work", 300_000) == 300_002
    said = capsys.readouterr()
    assert said.out == "abab" and said.err.count("stays in Python") == 1
    with pytest.raises(BackendError, match="the C compiler"):
        Machine(fresh(tmp_path), backend="native").call("Deep", 1)


def test_code_that_cannot_be_loaded(tmp_path, monkeypatch, impatient, capsys):
    """As from a disk that is mounted `noexec`."""
    bindings.load(Cache.default())
    monkeypatch.setenv("CC", "sh -c 'echo nonsense > code.so'")
    assert Machine(fresh(tmp_path), backend="auto").call("Work", 300_000) == 300_002
    assert "TMPDIR" in capsys.readouterr().err


def native_run(tmp_path, body):
    (tmp_path / "a.asl").write_text(main(body))
    command = [*ASLKIT, "run", "--backend", "native", tmp_path / "a.asl"]
    environment = os.environ | {"ASLKIT_CACHE_DIR": str(tmp_path)}
    return subprocess.Popen(command, env=environment, stdout=PIPE, stderr=PIPE, text=True)


def test_two_runs_compile_the_same_code_at_once(tmp_path):
    runs = [native_run(tmp_path, "println 3 ^ 50; return 0;") for _ in range(2)]
    assert [run.communicate() for run in runs] == [(f"{3**50}\n", "")] * 2


def test_a_crash_is_no_verdict(tmp_path, monkeypatch):
    (tmp_path / "cc").write_text(
        "sed -i 's/bool returned = false;/& __builtin_trap();/' code.c; exec \"$@\""
    )
    monkeypatch.setenv("CC", shlex.join(["sh", str(tmp_path / "cc"), *toolchain.compiler()]))
    run = native_run(tmp_path, "return 0;")
    assert "native code crashed" in run.communicate()[1] and run.returncode == 2


def test_an_edit_is_never_missed_and_recompiles_only_its_library(tmp_path, compilations):
    def result(model, test):
        program = fresh(tmp_path, model).extend([Source("t.asl", main(f"return {test};"))])
        return Machine(program, backend="native").run_main()

    model = "func A() => integer begin return 1; end; func B() => integer begin return A(); end;"
    assert result(model, "B()") == 1 and len(compilations) == 2
    assert result(model, "B() + 1") == 2 and len(compilations) == 3
    assert result(model.replace("return 1", "return 5"), "B()") == 5 and len(compilations) == 4


def test_ctrl_c_ends_a_native_loop(model):
    machine = Machine(model, output=io.StringIO(), backend="native")
    machine.call("Work", 1)
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            machine.call("Work", 10**15)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert machine.call("Deep", 2) == 2


def test_what_only_python_can_do_is_refused(model):
    with pytest.raises(BackendError, match="only the Python back end has definedness"):
        Machine(model, definedness=True, backend="native").call("Deep", 1)
    with pytest.raises(BackendError, match="must be `auto`, `python` or `native`"):
        Machine(model, backend="fast")


def test_the_run_time_is_clean(tmp_path):
    import gmpy2

    flags = [
        "-Wall",
        "-Wextra",
        "-Werror",
        "-fsyntax-only",
        "-isystem",
        os.path.dirname(gmpy2.__file__),
    ]
    sources = sorted(toolchain.RUNTIME.glob("*.c"))
    done = subprocess.run([*toolchain.compiler(), *flags, *sources], capture_output=True, text=True)
    assert sources and done.returncode == 0, done.stderr


def test_machines_in_two_threads_recurse_deeply():
    script = """if True:
        import threading, aslkit
        program = aslkit.Program.load([aslkit.Source("a", input())])
        def run(depth, times):
            machine = aslkit.Machine(program, backend="python")
            print(all(machine.call("Deep", depth) == depth for _ in range(times)))
        threads = [threading.Thread(target=run, args=a) for a in [(100_000, 4), (10, 3000)]]
        [thread.start() for thread in threads]
    """
    done = subprocess.run(
        [sys.executable, "-c", script],
        input=MODEL.replace("\n", " "),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout.count("True")) == (0, 2), done.stderr


def test_a_snapshot_of_another_program_is_refused(model):
    theirs = Machine(load("var Total: integer{0..7};")).snapshot()
    with pytest.raises(ValueError, match="another program"):
        Machine(model).restore(theirs)
    Machine(load(MODEL)).restore(Machine(model).snapshot())


@pytest.mark.parametrize("backend", ["python", "native"])
def test_huge_numbers_meet_their_limit_and_can_be_printed(backend):
    program = load("""
        func Square(times: integer) begin var x = 1.5; for i = 1 to times do x = x * x; end; end;
        func Digits(n: integer) => string begin return "" ++ 2 ^ n; end;
    """)
    machine = Machine(program, backend=backend)
    with pytest.raises(DynamicError, match="DE_LIM"):
        machine.call("Square", 40)
    assert machine.call("Digits", 2**21).endswith(str(pow(2, 2**21, 10**9)))


def test_a_stack_spans_libraries(model):
    test = Source("t.asl", main('var item: Item; item.name = "a" ++ 1; - = Keep(-1, item);'))
    with pytest.raises(DynamicError) as raised:
        Machine(model.extend([test]), backend="native").run_main()
    assert [frame.function for frame in raised.value.diagnostics[0].stack] == ["Keep", "main"]


def test_the_compiler_does_not_outlive_a_killed_run(tmp_path):
    os.mkfifo(alive := tmp_path / "alive")
    script = "from aslkit.backends.c import toolchain; toolchain._compiled('', [])"
    environment = os.environ | {"CC": f"sh -c 'sleep 100 > {alive}'", "TMPDIR": str(tmp_path)}
    run = subprocess.Popen([sys.executable, "-c", script], env=environment)
    with open(alive) as held:
        run.kill()
        run.wait()
        assert select.select([held], [], [], 30)[0] and held.read() == ""
