// PTO-TEST: {"id":"PTO-AVS-TILE-MEMORY-STRIDES-001","source":"asl/tile/model/memory/tensors.asl","requirements":["PTO-TILE-MEMORY-001"],"kind":"execution","summary":"Strides count elements, and may be negative","pass_condition":"element (2, 3) is 2 * -10 + 3 * 4 elements from the base","related_sources":[]}

func main() => integer
begin
    var tensor = TileDenseTensor(TileDataType_FP16, 100, 5, 7);
    assert tensor.rows == 5 && tensor.columns == 7;
    assert TileBitAddress(tensor, 2, 3) == 8 * (100 + 2 * 17);
    tensor.row_stride = -10;
    tensor.column_stride = 4;
    assert TileBitAddress(tensor, 2, 3) == 8 * (100 - 16);
    return 0;
end;
