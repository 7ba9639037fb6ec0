// PTO-UNIT: {"id":"PTO-TILE-MODEL-DEFINEDNESS-PADDING","surface":"tile","classification":["model","definedness","padding"],"depends_on":["NUM-CODES","NUM-FORMATS","NUM-VALUES","PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-ATTRIBUTES","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// What an operation leaves in the part of a tile outside its valid region.
// TileSetValidRegion can bring it into view.

// NDF-BEGIN: PTO-TILE-PADDING-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// Every operation that writes a tile, except TMOV, TTRANS, TINSERT, TTRI, TQUANT,
// TDEQUANT and the products, MUST pad the shape outside its valid region as the
// padding attribute says: Null leaves it undefined, Zero gives it all-zero bits, and
// Max and Min give it the type's greatest and least finite values.
// NDF-END: PTO-TILE-PADDING-001

func TilePad(tile: TileIndex)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    var filler: TileElement;
    case _TileAttributes.padding of
        when TilePadding_Null => return;
        when TilePadding_Zero => filler = Zeros{64};
        when TilePadding_Max =>
            filler = TileEncode(TileGreatest(descriptor.data_type), descriptor.data_type);
        when TilePadding_Min =>
            filler = TileEncode(TileLeast(descriptor.data_type), descriptor.data_type);
    end;
    for row = 0 to descriptor.rows - 1 do
        for column = 0 to descriptor.columns - 1 do
            if !TileInValidRegion(descriptor, row, column) then
                TileDefine(tile, row, column, filler);
            end;
        end;
    end;
end;

pure func TileGreatest(data_type: TileDataType) => NumValue
begin
    if data_type == TileDataType_Predicate then return NumFromInteger(1); end;
    return NumLargest(TileFormat(data_type));
end;

pure func TileLeast(data_type: TileDataType) => NumValue
begin
    let format = TileFormat(data_type);
    if TileIsInteger(data_type) then return NumFromInteger(NumIntegerRange(format).item0); end;
    if format == NumFormat_E8M0 then return NumDecode(0, format); end;
    return NumNegate(NumLargest(format));
end;
