// PTO-UNIT: {"id":"PTO-TILE-MODEL-LEGALITY-MATCHING","surface":"tile","classification":["model","legality","matching"],"depends_on":["PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// The rules for operands that must agree with each other.

// NDF-BEGIN: PTO-TILE-MATCHING-OPERANDS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Operands that match MUST have one data type (TileFault_TypeMismatch) and then
// valid regions of one size (TileFault_RegionMismatch). Their shapes may differ.
// NDF-END: PTO-TILE-MATCHING-OPERANDS-001

func TileRequireSameType(tile: TileIndex, data_type: TileDataType)
begin
    TileRequire(_Tiles[[tile]].descriptor.data_type == data_type, TileFault_TypeMismatch, tile);
end;

func TileRequireSameRegion(tile: TileIndex, other: TileIndex)
begin
    let (own, wanted) = (_Tiles[[tile]].descriptor, _Tiles[[other]].descriptor);
    TileRequire(own.valid_rows == wanted.valid_rows, TileFault_RegionMismatch, tile);
    TileRequire(own.valid_columns == wanted.valid_columns, TileFault_RegionMismatch, tile);
end;
