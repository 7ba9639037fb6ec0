// PTO-TEST: {"id":"PTO-AVS-TILE-MATRIX-READ-001","source":"asl/tile/model/execution/matrices.asl","requirements":["PTO-TILE-SOURCE-READ-001"],"kind":"execution","summary":"A tile reads as the same matrix in every layout","pass_condition":"the matrix is 2 x 3 and holds 1 to 6 in row order, and the tile is unchanged","related_sources":[]}

func CheckRead(layout: TileLayout)
begin
    TileAllocate(0, TileDataType_U16, layout, 2, 3);
    TileWriteRow(0, 0, (1, 2, 3));
    TileWriteRow(0, 1, (4, 5, 6));

    let matrix = TileReadMatrix(0);

    assert matrix.data_type == TileDataType_U16;
    assert matrix.rows == 2 && matrix.columns == 3;
    for index = 0 to 5 do
        assert NumToInteger(matrix.elements[[index]]) == index + 1;
    end;
    assert TileText(0) == "[[1, 2, 3], [4, 5, 6]]";
end;

func main() => integer
begin
    CheckRead(TileLayout_RowMajor);
    CheckRead(TileLayout_ColumnMajor);
    CheckRead(TileLayout_ZN);
    CheckRead(TileLayout_NZ);
    CheckRead(TileLayout_CUBE_M16);
    CheckRead(TileLayout_CUBE_M32);
    CheckRead(TileLayout_CUBE_N8);
    return 0;
end;
