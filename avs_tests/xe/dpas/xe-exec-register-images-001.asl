// PTO-TEST: {"id":"AVS-XE-REGISTER-IMAGES-001","source":"asl/xe/dpas.asl","requirements":["XE-DPAS-001","XE-DPAS-FORMS-001","XE-INTEGER-STAGE-001"],"kind":"execution","summary":"DPAS on the documented register images","pass_condition":"for floating, 8-bit, mixed and 4-bit pairs, D is C plus the sum of its terms","related_sources":[]}

// The code of a whole number that the format holds exactly.
pure func Code(whole: integer, format: NumFormat) => integer
begin
    return NumEncode(NumFromInteger(whole), format, NumIEEE()).code;
end;

pure func Form(rows: integer, a: NumFormat, b: NumFormat, c: NumFormat, d: NumFormat) => XeDpasForm
begin
    return XeDpasForm { rows = rows, a = a, b = b, c = c, d = d };
end;


pure func A(m: integer, k: integer) => integer
begin
    return ((3 * k + 5 * m) MOD 13) - 6;
end;

pure func B(k: integer, n: integer) => integer
begin
    return (k * k + 7 * n + (k DIVRM 5)) MOD 16;
end;

func Multiply(a_format: NumFormat, b_format: NumFormat, sums: NumFormat, depth: integer)
begin
    let (a_width, b_width) = (NumWidth(a_format), NumWidth(b_format));
    let v = 32 DIVRM b_width;
    var a, b, c: integer;
    for k = 0 to depth - 1 do
        for m = 0 to 1 do
            a = a + (Code(A(m, k), a_format) << (a_width * (m * depth + k)));
        end;
        for n = 0 to 15 do
            let position = 32 * (16 * (k DIVRM v) + n) + b_width * (k MOD v);
            b = b + (Code(B(k, n), b_format) << position);
        end;
    end;
    for index = 0 to 31 do
        c = c + (Code(index - 9, sums) << (32 * index));
    end;

    let d = XeDpas(Form(2, a_format, b_format, sums, sums), c, a, b);

    for index = 0 to 31 do
        var sum: integer = index - 9;
        for k = 0 to depth - 1 do
            sum = sum + A(index DIVRM 16, k) * B(k, index MOD 16);
        end;
        assert UInt(d[32 * index +: 32]) == Code(sum, sums);
    end;
    assert d >> 1024 == 0;
end;

func main() => integer
begin
    Multiply(NumFormat_TF32, NumFormat_TF32, NumFormat_FP32, 8);
    Multiply(NumFormat_BF16, NumFormat_BF16, NumFormat_FP32, 16);
    Multiply(NumFormat_FP16, NumFormat_FP16, NumFormat_FP32, 16);
    Multiply(NumFormat_S8, NumFormat_U4, NumFormat_S32, 32);
    Multiply(NumFormat_S4, NumFormat_S8, NumFormat_S32, 32);
    Multiply(NumFormat_S4, NumFormat_U4, NumFormat_S32, 64);
    return 0;
end;
