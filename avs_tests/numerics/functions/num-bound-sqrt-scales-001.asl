// PTO-TEST: {"id":"NUM-AVS-SQRT-SCALES-001","source":"asl/numerics/functions.asl","requirements":["NUM-SQUARE-ROOT-001"],"kind":"boundary","summary":"A root keeps its precision however small or large its argument is","pass_condition":"that of 2 * 4^k has the first 144 bits of the integer root of 2^287, even at FP64's limits","related_sources":[]}

func CheckRootOfTwo(scale: integer)
begin
    let root = NumSquareRoot(NumFinite(FALSE, 1, 2 * scale + 1));
    assert NumUnits(root, scale - 143) == 0xB504F333F9DE6484597D89B3754ABE9F1D6F;
end;

func main() => integer
begin
    CheckRootOfTwo(-2000);
    CheckRootOfTwo(-537);
    CheckRootOfTwo(511);
    CheckRootOfTwo(2000);
    return 0;
end;
