// PTO-TEST: {"id":"AVS-PPU-WHOLE-WARP-001","source":"asl/ppu/mma.asl","requirements":["PPU-MMA-001","PPU-INTEGER-SUM-001","PPU-FACTOR-FRAGMENTS-001","PPU-SUM-FRAGMENTS-001"],"kind":"execution","summary":"MMA on the documented fragments","pass_condition":"on both generations, every element of D is C plus the sum of its terms","related_sources":[]}

// The code of a whole number that the format holds exactly.
pure func Code(whole: integer, format: NumFormat) => integer
begin
    return NumEncode(NumFromInteger(whole), format, NumIEEE()).code;
end;

pure func Form(columns: integer, depth: integer, a: NumFormat, b: NumFormat,
               sum: NumFormat) => PpuMmaForm
begin
    return PpuMmaForm { columns = columns, depth = depth, a = a, b = b, sum = sum };
end;


pure func A(m: integer, k: integer) => integer
begin
    return ((3 * k + 5 * m) MOD 17) - 8;
end;

pure func B(k: integer, n: integer) => integer
begin
    return (k * k + 7 * n + (k DIVRM 5)) MOD 16;
end;

pure func Place(older: boolean, lane: integer, v: integer) => (integer, integer)
begin
    let (g, q) = (lane DIVRM 4, lane MOD 4);
    if older then return (g + 8 * UInt(v[2]), q + 4 * UInt(v[1:0])); end;
    return (g + 8 * UInt(v[1]), 2 * q + UInt(v[0]) + 8 * UInt(v[2]));
end;

func Multiply(older: boolean, form: PpuMmaForm)
begin
    let (width, sum_width) = (NumWidth(form.a), NumWidth(form.sum));
    let e: integer = 32 DIVRM width;
    var a, b, c: PpuFragment;
    for lane = 0 to 31 do
        for slot = 0 to 4 * e - 1 do
            let (r, g, k) = (slot DIVRM e, lane DIVRM 4, e * (lane MOD 4) + (slot MOD e));
            let (low, high) = (UInt(r[0]), UInt(r[1]));
            let a_mk = if older then A(g + 8 * high, k + 4 * e * low)
                       else A(g + 8 * low, k + 4 * e * high);
            let b_kn = B(k + 4 * e * low, g + 8 * high);
            a[[lane]] = a[[lane]] + (Code(a_mk, form.a) << (width * slot));
            b[[lane]] = b[[lane]] + (Code(b_kn, form.b) << (width * slot));
        end;
        for v = 0 to 7 do
            c[[lane]] = c[[lane]] + (Code(lane - 5 * v, form.sum) << (sum_width * v));
        end;
    end;
    _PpuGeneration = if older then PpuGeneration_1_0 else PpuGeneration_1_5;

    let d = PpuMma(form, a, b, c);

    for lane = 0 to 31 do
        var expected: integer = 0;
        for v = 0 to (form.columns DIVRM 2) - 1 do
            let (m, n) = Place(older, lane, v);
            var sum: integer = lane - 5 * v;
            for k = 0 to form.depth - 1 do
                sum = sum + A(m, k) * B(k, n);
            end;
            expected = expected + (Code(sum, form.sum) << (sum_width * v));
        end;
        assert d[[lane]] == expected;
    end;
end;

func main() => integer
begin
    Multiply(TRUE, Form(16, 8, NumFormat_TF32, NumFormat_TF32, NumFormat_FP32));
    Multiply(TRUE, Form(16, 32, NumFormat_S8, NumFormat_U8, NumFormat_S32));
    Multiply(FALSE, Form(8, 32, NumFormat_S8, NumFormat_S8, NumFormat_S32));
    Multiply(FALSE, Form(16, 16, NumFormat_FP16, NumFormat_FP16, NumFormat_FP16));
    return 0;
end;
