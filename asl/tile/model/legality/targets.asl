// PTO-UNIT: {"id":"PTO-TILE-MODEL-LEGALITY-TARGETS","surface":"tile","classification":["model","legality","targets"],"depends_on":["PTO-TILE-MODEL-NUMERIC-DATA-TYPES"]}
// PTO-STATE: {"id":"PTO-STATE-TILE-TARGET","classification":["tile","target"],"scope":"pe","owner":"PTO-TILE-MODEL-LEGALITY-TARGETS","members":["_TileTarget"],"depends_on":[]}
//
// Which operation takes which data types on which target. The operations ask
// these functions, so a table made by calling TileSupports cannot go stale.

type TileTarget of enumeration { TileTarget_A2, TileTarget_A3, TileTarget_A5 };

var _TileTarget: TileTarget = TileTarget_A5;

type TileOperation of enumeration {
    TileOperation_TLOAD, TileOperation_TSTORE, TileOperation_TMOV, TileOperation_TCVT,
    TileOperation_TADD, TileOperation_TMUL, TileOperation_TEXP,
    TileOperation_TMATMUL, TileOperation_TMATMUL_BIAS, TileOperation_TMATMUL_ACC,
    TileOperation_TMATMUL_MX, TileOperation_TMATMUL_MX_BIAS, TileOperation_TMATMUL_MX_ACC,
    TileOperation_TGEMV, TileOperation_TGEMV_BIAS, TileOperation_TGEMV_ACC,
    TileOperation_TGEMV_MX, TileOperation_TGEMV_MX_BIAS, TileOperation_TGEMV_MX_ACC,
    TileOperation_TSUB, TileOperation_TDIV, TileOperation_TMAX, TileOperation_TMIN,
    TileOperation_TADDS, TileOperation_TSUBS, TileOperation_TMULS, TileOperation_TDIVS,
    TileOperation_TMAXS, TileOperation_TMINS, TileOperation_TABS, TileOperation_TCMP,
    TileOperation_TCMPS, TileOperation_TSEL, TileOperation_TSELS, TileOperation_TEXPANDS,
    TileOperation_TROWSUM, TileOperation_TROWMAX, TileOperation_TROWMIN, TileOperation_TROWEXPAND,
    TileOperation_TROWEXPANDADD, TileOperation_TROWEXPANDSUB, TileOperation_TROWEXPANDMUL,
    TileOperation_TROWEXPANDDIV, TileOperation_TROWEXPANDMAX, TileOperation_TROWEXPANDMIN,
    TileOperation_TCOLSUM, TileOperation_TCOLMAX, TileOperation_TCOLMIN, TileOperation_TCOLEXPAND,
    TileOperation_TCOLEXPANDADD, TileOperation_TCOLEXPANDSUB, TileOperation_TCOLEXPANDMUL,
    TileOperation_TCOLEXPANDDIV, TileOperation_TCOLEXPANDMAX, TileOperation_TCOLEXPANDMIN,
    TileOperation_TLOG, TileOperation_TRECIP, TileOperation_TSQRT, TileOperation_TRSQRT,
    TileOperation_TTRANS, TileOperation_TEXTRACT, TileOperation_TINSERT, TileOperation_TTRI,
    TileOperation_TQUANT, TileOperation_TDEQUANT
};

// For a matrix product the data type is that of A or B, and otherwise the source's.
pure func TileSupports(target: TileTarget, operation: TileOperation,
                       data_type: TileDataType) => boolean
begin
    return TileTargetHas(target, operation) && TileOperationTakes(operation, data_type);
end;

// NDF-BEGIN: PTO-TILE-TARGETS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// While [[PTO-STATE-TILE-TARGET]] is A2 or A3, the six MX forms MUST be refused
// before any other rule is checked, with D as the tile at fault
// (TileFault_Target). A5, the initial target, MUST have every operation.
// NDF-END: PTO-TILE-TARGETS-001

pure func TileTargetHas(target: TileTarget, operation: TileOperation) => boolean
begin
    return target == TileTarget_A5 || !TileIsMXForm(operation);
end;

// NDF-BEGIN: PTO-TILE-OPERATION-TYPES-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// TMOV MUST take every data type, and TLOAD, TSTORE and TCVT all but Predicate. The
// others MUST take only:
// - TTRANS, TEXTRACT and TINSERT: all but Predicate and HiF4X2;
// - TLOG, TRECIP, TSQRT and TRSQRT: the floating types of 16 bits or more, E4M3 and E5M2;
// - TEXP: FP32, FP16 and BF16;
// - TTRI: FP32, FP16, and the integers of 16 and 32 bits;
// - TQUANT: FP32, and TDEQUANT: S8 and U8;
// - products without MX: the integers of 16 bits or fewer, and the floating types
//   other than FP64, E8M0 and HiF4X2;
// - the MX forms: FP16, BF16, E4M3, E5M2, E2M1X2, E1M2X2 and, except in TGEMV, HiF4X2;
// - the rest: the types of TLOG, and the integers of 8 bits or more.
// NDF-END: PTO-TILE-OPERATION-TYPES-001

pure func TileOperationTakes(operation: TileOperation, data_type: TileDataType) => boolean
begin
    if data_type == TileDataType_Predicate then return operation == TileOperation_TMOV; end;
    if TileIsMXForm(operation) then return TileProductTakes(operation, data_type); end;
    let width = TileElementWidth(data_type);
    let has_arithmetic = width >= 16 || data_type IN {
        TileDataType_S8, TileDataType_U8, TileDataType_E4M3, TileDataType_E5M2
    };
    case operation of
        when TileOperation_TLOAD, TileOperation_TSTORE, TileOperation_TMOV, TileOperation_TCVT =>
            return TRUE;
        when TileOperation_TTRANS, TileOperation_TEXTRACT, TileOperation_TINSERT =>
            return data_type != TileDataType_HiF4X2;
        when TileOperation_TLOG, TileOperation_TRECIP, TileOperation_TSQRT, TileOperation_TRSQRT =>
            return has_arithmetic && !TileIsInteger(data_type);
        when TileOperation_TEXP =>
            return data_type IN {TileDataType_FP32, TileDataType_FP16, TileDataType_BF16};
        when TileOperation_TTRI =>
            return data_type IN {TileDataType_FP32, TileDataType_FP16}
                || (TileIsInteger(data_type) && width IN {16, 32});
        when TileOperation_TQUANT =>
            return data_type == TileDataType_FP32;
        when TileOperation_TDEQUANT =>
            return data_type IN {TileDataType_S8, TileDataType_U8};
        when TileOperation_TMATMUL, TileOperation_TMATMUL_BIAS, TileOperation_TMATMUL_ACC,
             TileOperation_TGEMV, TileOperation_TGEMV_BIAS, TileOperation_TGEMV_ACC =>
            return TileProductTakes(operation, data_type);
        otherwise =>
            return has_arithmetic;
    end;
end;

pure func TileProductTakes(operation: TileOperation, data_type: TileDataType) => boolean
begin
    if data_type == TileDataType_HiF4X2 then
        return TileIsMXForm(operation) && !TileIsVectorForm(operation);
    elsif TileIsMXForm(operation) then
        return data_type IN {
            TileDataType_FP16, TileDataType_BF16, TileDataType_E4M3, TileDataType_E5M2,
            TileDataType_E2M1X2, TileDataType_E1M2X2
        };
    elsif TileIsInteger(data_type) then
        return TileElementWidth(data_type) <= 16;
    else
        return !(data_type IN {TileDataType_FP64, TileDataType_E8M0});
    end;
end;

pure func TileIsMXForm(operation: TileOperation) => boolean
begin
    return operation IN {
        TileOperation_TMATMUL_MX, TileOperation_TMATMUL_MX_BIAS, TileOperation_TMATMUL_MX_ACC,
        TileOperation_TGEMV_MX, TileOperation_TGEMV_MX_BIAS, TileOperation_TGEMV_MX_ACC
    };
end;

pure func TileIsVectorForm(operation: TileOperation) => boolean
begin
    return operation IN {
        TileOperation_TGEMV, TileOperation_TGEMV_BIAS, TileOperation_TGEMV_ACC,
        TileOperation_TGEMV_MX, TileOperation_TGEMV_MX_BIAS, TileOperation_TGEMV_MX_ACC
    };
end;
