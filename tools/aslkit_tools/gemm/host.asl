// What every driver needs to move whole tiles between Python and the models. Like the
// drivers' own ASL, it computes nothing: it only calls the models' instructions and hooks.

constant GEMM_STEPS = 32;

// In place of an image, so that only a refusal costs the driver a second call.
constant GEMM_REFUSED = -1;

// Steps along K. The image of each is what a driver wants in memory, from address 0.
type GemmSteps of record {
    rows: integer,
    columns: integer,
    depth: integer,
    a: NumFormat,
    b: NumFormat,
    sum: NumFormat,
    count: integer,
    bytes: integer,
    images: array [[GEMM_STEPS]] of integer
};

readonly func GemmRefusal() => EngineRefusal
begin
    return _EngineRefusal;
end;

// One of an image's equal parts, which have `width` bits.
pure func GemmPart(image: integer, index: integer, width: integer) => integer
begin
    let length = width as integer {0..2 ^ 32};
    return UInt(image[index * length +: length]);
end;

// `parts` has the first element's partial sums, then the second's, and so on.
func GemmAddUp(parts: integer, count: integer, elements: integer, format: NumFormat) => integer
begin
    let width = count * NumWidth(format);
    var sums: integer = 0;
    for index = 0 to elements - 1 do
        let sum = EngineSplitSumHook(GemmPart(parts, index, width), count, format);
        sums = NumWithLane(sums, index, format, sum);
    end;
    return sums;
end;

// An epilogue in which each element has its own alpha and its own bias.
func GemmFinish(shared: EngineEpilogue, elements: integer, sums: integer, c: integer,
                alphas: integer, biases: integer) => integer
begin
    var epilogue = shared;
    var d: integer = 0;
    for index = 0 to elements - 1 do
        epilogue.alpha = NumLane(alphas, index, shared.compute_format);
        let code = EngineFinish(epilogue, 1, 1, NumLane(sums, index, shared.sum_format),
                                NumLane(c, index, shared.sum_format),
                                NumLane(biases, index, shared.compute_format));
        d = NumWithLane(d, index, shared.output_format, code);
    end;
    return d;
end;
