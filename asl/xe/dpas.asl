// PTO-UNIT: {"id":"XE-DPAS","surface":"xe","classification":["dpas"],"depends_on":["ENGINE-FACTORS","ENGINE-REFUSALS","NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-OPERATIONS","NUM-ROUNDING","NUM-VALUES","XE-IMAGES"]}
//
// DPAS gives D = C + A x B, where D is M x 16. Its operands are images.

constant XE_STAGES = 8;

type XeDpasForm of record {
    rows: integer,              // M, the repeat count.
    a: NumFormat,
    b: NumFormat,
    c: NumFormat,
    d: NumFormat
};

// NDF-BEGIN: XE-DPAS-FORMS-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// DPAS MUST take only these types (EngineRefusal_Types), and M from 1 to 8
// (EngineRefusal_Shape). K MUST be 256 over the bits of the wider factor.
// - TF32 by TF32, with C and D FP32;
// - BF16 by BF16 or FP16 by FP16, with each of C and D FP32 or the factors' type;
// - any two of S8, U8, S4 and U4, with each of C and D S32, or U32 if both are unsigned.
// NDF-END: XE-DPAS-FORMS-001

pure func XeDpasTakes(a: NumFormat, b: NumFormat, sum: NumFormat) => boolean
begin
    case a of
        when NumFormat_TF32 =>
            return b == a && sum == NumFormat_FP32;
        when NumFormat_BF16, NumFormat_FP16 =>
            return b == a && (sum == NumFormat_FP32 || sum == a);
        when NumFormat_S8, NumFormat_U8, NumFormat_S4, NumFormat_U4 =>
            let unsigned = !NumIsSignedInteger(a) && !NumIsSignedInteger(b);
            return b IN {NumFormat_S8, NumFormat_U8, NumFormat_S4, NumFormat_U4}
                && (sum == NumFormat_S32 || (sum == NumFormat_U32 && unsigned));
        otherwise =>
            return FALSE;
    end;
end;

pure func XeDpasDepth(a: NumFormat, b: NumFormat) => integer
begin
    return 256 DIVRM Max(NumWidth(a), NumWidth(b));
end;

// NDF-BEGIN: XE-DPAS-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// A, C and D MUST be in the plain order of [[XE-IMAGES-001]], and B in VNNI order.
// Each sum MUST begin as C, or as zero if C is null, and pass through eight stages in
// ascending k, each of which adds the next K / 8 products to a 32-bit running value.
// NDF-END: XE-DPAS-001

func XeDpas(form: XeDpasForm, c: integer, a: integer, b: integer) => integer
begin
    EngineBegin();
    EngineRequire(XeDpasTakes(form.a, form.b, form.c) && XeDpasTakes(form.a, form.b, form.d),
                  EngineRefusal_Types);
    EngineRequire(form.rows IN {1..8}, EngineRefusal_Shape);
    if EngineRefused() then return 0; end;

    let (left, right) = XeFactors(form, a, b);
    if EngineIsInteger(form.a) then return XeIntegerProduct(form, c, left, right); end;
    return XeFloatingProduct(form, c, EngineSettleTF32(left), EngineSettleTF32(right));
end;

// With a null C.
func XeDpas(form: XeDpasForm, a: integer, b: integer) => integer
begin
    return XeDpas(form, 0, a, b);
end;

pure func XeFactors(form: XeDpasForm, a: integer, b: integer) => (EngineFactor, EngineFactor)
begin
    let depth = XeDpasDepth(form.a, form.b);
    var left = EngineNewFactor(form.a, form.rows, depth);
    var right = EngineNewFactor(form.b, XE_LANES, depth);
    for k = 0 to depth - 1 do
        for m = 0 to form.rows - 1 do
            left.codes[[m]][[k]] = NumLane(a, m * depth + k, form.a);
        end;
        for n = 0 to XE_LANES - 1 do
            let index = XeIndex(XeOrder_VNNI, NumWidth(form.b), XE_LANES, k, n);
            right.codes[[n]][[k]] = NumLane(b, index, form.b);
        end;
    end;
    return (left, right);
end;

// NDF-BEGIN: XE-INTEGER-STAGE-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// An integer stage MUST add its products exactly. No source describes saturation:
// XeOverflowHook fits each stage's sum to the type of D, and by default MUST wrap it.
// NDF-END: XE-INTEGER-STAGE-001

func XeIntegerProduct(form: XeDpasForm, c: integer, left: EngineFactor,
                      right: EngineFactor) => integer
begin
    let (rows, columns) = (EngineIntegersOf(left), EngineIntegersOf(right));
    let terms = left.depth DIVRM XE_STAGES;
    var d: integer = 0;
    for m = 0 to form.rows - 1 do
        for n = 0 to XE_LANES - 1 do
            var sum = NumDecodeInteger(NumLane(c, m * XE_LANES + n, form.c), form.c);
            for stage = 0 to XE_STAGES - 1 do
                let dot = EngineDot(rows[[m]], columns[[n]], stage * terms, terms);
                sum = XeOverflowHook(sum + dot, form.d);
            end;
            d = NumWithLane(d, m * XE_LANES + n, form.d, sum);
        end;
    end;
    return d;
end;

impdef func XeOverflowHook(sum: integer, format: NumFormat) => integer
begin
    return NumDecodeInteger(sum, format);
end;

// NDF-BEGIN: XE-FLOATING-STAGE-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// No source gives the arithmetic of a floating stage, so hooks do. By default:
// - XeStageHook MUST add the stage's exact products to the running value, and round
//   once to FP32;
// - XeControlHook MUST round to nearest even, keep subnormals, and make NaNs canonical;
// - XeResultHook MUST round the last running value to the type of D in the same way.
// NDF-END: XE-FLOATING-STAGE-001

func XeFloatingProduct(form: XeDpasForm, c: integer, left: EngineFactor,
                       right: EngineFactor) => integer
begin
    let control = XeControlHook();
    let (rows, columns) = (EngineValuesOf(left, control), EngineValuesOf(right, control));
    let terms = left.depth DIVRM XE_STAGES;
    var d: integer = 0;
    for m = 0 to form.rows - 1 do
        for n = 0 to XE_LANES - 1 do
            var sum = NumOperand(NumLane(c, m * XE_LANES + n, form.c), form.c, control);
            for stage = 0 to XE_STAGES - 1 do
                sum = XeStageHook(sum, rows[[m]], columns[[n]], stage * terms, terms, control);
            end;
            d = NumWithLane(d, m * XE_LANES + n, form.d, XeResultHook(sum, form.d, control));
        end;
    end;
    return d;
end;

impdef func XeStageHook(sum: NumValue, a: EngineValues, b: EngineValues, first: integer,
                        count: integer, control: NumControl) => NumValue
begin
    var exact = sum;
    for k = first to (first + count) - 1 do
        exact = NumSum(exact, NumProduct(a[[k]], b[[k]]), control.rounding);
    end;
    return NumRound(exact, NumFormat_FP32, control);
end;

impdef func XeControlHook() => NumControl
begin
    return NumIEEE();
end;

impdef func XeResultHook(sum: NumValue, format: NumFormat, control: NumControl) => integer
begin
    return NumEncode(sum, format, control).code;
end;
