"""Random ASL for the property tests. Expressions are well typed but may fail when they run."""

from hypothesis import strategies as st

randoms = st.randoms(use_true_random=True)

# A capital after `$` is a hole for: an Integer, a Truth value, a Byte, a Nibble or a Real.
LEAVES = {
    "I": ["0", "1", "2", "7", "(-3)", "255", "(1 << 70)"],
    "T": ["TRUE", "FALSE"],
    "B": ["'00000000'", "'10110001'", "'11111111'"],
    "N": ["'0000'", "'0110'", "'1001'"],
    "R": ["0.0", "0.5", "(-2.25)"],
}
FORMS = {
    "I": [
        *[f"($I {op} $I)" for op in ("+", "-", "*")],
        *[f"($I {op} (($I as integer) MOD 9))" for op in ("DIVRM", "MOD", "<<", ">>")],
        *[f"({name}($B) as integer)" for name in ("UInt", "SInt", "BitCount", "LowestSetBit")],
        *("(-$I)", "Min($I, $I)", "Max($I, $I)", "Abs($I)", "RoundDown($R)", "RoundUp($R)"),
        *("(if $T then $I else $I)", "($I, $T).item0", "(($I as integer) DIV 2)"),
        *("(($I as {-99..999}) as integer)", "(2 ^ (UInt($N) as integer))"),
    ],
    "T": [
        *[f"($I {op} $I)" for op in ("<", "<=", "==", "!=")],
        *[f"($T {op} $T)" for op in ("&&", "||", "==>", "<=>")],
        *("(!$T)", "($R > $R)", "($I IN {1, 3..7, >= 99})", "($N IN !{'1xx0', '0000'})"),
    ],
    "B": [
        *[f"($B {op} $B)" for op in ("+", "-", "AND", "OR", "XOR")],
        *[f"{name}($B, UInt($N))" for name in ("LSL", "LSR", "ASR", "ROR", "ROL")],
        *[f"{name}{{8}}($N)" for name in ("ZeroExtend", "SignExtend", "Replicate")],
        *("(NOT $B)", "($B + $I)", "($N :: $N)", "($I)[7:0]"),
    ],
    "N": ["$B[7:4]", "$B[0, 5:3]", "$B[UInt($N[1:0]) +: 4]", "($I)[3 +: 4]", "(NOT $N)"],
    "R": ["($R + $R)", "($R * $I)", "($R / $R)", "($R ^ 2)", "Real($I)"],
}

STATE = """
type Flags of bits(8) { [3:0] low, [7:4] high };
type Cell of record { n: integer, flags: Flags, row: array[[300]] of integer };
type Stop of exception {-};
var count: integer;
var shared: Cell;
var cells: array[[3]] of Cell;
func Tick(n: integer) => integer
begin count = count + 1; shared.n = count; cells[[1]].row[[299]] = n; print "."; return n; end;
accessor Slot(i: integer) <=> cell: Cell
begin getter return cells[[i MOD 3]]; end; setter cells[[i MOD 3]] = cell; end; end;
"""
# With state there are also holes for a Cell, a Place that holds one, and a Statement.
STATEFUL_LEAVES = {
    "I": [*LEAVES["I"], "count", "shared.n", "own.row[[299]]"],
    "B": [*LEAVES["B"], "own.flags"],
    "C": ["shared", "own", "cells[[1]]"],
    "P": ["shared", "own", "cells[[2]]"],
    "S": ["count = $I;", "$P = $C;", "$P.n = $I;", "$P.flags.high = $N;"],
}
STATEFUL_FORMS = {
    "I": [*FORMS["I"], *["Tick($I)", "$C.n", "$C.row[[($I as integer) MOD 300]]"] * 4],
    "C": ["Slot($I)", "(if $T then $C else $C)", "Cell { row = $C.row, n = $I, flags = $B }"],
    "P": ["cells[[($I as integer) MOD 3]]"],
    "S": [
        *STATEFUL_LEAVES["S"],
        "$P.row[[($I as integer) MOD 300]] = $I;",
        "$P.flags[count MOD 5 +: 4] = $N;",
        "Slot($I).n = $I;",
        "($P.n, count) = ($I, $I);",
        "if $T then $S elsif $T then $S else $S end;",
        "case $N of when '1xx1' => $S when '0110' where $T => $S otherwise => $S end;",
        "repeat $S until TRUE looplimit 1;",
        "try $S if $T then throw Stop {-}; end; $S catch when Stop => $S end;",
    ],
}


def expand(random, template, depth, leaves=LEAVES, forms=FORMS):
    first, *holes = template.split("$")
    filled = [
        expand(random, random.choice(choices[hole[0]]), depth - 1, leaves, forms) + hole[1:]
        for hole in holes
        for choices in [forms if depth > 0 else leaves]
    ]
    return first + "".join(filled)


def program(random):
    shown = "println count, own.n, own.flags, shared.row[[299]], cells[[1]].n, cells[[2]].flags;"
    body = f"$S $S {shown}\n" * 3
    body = expand(random, body, 2, LEAVES | STATEFUL_LEAVES, FORMS | STATEFUL_FORMS)
    return f"{STATE}func main() => integer\nbegin\nvar own: Cell;\n{body}return 0;\nend;\n"
