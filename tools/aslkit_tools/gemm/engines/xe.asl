func GemmXeSelect(target: XeTarget)
begin
    _XeTarget = target;
end;

// A step's image is a surface of 16 rows of 64 bytes: each has a row of A in its first half,
// and a column of B in its second. C and D have 16 columns.
func GemmXeMultiply(steps: GemmSteps, c: integer) => integer
begin
    let surface = XeSurface { base = 0, width = 64, height = 16, pitch = 64 };
    let half_width = 8 * XE_LANES * NumWidth(steps.sum);
    var halves: array [[2]] of integer;
    halves[[0]] = GemmPart(c, 0, half_width);
    halves[[1]] = GemmPart(c, 1, half_width);

    for step = 0 to steps.count - 1 do
        EngineWrite(0, steps.bytes, steps.images[[step]]);
        // Transposing the dwords of columns that are contiguous in k gives VNNI order.
        let b = XeBlockLoad(XeLoad_Transposed, surface, GemmXeBlock(steps, steps.b, 16, 8, 0));
        if EngineRefused() then return GEMM_REFUSED; end;
        for half = 0 to (steps.rows - 1) DIVRM 8 do
            let rows = Min(steps.rows - 8 * half, 8);
            let block = GemmXeBlock(steps, steps.a, rows, 0, 8 * half);
            let a = XeBlockLoad(XeLoad_Plain, surface, block);
            if EngineRefused() then return GEMM_REFUSED; end;
            let form = XeDpasForm {
                rows = rows, a = steps.a, b = steps.b, c = steps.sum, d = steps.sum
            };
            halves[[half]] = XeDpas(form, halves[[half]], a, b);
            if EngineRefused() then return GEMM_REFUSED; end;
        end;
    end;
    return halves[[0]] + (halves[[1]] << half_width);
end;

pure func GemmXeBlock(steps: GemmSteps, format: NumFormat, height: integer, x: integer,
                      y: integer) => XeBlock
begin
    let dwords = (steps.depth * NumWidth(format)) DIVRM 32;
    return XeBlock { element_bits = 32, width = dwords, height = height, count = 1, x = x, y = y };
end;
