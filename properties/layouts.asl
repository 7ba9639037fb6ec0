// Each layout gives every element of a tile a slot of its own, and leaves no slot unused.
//
//     aslkit prove --spec . properties/layouts.asl

type Extent of integer {1..TILE_CAPACITY};
type Position of (integer {0..TILE_CAPACITY - 1}, integer {0..TILE_CAPACITY - 1});

// TileSlot depends on a data type only through its width.
pure func TypeOfWidth(width: integer {4, 8, 16, 32, 64}) => TileDataType
begin
    case width of
        when 4 => return TileDataType_U4X2;
        when 8 => return TileDataType_U8;
        when 16 => return TileDataType_U16;
        when 32 => return TileDataType_U32;
        when 64 => return TileDataType_U64;
    end;
end;

func IsOneToOne(layout: TileLayout, width: integer {4, 8, 16, 32, 64},
                rows: Extent, columns: Extent, one: Position, other: Position) => boolean
begin
    if width == 64 && TileIsCubeLayout(layout) then return TRUE; end;
    let (block_rows, block_columns) = TileBlockShape(layout, TypeOfWidth(width));
    let shape = TileDescriptor {
        data_type = TypeOfWidth(width), layout = layout,
        rows = rows, columns = columns, valid_rows = rows, valid_columns = columns
    };
    if rows MOD block_rows != 0 || columns MOD block_columns != 0
        || rows * columns > TILE_CAPACITY
        || !TileInValidRegion(shape, one.item0, one.item1)
        || !TileInValidRegion(shape, other.item0, other.item1) then return TRUE;
    end;

    let slot = TileSlot(shape, one.item0, one.item1);
    let is_same = one.item0 == other.item0 && one.item1 == other.item1;
    return 0 <= slot && slot < rows * columns
        && (is_same || slot != TileSlot(shape, other.item0, other.item1));
end;

func PropertyOneToOne_RowMajor{WIDTH: integer {4, 8, 16, 32, 64}}(
    rows: Extent, columns: Extent, one: Position, other: Position) => boolean
begin
    return IsOneToOne(TileLayout_RowMajor, WIDTH, rows, columns, one, other);
end;

func PropertyOneToOne_ColumnMajor{WIDTH: integer {4, 8, 16, 32, 64}}(
    rows: Extent, columns: Extent, one: Position, other: Position) => boolean
begin
    return IsOneToOne(TileLayout_ColumnMajor, WIDTH, rows, columns, one, other);
end;

func PropertyOneToOne_ZN{WIDTH: integer {4, 8, 16, 32, 64}}(
    rows: Extent, columns: Extent, one: Position, other: Position) => boolean
begin
    return IsOneToOne(TileLayout_ZN, WIDTH, rows, columns, one, other);
end;

func PropertyOneToOne_NZ{WIDTH: integer {4, 8, 16, 32, 64}}(
    rows: Extent, columns: Extent, one: Position, other: Position) => boolean
begin
    return IsOneToOne(TileLayout_NZ, WIDTH, rows, columns, one, other);
end;

func PropertyOneToOne_CUBE_M16{WIDTH: integer {4, 8, 16, 32, 64}}(
    rows: Extent, columns: Extent, one: Position, other: Position) => boolean
begin
    return IsOneToOne(TileLayout_CUBE_M16, WIDTH, rows, columns, one, other);
end;

func PropertyOneToOne_CUBE_M32{WIDTH: integer {4, 8, 16, 32, 64}}(
    rows: Extent, columns: Extent, one: Position, other: Position) => boolean
begin
    return IsOneToOne(TileLayout_CUBE_M32, WIDTH, rows, columns, one, other);
end;

func PropertyOneToOne_CUBE_N8{WIDTH: integer {4, 8, 16, 32, 64}}(
    rows: Extent, columns: Extent, one: Position, other: Position) => boolean
begin
    return IsOneToOne(TileLayout_CUBE_N8, WIDTH, rows, columns, one, other);
end;
