// Each layout gives every element of a tile a slot of its own, and leaves no slot unused.
//
//     aslkit prove --spec . properties/layouts.asl

type Extent of integer {1..TILE_CAPACITY};
type Position of integer {0..TILE_CAPACITY - 1};

func IsOneToOne(layout: TileLayout, data_type: TileDataType, rows: Extent, columns: Extent,
                row: Position, column: Position, row2: Position, column2: Position) => boolean
begin
    let (block_rows, block_columns) = TileBlockShape(layout, data_type);
    let shape = TileDescriptor {
        data_type = data_type, layout = layout,
        rows = rows, columns = columns, valid_rows = rows, valid_columns = columns
    };
    if rows MOD block_rows != 0 || columns MOD block_columns != 0
        || rows * columns > TILE_CAPACITY
        || !TileInValidRegion(shape, row, column)
        || !TileInValidRegion(shape, row2, column2) then return TRUE;
    end;

    let slot = TileSlot(shape, row, column);
    let is_same = row == row2 && column == column2;
    return 0 <= slot && slot < rows * columns
        && (is_same || slot != TileSlot(shape, row2, column2));
end;

// TileSlot depends on a data type only through its width.
func ForEachWidth(layout: TileLayout, rows: Extent, columns: Extent,
                  row: Position, column: Position, row2: Position, column2: Position) => boolean
begin
    return IsOneToOne(layout, TileDataType_U4X2, rows, columns, row, column, row2, column2)
        && IsOneToOne(layout, TileDataType_U8, rows, columns, row, column, row2, column2)
        && IsOneToOne(layout, TileDataType_U16, rows, columns, row, column, row2, column2)
        && IsOneToOne(layout, TileDataType_U32, rows, columns, row, column, row2, column2)
        && (TileIsCubeLayout(layout)
            || IsOneToOne(layout, TileDataType_U64, rows, columns, row, column, row2, column2));
end;

func PropertyOneToOne_RowMajor(rows: Extent, columns: Extent,
    row: Position, column: Position, row2: Position, column2: Position) => boolean
begin
    return ForEachWidth(TileLayout_RowMajor, rows, columns, row, column, row2, column2);
end;

func PropertyOneToOne_ColumnMajor(rows: Extent, columns: Extent,
    row: Position, column: Position, row2: Position, column2: Position) => boolean
begin
    return ForEachWidth(TileLayout_ColumnMajor, rows, columns, row, column, row2, column2);
end;

func PropertyOneToOne_ZN(rows: Extent, columns: Extent,
    row: Position, column: Position, row2: Position, column2: Position) => boolean
begin
    return ForEachWidth(TileLayout_ZN, rows, columns, row, column, row2, column2);
end;

func PropertyOneToOne_NZ(rows: Extent, columns: Extent,
    row: Position, column: Position, row2: Position, column2: Position) => boolean
begin
    return ForEachWidth(TileLayout_NZ, rows, columns, row, column, row2, column2);
end;

func PropertyOneToOne_CUBE_M16(rows: Extent, columns: Extent,
    row: Position, column: Position, row2: Position, column2: Position) => boolean
begin
    return ForEachWidth(TileLayout_CUBE_M16, rows, columns, row, column, row2, column2);
end;

func PropertyOneToOne_CUBE_M32(rows: Extent, columns: Extent,
    row: Position, column: Position, row2: Position, column2: Position) => boolean
begin
    return ForEachWidth(TileLayout_CUBE_M32, rows, columns, row, column, row2, column2);
end;

func PropertyOneToOne_CUBE_N8(rows: Extent, columns: Extent,
    row: Position, column: Position, row2: Position, column2: Position) => boolean
begin
    return ForEachWidth(TileLayout_CUBE_N8, rows, columns, row, column, row2, column2);
end;
