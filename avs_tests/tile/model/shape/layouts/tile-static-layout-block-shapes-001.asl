// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-BLOCK-SHAPES-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-FRACTAL-001","PTO-TILE-LAYOUT-CUBE-001"],"kind":"static-invariant","summary":"Blocks keep their size in bytes at every element width","pass_condition":"fractals are 16 rows of 32 bytes and cells are 128 bytes","related_sources":[]}

func CheckBlock(layout: TileLayout, data_type: TileDataType, rows: integer, columns: integer)
begin
    let (block_rows, block_columns) = TileBlockShape(layout, data_type);
    assert block_rows == rows;
    assert block_columns == columns;
end;

func main() => integer
begin
    CheckBlock(TileLayout_ZN, TileDataType_S4X2, 16, 64);
    CheckBlock(TileLayout_ZN, TileDataType_S8, 16, 32);
    CheckBlock(TileLayout_ZN, TileDataType_S16, 16, 16);
    CheckBlock(TileLayout_ZN, TileDataType_S32, 16, 8);
    CheckBlock(TileLayout_ZN, TileDataType_S64, 16, 4);

    CheckBlock(TileLayout_NZ, TileDataType_S4X2, 16, 64);
    CheckBlock(TileLayout_NZ, TileDataType_S8, 16, 32);
    CheckBlock(TileLayout_NZ, TileDataType_S16, 16, 16);
    CheckBlock(TileLayout_NZ, TileDataType_S32, 16, 8);
    CheckBlock(TileLayout_NZ, TileDataType_S64, 16, 4);

    CheckBlock(TileLayout_CUBE_M16, TileDataType_S4X2, 16, 16);
    CheckBlock(TileLayout_CUBE_M16, TileDataType_S8, 16, 8);
    CheckBlock(TileLayout_CUBE_M16, TileDataType_S16, 16, 4);
    CheckBlock(TileLayout_CUBE_M16, TileDataType_S32, 16, 2);

    CheckBlock(TileLayout_CUBE_M32, TileDataType_S4X2, 32, 8);
    CheckBlock(TileLayout_CUBE_M32, TileDataType_S8, 32, 4);
    CheckBlock(TileLayout_CUBE_M32, TileDataType_S16, 32, 2);
    CheckBlock(TileLayout_CUBE_M32, TileDataType_S32, 32, 1);

    CheckBlock(TileLayout_CUBE_N8, TileDataType_S4X2, 32, 8);
    CheckBlock(TileLayout_CUBE_N8, TileDataType_S8, 16, 8);
    CheckBlock(TileLayout_CUBE_N8, TileDataType_S16, 8, 8);
    CheckBlock(TileLayout_CUBE_N8, TileDataType_S32, 4, 8);
    return 0;
end;
