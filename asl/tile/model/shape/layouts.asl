// PTO-UNIT: {"id":"PTO-TILE-MODEL-SHAPE-LAYOUTS","surface":"tile","classification":["model","shape","layouts"],"depends_on":["PTO-TILE-MODEL-NUMERIC-DATA-TYPES"]}
//
// Where in a tile's storage the element at (row, column) is kept.
//
// Every layout cuts the tile into equal blocks and stores one whole block
// after another. So a layout is four facts: the rows and columns of a block,
// the order of the blocks, and the order of the elements inside one.

type TileLayout of enumeration {
    TileLayout_RowMajor,
    TileLayout_ColumnMajor,
    TileLayout_ZN,
    TileLayout_NZ,
    TileLayout_CUBE_M16,
    TileLayout_CUBE_M32,
    TileLayout_CUBE_N8
};

// Everything about a tile except its contents.
type TileDescriptor of record {
    data_type: TileDataType,
    layout: TileLayout,
    rows: integer,          // The shape: always a whole number of blocks.
    columns: integer,
    valid_rows: integer,    // The valid region: the top left part that is in use.
    valid_columns: integer
};

// NDF-BEGIN: PTO-TILE-LAYOUT-LINEAR-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// RowMajor MUST store the rows of the shape one after another, and ColumnMajor
// its columns. The valid region MUST NOT affect where any layout puts an
// element.
// NDF-END: PTO-TILE-LAYOUT-LINEAR-001

// NDF-BEGIN: PTO-TILE-LAYOUT-FRACTAL-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// The blocks of ZN and NZ, called fractals, MUST be 16 rows of 32 bytes. ZN
// MUST order the fractals by rows and the elements of each by columns. NZ MUST
// order the fractals by columns and the elements of each by rows.
// NDF-END: PTO-TILE-LAYOUT-FRACTAL-001

// NDF-BEGIN: PTO-TILE-LAYOUT-CUBE-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// The blocks of the cube layouts, called cells, MUST hold 128 bytes: 16 rows
// in CUBE_M16, 32 rows in CUBE_M32 and 8 columns in CUBE_N8. CUBE_M16 and
// CUBE_M32 MUST order cells and their elements by rows, and CUBE_N8 both by
// columns. As the one exception, each row of a 4-bit CUBE_M16 cell MUST hold
// its columns in the order 0-3, 8-11, 4-7, 12-15.
// NDF-END: PTO-TILE-LAYOUT-CUBE-001

pure func TileIsCubeLayout(layout: TileLayout) => boolean
begin
    return layout IN {TileLayout_CUBE_M16, TileLayout_CUBE_M32, TileLayout_CUBE_N8};
end;

// The rows and columns of one block. Cube layouts have none for 64-bit types.
pure func TileBlockShape(layout: TileLayout, data_type: TileDataType) => (integer, integer)
begin
    let width = TileElementWidth(data_type);
    let fractal_elements: integer = (512 * 8) DIV width;
    let cell_elements: integer = (128 * 8) DIV width;
    case layout of
        when TileLayout_RowMajor, TileLayout_ColumnMajor => return (1, 1);
        when TileLayout_ZN, TileLayout_NZ => return (16, fractal_elements DIV 16);
        when TileLayout_CUBE_M16 => return (16, cell_elements DIV 16);
        when TileLayout_CUBE_M32 => return (32, cell_elements DIV 32);
        when TileLayout_CUBE_N8 => return (cell_elements DIV 8, 8);
    end;
end;

// The index in storage of the element at (row, column).
pure func TileSlot(descriptor: TileDescriptor, row: integer, column: integer) => integer
begin
    let layout = descriptor.layout;
    // What follows comes to the same, more slowly.
    if layout == TileLayout_RowMajor then return row * descriptor.columns + column; end;
    let (block_rows, block_columns) = TileBlockShape(layout, descriptor.data_type);

    // Which block holds the element?
    let (down, across) = (row DIVRM block_rows, column DIVRM block_columns);
    let block =
        if layout IN {TileLayout_ColumnMajor, TileLayout_NZ, TileLayout_CUBE_N8}
        then across * (descriptor.rows DIV block_rows) + down
        else down * (descriptor.columns DIV block_columns) + across;

    // Where is it in that block?
    let inner_row = row MOD block_rows;
    var inner_column = column MOD block_columns;
    if layout == TileLayout_CUBE_M16 && TileElementWidth(descriptor.data_type) == 4 then
        // Exchanging bits 2 and 3 exchanges columns 4-7 with columns 8-11.
        inner_column = UInt(inner_column[2, 3, 1:0]);
    end;
    let offset =
        if layout IN {TileLayout_ZN, TileLayout_CUBE_N8}
        then inner_column * block_rows + inner_row
        else inner_row * block_columns + inner_column;

    return block * block_rows * block_columns + offset;
end;

pure func TileInValidRegion(descriptor: TileDescriptor, row: integer, column: integer) => boolean
begin
    return 0 <= row && row < descriptor.valid_rows
        && 0 <= column && column < descriptor.valid_columns;
end;
