// PTO-TEST: {"id":"AVS-AMX-VNNI-001","source":"asl/amx/dot-products.asl","requirements":["AMX-DOT-LAYOUT-001","AMX-INT8-001","AMX-FLOAT-ORDER-001"],"kind":"execution","summary":"B is in VNNI order","pass_condition":"2 x 3 products of small whole numbers in S8, BF16 and FP16 equal the sums of their terms, and the rest of C is cleared","related_sources":[]}

// The code of a whole number that the format holds exactly.
pure func Code(whole: integer, format: NumFormat) => integer
begin
    return NumEncode(NumFromInteger(whole), format, NumIEEE()).code;
end;

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;


func Multiply(format: NumFormat, sums: NumFormat, width: integer {8, 16})
begin
    let per_dword = 32 DIV width;
    let depth = 3 * per_dword;
    LDTILECFG(0);
    _AmxConfig.start_row = 5;
    _AmxTiles[[0]][[2]] = Ones{512};
    _AmxTiles[[0]][[1]][511:96] = Ones{416};
    for line = 0 to 2 do
        _AmxTiles[[0]][[1]][32 * line +: 32] = Code(100 + line, sums)[31:0];
        for k = 0 to depth - 1 do
            let position = 32 * line + width * (k MOD per_dword);
            let (a, b) = (Code((k - 2) + 3 * line, format), Code(k * k - 7 * line, format));
            _AmxTiles[[1]][[line]][width * k +: width] = a[0 +: width];
            _AmxTiles[[2]][[k DIVRM per_dword]][position +: width] = b[0 +: width];
        end;
    end;

    case format of
        when NumFormat_S8 => TDPBSSD(0, 1, 2);
        when NumFormat_BF16 => TDPBF16PS(0, 1, 2);
        when NumFormat_FP16 => TDPFP16PS(0, 1, 2);
    end;

    for m = 0 to 1 do
        for n = 0 to 2 do
            var sum: integer = m * (100 + n);
            for k = 0 to depth - 1 do
                sum = sum + ((k - 2) + 3 * m) * (k * k - 7 * n);
            end;
            assert UInt(_AmxTiles[[0]][[m]][32 * n +: 32]) == Code(sum, sums);
        end;
    end;
    assert IsZero(_AmxTiles[[0]][[2]]) && IsZero(_AmxTiles[[0]][[1]][511:96]);
    assert _AmxConfig.start_row == 0;
end;

func main() => integer
begin
    Shape(0, 2, 12);
    Shape(1, 2, 12);
    Shape(2, 3, 12);

    Multiply(NumFormat_S8, NumFormat_S32, 8);
    Multiply(NumFormat_BF16, NumFormat_FP32, 16);
    Multiply(NumFormat_FP16, NumFormat_FP32, 16);
    return 0;
end;
