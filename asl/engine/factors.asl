// PTO-UNIT: {"id":"ENGINE-FACTORS","surface":"engine","classification":["factors"],"depends_on":["NUM-CODES","NUM-CONTROLS","NUM-FORMATS","NUM-OPERATIONS","NUM-VALUES"]}
//
// The factors of one matrix instruction, freed from its register layout. A line
// is a row of A or a column of B, so k runs along every line.
//
// Elsewhere many codes travel as an image: one unsigned integer, in which they
// are packed as NumLane reads them.

constant ENGINE_LINES = 16;
constant ENGINE_DEPTH = 64;

type EngineIntegers of array [[ENGINE_DEPTH]] of integer;
type EngineValues of array [[ENGINE_DEPTH]] of NumValue;

type EngineFactor of record {
    format: NumFormat,
    lines: integer,
    depth: integer,
    codes: array [[ENGINE_LINES]] of EngineIntegers
};

type EngineIntegerLines of array [[ENGINE_LINES]] of EngineIntegers;
type EngineValueLines of array [[ENGINE_LINES]] of EngineValues;

// A factor whose codes are all zero.
pure func EngineNewFactor(format: NumFormat, lines: integer, depth: integer) => EngineFactor
begin
    var factor: EngineFactor;
    factor.format = format;
    factor.lines = lines;
    factor.depth = depth;
    return factor;
end;

pure func EngineIsInteger(format: NumFormat) => boolean
begin
    return NumFamilyOf(format) == NumFamily_Integer;
end;

// NDF-BEGIN: ENGINE-FACTORS-001
// ndf: kind=executable level=L3 layer=engine status=accepted
// Each code of a factor MUST stand for its number under [[NUM-DECODE-001]], and a
// floating one MUST then obey [[NUM-FLUSH-INPUTS-001]]. A dot product of integer
// lines MUST be exact.
// NDF-END: ENGINE-FACTORS-001

pure func EngineIntegersOf(factor: EngineFactor) => EngineIntegerLines
begin
    var numbers: EngineIntegerLines;
    for line = 0 to factor.lines - 1 do
        for k = 0 to factor.depth - 1 do
            numbers[[line]][[k]] = NumDecodeInteger(factor.codes[[line]][[k]], factor.format);
        end;
    end;
    return numbers;
end;

pure func EngineValuesOf(factor: EngineFactor, control: NumControl) => EngineValueLines
begin
    var values: EngineValueLines;
    for line = 0 to factor.lines - 1 do
        for k = 0 to factor.depth - 1 do
            values[[line]][[k]] = NumOperand(factor.codes[[line]][[k]], factor.format, control);
        end;
    end;
    return values;
end;

pure func EngineDot(a: EngineIntegers, b: EngineIntegers, first: integer, count: integer) => integer
begin
    var sum: integer = 0;
    for k = first to (first + count) - 1 do
        sum = sum + a[[k]] * b[[k]];
    end;
    return sum;
end;

// NDF-BEGIN: ENGINE-TF32-001
// ndf: kind=executable level=L3 layer=engine status=accepted
// A TF32 factor MUST be read as the FP32 codes that EngineTF32Hook makes of its
// words. No source says what becomes of their low 13 bits: by default the hook
// MUST clear them.
// NDF-END: ENGINE-TF32-001

func EngineSettleTF32(factor: EngineFactor) => EngineFactor
begin
    if factor.format != NumFormat_TF32 then return factor; end;
    var settled = factor;
    settled.format = NumFormat_FP32;
    for line = 0 to factor.lines - 1 do
        for k = 0 to factor.depth - 1 do
            settled.codes[[line]][[k]] = EngineTF32Hook(factor.codes[[line]][[k]]);
        end;
    end;
    return settled;
end;

impdef func EngineTF32Hook(word: integer) => integer
begin
    return AlignDownP2(word, 13);
end;

// NDF-BEGIN: ENGINE-CONVERT-001
// ndf: kind=executable level=L3 layer=engine status=accepted
// EngineConvert MUST convert each code of an image to the nearest, ties to even,
// and keep as much of a NaN's payload as fits.
// NDF-END: ENGINE-CONVERT-001

// How a host prepares operands and reads results. It is no engine's instruction.
pure func EngineConvert(image: integer, count: integer, source: NumFormat,
                        target: NumFormat) => integer
begin
    var control = NumIEEE();
    control.nan = NumNaN_Propagate;
    var converted: integer = 0;
    for index = 0 to count - 1 do
        let code = NumConvert(NumLane(image, index, source), source, target, control).code;
        converted = NumWithLane(converted, index, target, code);
    end;
    return converted;
end;
