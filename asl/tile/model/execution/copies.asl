// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-COPIES","surface":"tile","classification":["model","execution","copies"],"depends_on":["NUM-CONTROLS","NUM-ROUNDING","PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-DEFINEDNESS-PADDING","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-LEGALITY-MATCHING","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-ATTRIBUTES","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// From one tile to another: TMOV changes the layout or the location, and TCVT
// the data type.

// NDF-BEGIN: PTO-TILE-TMOV-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TMOV MUST give each element of D's valid region the bits and the definedness of
// its source's, and leave the rest of D undefined. D MUST meet
// [[PTO-TILE-MATCHING-OPERANDS-001]]. The two may have any layouts and locations, or
// be one tile.
// NDF-END: PTO-TILE-TMOV-001

func TMOV(destination: TileIndex, source: TileIndex)
begin
    let original = _Tiles[[source]];
    TileClearFault();
    TileRequireAllocated(source);
    TileRequireAllocated(destination);
    TileRequireSameType(destination, original.descriptor.data_type);
    TileRequireSameRegion(destination, source);
    if TileFaulted() then return; end;

    TileUndefineAll(destination);
    for row = 0 to original.descriptor.valid_rows - 1 do
        for column = 0 to original.descriptor.valid_columns - 1 do
            let slot = TileSlot(original.descriptor, row, column);
            if original.defined[slot] == '1' then
                TileDefine(destination, row, column, original.elements[[slot]]);
            end;
        end;
    end;
end;

// NDF-BEGIN: PTO-TILE-TCVT-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TCVT MUST convert each element of its source to the type of D, under
// [[PTO-TILE-CONTROLS-001]]. The Default rounding to an integer type MUST be RTZ.
// NDF-END: PTO-TILE-TCVT-001

func TCVT(destination: TileIndex, source: TileIndex)
begin
    TileClearFault();
    TileRequireConversion(destination, source);
    if TileFaulted() then return; end;

    let data_type = _Tiles[[destination]].descriptor.data_type;
    var control = TileConversionControl();
    if _TileAttributes.rounding == TileRounding_Default && TileIsInteger(data_type) then
        control.rounding = NumRounding_TowardZero;
    end;
    var d = TileReadMatrix(source);
    for index = 0 to d.rows * d.columns - 1 do
        d.elements[[index]] = NumRound(d.elements[[index]], TileFormat(data_type), control);
    end;
    TileWriteMatrix(destination, d);
    TilePad(destination);
end;

// NDF-BEGIN: PTO-TILE-TCVT-OPERANDS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// The source of TCVT MUST be Local and defined, and then D Local, with a valid
// region of the same size. They may have any layouts. Only FP32, FP16 and BF16
// may be converted to E8M0, and neither may be a Predicate (TileFault_ConversionPair).
// NDF-END: PTO-TILE-TCVT-OPERANDS-001

func TileRequireConversion(destination: TileIndex, source: TileIndex)
begin
    let source_type = _Tiles[[source]].descriptor.data_type;
    let data_type = _Tiles[[destination]].descriptor.data_type;
    TileRequireLocal(source);
    TileRequireDefined(source);
    TileRequireLocal(destination);
    TileRequire(TileCanConvert(source_type, data_type), TileFault_ConversionPair, destination);
    TileRequireSameRegion(destination, source);
end;

pure func TileCanConvert(source_type: TileDataType, data_type: TileDataType) => boolean
begin
    if source_type == TileDataType_Predicate || data_type == TileDataType_Predicate then
        return FALSE;
    end;
    return data_type != TileDataType_E8M0
        || source_type IN {TileDataType_FP32, TileDataType_FP16, TileDataType_BF16};
end;
