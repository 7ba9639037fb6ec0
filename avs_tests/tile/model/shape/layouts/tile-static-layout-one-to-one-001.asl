// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-ONE-TO-ONE-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-LINEAR-001","PTO-TILE-LAYOUT-FRACTAL-001","PTO-TILE-LAYOUT-CUBE-001"],"kind":"static-invariant","summary":"No layout shares a slot or leaves a gap","pass_condition":"the R x C elements of a shape occupy exactly the first R * C slots","related_sources":[]}

func CheckSlots(data_type: TileDataType, layout: TileLayout, rows: integer, columns: integer)
begin
    TileAllocate(0, data_type, layout, rows, columns);
    var used = Zeros{512};
    for row = 0 to rows - 1 do
        for column = 0 to columns - 1 do
            used[TileSlot(_Tiles[[0]].descriptor, row, column)] = '1';
        end;
    end;
    assert UInt(used) == 2^(rows * columns) - 1;
end;

func main() => integer
begin
    CheckSlots(TileDataType_U8, TileLayout_RowMajor, 3, 5);
    CheckSlots(TileDataType_U8, TileLayout_ColumnMajor, 3, 5);
    CheckSlots(TileDataType_U64, TileLayout_ZN, 32, 12);
    CheckSlots(TileDataType_U64, TileLayout_NZ, 32, 12);
    CheckSlots(TileDataType_U4X2, TileLayout_CUBE_M16, 16, 32);
    CheckSlots(TileDataType_U16, TileLayout_CUBE_M32, 32, 6);
    CheckSlots(TileDataType_U32, TileLayout_CUBE_N8, 12, 16);
    return 0;
end;
