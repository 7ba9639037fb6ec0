// The name of each property says what its verdict must be.
type Colour of enumeration { Red, Green, Blue };
type Point of record { x: integer{0..9}, colour: Colour, row: array[[4]] of bits(8) };
type Refusal of exception { code: integer };
var registers: array[[32]] of bits(64);
var memory: array[[1 << 32]] of bits(8);
var points: array[[8]] of Point;
var mode: Colour;
let fixed: integer = Triangle(4);
let unfixed: integer = ARBITRARY: integer{1..2};

pure func Triangle(n: integer) => integer recurselimit 20
begin return if n <= 0 then 0 else n + Triangle(n - 1); end;

func Refuse(x: bits(8)) => bits(8)
begin
    mode = Blue;
    if x[7] == '1' then throw Refusal { code = UInt(x) }; end;
    mode = Green;
    return x;
end;

func PropertyProvedBits(a: bits(64), b: bits(64)) => boolean
begin return (a XOR b) + LSL(a AND b, 1) == a + b; end;
func PropertyRefutedOneOperand(a: bits(64)) => boolean
begin return UInt(a) * 3 != 231; end;
func PropertyProvedIntegersNeverWrap(n: integer) => boolean
begin return n + 1 > n; end;
func PropertyRefutedBeyondAnyWord(n: integer) => boolean
begin return n < 1 << 200; end;
func PropertyProvedRoundsDown(n: integer{-1000000..1000000}) => boolean
begin return (n DIVRM 7) * 7 + n MOD 7 == n && n MOD 7 >= 0; end;
func PropertyProvedGapsInAType(n: integer{8, 16, 32}, pad: bits(64)) => boolean
begin return n MOD 8 == 0; end;
func PropertyRefutedByInexactDivision(n: integer) => boolean
begin return (n DIV 2) * 2 == n; end;
func PropertyRefutedByAnIndex(i: integer{0..32}) => boolean
begin return registers[[i]] == registers[[i]]; end;
func PropertyRefutedByTheLibrary(x: bits(64), n: integer) => boolean
begin return LSL(x, n) == LSL(x, n); end;
func PropertyProvedReals(x: real) => boolean
begin return Real(RoundDown(x)) <= x; end;
func PropertyRefutedReals(x: real) => boolean
begin return x * 3.0 != 1.0; end;
func PropertyRefutedText(text: string) => boolean
begin return text ++ "b" != "ab"; end;
func PropertyRefutedLabel(colour: Colour) => boolean
begin case colour of when Red, Green => return TRUE; end; end;
func PropertyRefutedRecord(point: Point, i: integer{0..3}) => boolean
begin return point.row[[i]] != '10100101' || point.colour != Blue || point.x < 9; end;
func PropertyProvedRecord(point: Point) => boolean
begin var copy = point; copy.row[[1]] = NOT copy.row[[1]]; return copy.row[[1]] != point.row[[1]]; end;

func PropertyRefutedByTheState() => boolean
begin return IsZero(registers[[3]]) || mode != Blue; end;
func PropertyRefutedByAliasing(a: bits(32), b: bits(32)) => boolean
begin
    memory[[UInt(a)]] = '00000001'; memory[[UInt(b)]] = '00000010';
    return memory[[UInt(a)]] == '00000001';
end;
func PropertyProvedReadsAgree(a: integer{0..7}, b: integer{0..7}, i: integer{0..3}) => boolean
begin return a != b || points[[a]].row[[i]] == points[[b]].row[[i]]; end;
func PropertyProvedFixed() => boolean
begin return fixed == 10; end;
func PropertyRefutedUnfixed() => boolean
begin return unfixed == 1; end;
func PropertyRefutedArbitrary() => boolean
begin return UInt(ARBITRARY: bits(64)) != 77; end;
func PropertyRefutedTwoArbitraries() => boolean
begin return (ARBITRARY: boolean) == (ARBITRARY: boolean); end;

func PropertyProvedCatch(x: bits(8), pad: bits(64)) => boolean
begin
    try let same = Refuse(x); return same == x && mode == Green && UInt(x) < 128;
    catch when e: Refusal => return e.code >= 128 && mode == Blue; end;
end;
func PropertyRefutedByAThrow(x: bits(8)) => boolean
begin return Refuse(x) == x; end;
func PropertyProvedLoop(x: bits(16), pad: bits(64)) => boolean
begin
    var rest = x; var ones: integer = 0;
    while !IsZero(rest) looplimit 16 do ones = ones + UInt(rest[0]); rest = LSR(rest, 1); end;
    return ones == BitCount(x);
end;
func PropertyRefutedByALoopLimit(x: bits(64)) => boolean
begin var rest = x; while !IsZero(rest) looplimit 63 do rest = LSR(rest, 1); end; return TRUE; end;
func PropertyProvedEarlyReturn(x: bits(32), first: integer{0..31}) => boolean
begin
    for i = first to 31 do if x[i] == '1' then return !IsZero(LSR(x, first)); end; end;
    return IsZero(LSR(x, first));
end;
func PropertyUnknownFalseOnlyBeyondTheBound(n: integer) => boolean
begin var sum: integer = 0; for i = 1 to n do sum = sum + 1; end; return sum < 1000; end;
func PropertyProvedRecursion(n: integer{0..10}, pad: bits(64)) => boolean
begin return 2 * Triangle(n) == n * (n + 1); end;
func PropertyRefutedByARecursionLimit(n: integer{0..20}, pad: bits(64)) => boolean
begin return Triangle(n) >= 0; end;

func Forever(n: integer) => integer begin return Forever(n); end;
func PropertyUnknownEndless(n: integer) => boolean
begin return Forever(n) == 0; end;

func PropertyProvedDecoding(field: bits(12), pad: bits(64)) => boolean
begin
    var word: bits(32) = 0x13[31:0]; word[31:20] = field;
    case word[6:0] of when '0010011' => return word[31:20] == field; when '1xxxxxx' => return FALSE; end;
end;
func PropertyProvedEachWidth{N: integer{8, 64}}(x: bits(N)) => boolean
begin return NOT NOT x == x; end;
func PropertyUnknownAnyWidth{N}(x: bits(N)) => boolean
begin return N != 13; end;
func PropertyProvedOneByOne(x: bits(4)) => boolean
begin return ILog2(Real(UInt(x) + 1)) == FloorLog2(UInt(x) + 1); end;
func PropertyUnknownBitsOfAnyInteger(n: integer) => boolean
begin return n <= 0 || FloorLog2(n) < 5000; end;
