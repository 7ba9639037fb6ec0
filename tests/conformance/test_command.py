"""`aslkit-aslref` as scripts use it."""

import csv
import itertools

import pytest

from tests.language.checking import main


@pytest.fixture
def file(tmp_path, monkeypatch):
    """Writes a file in the current folder, and gives its name."""
    monkeypatch.chdir(tmp_path)
    names = (f"{number}.asl" for number in itertools.count(1))

    def write(text, name=None):
        name = name or next(names)
        (tmp_path / name).write_text(text)
        return name

    return write


@pytest.mark.parametrize(
    ("result", "status"), [("0", 0), ("3", 3), ("300", 44), ("-1", 255), ("2 ^ 70", 2)]
)
def test_status_is_the_result_of_main(aslref, file, result, status):
    assert aslref(file(main(f"return {result};"))).status == status


@pytest.mark.parametrize(
    ("statement", "label", "code"),
    [
        ("$", "Grammar", "BE_LE"),
        ("let;", "Grammar", "BE_PE"),
        ("Absent();", "Type", "TE_UI"),
        ("assert FALSE;", "Dynamic", "DE_DAF"),
    ],
)
def test_error_has_a_label_and_a_code(aslref, file, statement, label, code):
    done = aslref(file(main(statement)))
    first, *_, last = done.err.splitlines()
    assert (done.status, done.out) == (1, "")
    assert first.startswith("1.asl:3:") and f"error[{code}]" in first
    assert last.startswith(f"ASL {label} error: ")


def test_last_of_two_flags_holds(aslref, file):
    name = file(main("print 1;"))
    assert aslref("--exec", name, "--no-exec").out == ""
    assert aslref("--no-exec", "-1", name, "--exec").out == "1"


@pytest.mark.parametrize(
    ("flag", "warns"),
    [
        ("--type-check-strict", True),
        ("--type-check-warn", True),
        ("--type-check-no-warn", False),
        ("--no-type-check", False),
    ],
)
def test_every_mode_runs_what_checks_and_nothing_else(aslref, file, flag, warns):
    done = aslref(flag, file(main("pragma p; print 1;")))
    assert (done.status, done.out, "W_PRAGMA" in done.err) == (0, "1", warns)
    done = aslref(flag, file(main("print 1; let x: bit = 1;")))
    assert (done.status, done.out) == (1, "")


def test_patch_replaces_only_what_comes_before_it(aslref, file):
    program, one, two = file(main("print K;")), file("let K = 1;"), file("let K = 2;")
    assert aslref(program, one, "--patch", two).out == "2"
    assert aslref(one, f"--patch={two}", program, "--patch", one).out == "1"
    assert aslref(program, "--patch", two, "--patch", one).out == "1"
    assert "TE_IAD" in aslref(program, "--patch", two, one).err


def test_opn_is_the_body_of_main(aslref, file):
    done = aslref(file("let K = 7;"), "--opn", file("print K; return 3; // no newline"))
    assert (done.status, done.out) == (3, "7")


@pytest.mark.parametrize(
    ("statements", "start"),
    [
        ("let x: bit = 1;", "1.asl:1:14: error[TE_TSF]"),
        ("pass;\nassert FALSE; return 0;", "1.asl:2:8: error[DE_DAF]"),
        ("return 0; end; func F() begin pass;", "1.asl:1:11: error[BE_PE]"),
        ("pass;", "1.asl:1:1: error[TE_BSPD]"),
        ("// nothing", "1.asl:1:1: error[TE_BSPD]"),
    ],
)
def test_opn_keeps_its_positions(aslref, file, statements, start):
    assert aslref("--opn", file(statements)).err.startswith(start)


def test_library_flags(aslref, file):
    own = file("func UInt(x: real) => integer begin return 4; end;" + main("print UInt(0.5);"))
    assert "TE_BC" in aslref(own).err
    assert "TE_BSPD" in aslref("--no-primitives", own).err
    assert aslref("--no-stdlib", own).out == "4"
    assert "TE_UI" in aslref("--no-stdlib", file(main("print Abs(1);"))).err


def test_earlier_dialect(aslref, file):
    name = file(main("let x: bits(4) = Ones{}; print x[:2], x[1 *: 2];"))
    assert aslref("--version-eac1", name).out == "0x30x3"
    assert "EAC1" in aslref(name).err


def test_overriding_modes(aslref, file):
    name = file(
        "impdef func F() begin print 1; end; implementation func F() begin print 2; end;"
        "impdef func Spare() begin pass; end;" + main("F();")
    )
    modes = {"permissive": "2", "warn-implementations": "1", "warn-all-impdefs-overridden": "2"}
    for mode, printed in modes.items():
        done = aslref(f"--overriding-{mode}", name)
        assert (done.out, "W_OVERRIDE" in done.err) == (printed, mode != "permissive")


def test_print_shows_the_patched_program_and_runs_it(aslref, file):
    original = file("var a,b:bit;/* c */func main()=>integer begin print a,b;return 0;end;")
    printed = aslref("--print", original, "--patch", file("let a=2;")).out
    text = "var b: bits(1);\n\nfunc main() => integer\nbegin\n    print a, b;\n    return 0;\nend;"
    assert printed == f"{text}\n\nlet a = 2;\n\n20x0"


def test_gnu_format(aslref, file):
    done = aslref("--gnu-errors", file("let a = b;"))
    assert done.err == "aslref: 1.asl:1:8: ASL Type error: error[TE_UI]: `b` is not declared\n"


def test_csv_format_keeps_text_as_text(aslref, file):
    done = aslref("--format-csv", file(main('assert "a," == "";'), name='="x".asl'))
    header, row = csv.reader(done.err.splitlines())
    assert len(header) == len(row)
    assert row[:6] == ['./="x".asl', "3", "7", "3", "17", "DE_DAF"]
    assert row[6].startswith("ASL Dynamic error:") and row[6].endswith('"a," == ""')


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 1, "no files"),
        (["absent.asl"], 1, "cannot find file 'absent.asl'"),
        (["."], 2, "directory"),
        (["--no-exce"], 2, "did you mean `--no-exec`"),
        (["--patch"], 2, "needs a file"),
        (["--exec=1"], 2, "takes no value"),
        (["-0", "old.asl"], 2, "not ASL0"),
        (["--use-fine-grained-side-effects-extension"], 2, "extensions"),
        (["--print-lisp"], 2, "not supported"),
    ],
)
def test_refusal(aslref, file, arguments, status, message):
    done = aslref(*arguments)
    assert (done.status, done.out) == (status, "") and message in done.err


def test_version_and_help(aslref):
    assert aslref("--version").out.startswith("aslref version 1.0-EAC2 (aslkit ")
    assert "--opn FILE" in aslref("-help").out
