"""Random programs that aim at the back ends: at their representations, and at who owns what."""

from tests.language.programs import (
    FORMS,
    LEAVES,
    STATE,
    STATEFUL_FORMS,
    STATEFUL_LEAVES,
    expand,
)

WIDTHS = [1, 63, 64, 65, 128, 512]
EDGES = [2**power + step for power in (31, 62, 63, 64, 127, 128) for step in (-1, 0, 1)]

# `@` is one of the widths, and `%` another. The holes are for a Vector of the first, a Wide one of
# the second, an integer of a Known range, a tuple (a Duo), a teXt and an Alias of `sparse`.
DECLARATIONS = """
type Oops of exception { cell: Cell, vector: bits(@), why: string };
type Mode of enumeration { Idle, Busy, Done };
var v: bits(@); var w: bits(%); var vs: array[[5]] of bits(@); var mode: Mode;
var k: integer{LOW..HIGH} = LOW; var big: integer; var ratio: real; var note: string;
func Spin(x: bits(@)) => bits(@) begin v = NOT v; vs[[1]] = x; big = big * 3 + 1; return x + 1; end;
func Put(cell: Cell, i: integer, n: integer) => Cell
begin
    var result = cell; result.row[[i MOD 300]] = n;
    if n MOD 7 == 3 then throw Oops { cell = result, vector = v, why = note }; end;
    return result;
end;
readonly func Peek(cell: Cell, i: integer) => integer begin return cell.row[[i MOD 300]] + big; end;
func Lane{N, E}(x: bits(N), e: integer, y: bits(E)) => bits(N)
begin var r = x; if E <= N then r[(e MOD (N DIVRM E)) * E +: E] = y; end; return r; end;
func Both{N}(x: bits(N), n: integer) => (bits(N), integer) recurselimit 9
begin if n <= 0 then return (x, SInt(x)); end; return Both{N}(x + x + n, n - 1); end;
func Sum(all: array[[4]] of integer{0..255}) => integer begin return all[[0]] + all[[3]]; end;
type Sparse of array[[2^20]] of array[[2^30]] of integer;
var sparse: Sparse; var saved: Sparse;
type Calmed of record { sum: integer, vector: bits(@) };
func Calm(n: integer, x: bits(@), y: bits(%)) => Calmed
begin return Calmed { sum = SUM, vector = VECTOR }; end;
"""
LOCALS = """
var own: Cell; var other: Cell; var x: bits(@) = $V; var y: bits(%) = $W; var n: integer = $I;
var bytes: array[[4]] of integer{0..255};
"""
SHOWN = """println count, own.n, own.flags, shared.row[[299]], other.row[[1]], own.row[[1]], " ", v,
    " ", w, " ", x, " ", y, " ", vs[[1]], " ", k, " ", n, " ", big, " ", ratio, note, mode,
    " ", sparse[[1]][[1]], " ", sparse[[1]][[65537]], " ", saved[[1]][[1]], " ", saved[[0]][[1]];
"""

_SMALL = "(($I as integer) MOD 5)"
# Some of these lie in one leaf, and some in leaves that take turns in the table of pages.
_SPARSE = "sparse[[($I as integer) MOD 2]][[1 + 65536 * (($I as integer) MOD 2)]]"
_VECTOR = [
    *[f"($V {op} $V)" for op in ("+", "-", "AND", "OR", "XOR")],
    *[f"{name}($V, ($I as integer) MOD 600)" for name in ("LSL", "LSR", "ASR", "ROR", "ROL")],
    *[f"{name}($V, {n})" for name in ("LSL", "ASR", "ROR") for n in (1, 63, 64)],
    *("(NOT $V)", "($V + $I)", "($I)[0 +: @]", "($K)[3 +: @]", "(if $T then $V else $V)"),
    *("SignExtend{600}($W)[60 +: @]", "($W :: $V :: $W)[(n MOD %) +: @]"),
]
_MORE_FORMS = {
    "V": [*_VECTOR, "Spin($V)", f"vs[[{_SMALL}]]", "Lane{@, 8}($V, $I, $B)", "$D.item0"],
    "W": [form.replace("V", "W").replace("@", "%") for form in _VECTOR],
    "D": [f"Both{{@}}($V, {_SMALL})", "($V, ($I as integer))"],
    "K": [
        *[f"($K {op} $K)" for op in ("+", "-", "*")],
        *("UInt($V)", "SInt($V)", "SInt($W)", "($K >> 3)", "($K MOD 1000)", "(-$K)"),
    ],
    "A": ["saved[[0]] = sparse[[1]];", "(saved, sparse) = (sparse, saved);"],
    "X": ["($X ++ $I)", "($V ++ $T)", "(mode ++ $R)"],
}
_MORE = {
    "I": [
        *["($K as integer)", "(UInt($W) as integer)", "Peek($C, $I)", "$D.item1"] * 3,
        *[f"({name}($V) as integer)" for name in ("BitCount", "HighestSetBit")],
        *("(($K as integer) DIVRM 7)", "($I DIVRM (Abs($I) + 1))", "($I MOD (Abs($I) + 1))"),
        *("(($I as integer) << 64)", "(($I as integer) >> 64)", "Sum(bytes)"),
        *["Calm($I, $V, $W).sum", "(big + UInt(Calm($K, x, y).vector))", _SPARSE] * 3,
    ],
    "T": ["($V == $V)", "IsZero($W)", "($X == $X)", "($R <= $R)", "(mode IN {Idle, Done})"],
    "R": ["($R - $R)", "Abs($R)", "(2.0 ^ (($I as integer) MOD 200 - 100))", "Min($R, ratio)"],
    "B": ["($V :: $B)[7:0]"],
    "C": ["Put($C, $I, $I)", "Put(own, 1, own.row[[1]] + Peek(own, 1))"],
    "S": [
        *("v = $V;", "w = $W;", "x = $V;", "y = $W;", "n = $I;", "big = $I;", "ratio = $R;"),
        *("note = $X;", f"vs[[{_SMALL}]] = $V;", "(x, n) = $D;", "bytes[[3]] = UInt($B);"),
        *[f"{_SPARSE} = $I;", f"sparse[[1]][[1]] = $I; $A {_SPARSE} = $I;"] * 3,
        *("v[n MOD @] = '1';", "y[big MOD %] = '0';"),
        *("k = (($I as integer) MOD ((HIGH - LOW) + 1) + LOW) as integer{LOW..HIGH};",),
        *(
            "own = Put(own, $I, $I);",
            "other = own; own.row[[1]] = $I;",
            "(own, other) = ($C, own);",
        ),
        *("y = Lane{%, @}(y, $I, x);", "x = Lane{@, 1}(x, $I, x[0]);"),
        "case $V of when 0[0 +: @] => mode = Done; otherwise => mode = Busy; end;",
        "case $I of when 0 => $S when 1, 2 => $S when 3 => n = 3; when -1 => n = 4;"
        " when 2^63 => n = 5; when 255 => $S otherwise => pass; end;",
        "case $B of when '0000xxx1' => $S when '1xxx0000' where $T => $S"
        " when '0xxx0000' => n = 1;"
        " when '1111xxx1' => n = 2;"
        " when '1011xxx1' => n = 3; otherwise => n = 4; end;",
    ],
}
_WHOLE = [
    "$S",
    "let first: integer = $K; for i = first to first + 2 do n = n + i; $S end;",
    "let first: integer = $I; for i = first downto first - 1 do"
    " let copy = own; $S other = copy; end;",
    "let lanes = (1 << (($I as integer) MOD 8)) as integer{1..128};"
    " y = Lane{%, lanes}(y, $I, ($I)[0 +: lanes]);",
    "let holds = $T || $T || $T; assert holds || x != v || own.n > n;",
]
_HANDLED = "try {} catch when e: Oops => print e.cell.row[[1]], e.vector, e.why; end;\n"


def program(random):
    edges = [f"({sign}{edge})" for edge in random.sample(EDGES, 4) for sign in ("", "-")]
    leaves = LEAVES | STATEFUL_LEAVES
    leaves |= {
        "I": [*leaves["I"], *[f"({edge} as integer)" for edge in edges], "n", "big"],
        "K": ["k", "UInt(v)", "SInt(w)", *edges[:2]],
        "V": ["v", "x", "vs[[1]]", "Ones{@}", f"{random.getrandbits(512)}[0 +: @]"],
        "W": ["w", "y", "Ones{%}", f"{random.getrandbits(512)}[0 +: %]"],
        "D": ["(x, n)"],
        "A": ["saved = sparse;", "sparse = saved;", "sparse[[0]] = sparse[[1]];"],
        "X": ["note", '""', '"\\"?/*%s"'],
        "C": [*leaves["C"], "own", "other"],
    }
    forms = FORMS | STATEFUL_FORMS | _MORE_FORMS
    forms |= {hole: forms[hole] + more for hole, more in _MORE.items()}
    start = LOCALS.replace("$V", leaves["V"][-1]).replace("$W", leaves["W"][-1]).replace("$I", "5")
    steps = [_HANDLED.format(random.choice(_WHOLE)) for _ in range(3)]
    body = expand(random, "".join(step + SHOWN for step in steps), 3, leaves, forms)
    text = f"{STATE}{DECLARATIONS}func main() => integer\nbegin{start}{body}return 0;\nend;\n"
    text = _with_calm_expressions(random, text, leaves)
    low, high = sorted(random.sample([0, *EDGES, *[-edge for edge in EDGES]], 2))
    sizes = {"@": random.choice(WIDTHS), "%s": "#", "%": random.choice(WIDTHS), "#": "%s"}
    for name, value in (sizes | {"LOW": f"({low})", "HIGH": f"({high})"}).items():
        text = text.replace(name, str(value))
    return text


def _with_calm_expressions(random, text, leaves):
    """They have no effects, strings or reals, so that `Calm` often has a quick version."""
    leaves = leaves | LEAVES | {"I": [*LEAVES["I"][:-1], "n", "n", "big", "sparse[[1]][[1]]"]}
    forms = FORMS | {"V": _VECTOR, "W": _MORE_FORMS["W"], "K": _MORE_FORMS["K"]}
    forms["I"] = [*forms["I"], "($K as integer)", "($I * $I)", "($I << 61)", "($I MOD $I)"]
    forms = {hole: [each for each in some if "$R" not in each] for hole, some in forms.items()}
    for name, hole in (("SUM", "$I"), ("VECTOR", "$V")):
        text = text.replace(name, expand(random, hole, random.randint(1, 3), leaves, forms))
    return text
