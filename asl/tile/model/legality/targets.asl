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
    TileOperation_TGEMV_MX, TileOperation_TGEMV_MX_BIAS, TileOperation_TGEMV_MX_ACC
};

// For a matrix product the data type is that of A or B, and for TCVT the source's.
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
// TLOAD, TSTORE, TMOV and TCVT MUST take every data type. The others MUST take only:
// - TADD and TMUL: the integers of 8 bits or more, the floating types of 16 bits
//   or more, E4M3 and E5M2;
// - TEXP: FP32, FP16 and BF16;
// - products without MX: the integers of 16 bits or fewer, and the floating types
//   other than FP64, E8M0 and HiF4X2;
// - the MX forms: FP16, BF16, E4M3, E5M2, E2M1X2, E1M2X2 and, except in TGEMV, HiF4X2.
// NDF-END: PTO-TILE-OPERATION-TYPES-001

pure func TileOperationTakes(operation: TileOperation, data_type: TileDataType) => boolean
begin
    let width = TileElementWidth(data_type);
    case operation of
        when TileOperation_TLOAD, TileOperation_TSTORE, TileOperation_TMOV, TileOperation_TCVT =>
            return TRUE;
        when TileOperation_TADD, TileOperation_TMUL =>
            return width >= 16 || data_type IN {
                TileDataType_S8, TileDataType_U8, TileDataType_E4M3, TileDataType_E5M2
            };
        when TileOperation_TEXP =>
            return data_type IN {TileDataType_FP32, TileDataType_FP16, TileDataType_BF16};
        otherwise =>
            return TileProductTakes(operation, data_type);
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
