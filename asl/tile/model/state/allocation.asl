// PTO-UNIT: {"id":"PTO-TILE-MODEL-STATE-ALLOCATION","surface":"tile","classification":["model","state","allocation"],"depends_on":["PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// The life of a tile: allocating it, choosing the part in use, releasing it.

// NDF-BEGIN: PTO-TILE-ALLOCATE-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TileAllocate MUST replace a tile with a Local one that has no element defined.
// Its valid region MUST be the rows and columns asked for, and its shape MUST be
// that region rounded up to whole blocks of the layout.
// NDF-END: PTO-TILE-ALLOCATE-001

// NDF-BEGIN: PTO-TILE-ALLOCATE-LIMITS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// TileAllocate MUST require, in this order:
// - at least one row and one column (TileFault_EmptyShape);
// - in a cube layout, elements of at most 32 bits (TileFault_CubeWidth);
// - at most 16 rows in CUBE_M16 (TileFault_CubeRows);
// - a rounded shape of at most TILE_CAPACITY elements (TileFault_Capacity).
// NDF-END: PTO-TILE-ALLOCATE-LIMITS-001

func TileAllocate(tile: TileIndex, data_type: TileDataType, layout: TileLayout,
                  rows: integer, columns: integer)
begin
    TileClearFault();
    TileRequire(rows >= 1 && columns >= 1, TileFault_EmptyShape, tile);
    if TileIsCubeLayout(layout) then
        TileRequire(TileElementWidth(data_type) <= 32, TileFault_CubeWidth, tile);
    end;
    // The remaining rules are about blocks, which only exist if those two hold.
    if TileFaulted() then return; end;

    let (block_rows, block_columns) = TileBlockShape(layout, data_type);
    let descriptor = TileDescriptor {
        data_type = data_type,
        layout = layout,
        rows = AlignUpSize(rows, block_rows),
        columns = AlignUpSize(columns, block_columns),
        valid_rows = rows,
        valid_columns = columns
    };
    if layout == TileLayout_CUBE_M16 then
        TileRequire(rows <= block_rows, TileFault_CubeRows, tile);
    end;
    TileRequire(descriptor.rows * descriptor.columns <= TILE_CAPACITY, TileFault_Capacity, tile);
    if TileFaulted() then return; end;

    _Tiles[[tile]] = TileUnallocatedState();
    _Tiles[[tile]].allocated = TRUE;
    _Tiles[[tile]].descriptor = descriptor;
end;

// NDF-BEGIN: PTO-TILE-ALLOCATE-SHARED-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TileAllocateShared MUST act as TileAllocate does for RowMajor, but make the
// tile Shared.
// NDF-END: PTO-TILE-ALLOCATE-SHARED-001

func TileAllocateShared(tile: TileIndex, data_type: TileDataType, rows: integer, columns: integer)
begin
    TileAllocate(tile, data_type, TileLayout_RowMajor, rows, columns);
    if TileFaulted() then return; end;

    _Tiles[[tile]].shared = TRUE;
end;

// NDF-BEGIN: PTO-TILE-VALID-REGION-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TileSetValidRegion MUST change a tile's valid region and nothing else: every
// element keeps its place, its value and its definedness. The region MUST be
// at least 1 x 1 and lie within the shape (TileFault_ValidRegion).
// NDF-END: PTO-TILE-VALID-REGION-001

func TileSetValidRegion(tile: TileIndex, rows: integer, columns: integer)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    TileClearFault();
    TileRequireAllocated(tile);
    TileRequire(1 <= rows && rows <= descriptor.rows, TileFault_ValidRegion, tile);
    TileRequire(1 <= columns && columns <= descriptor.columns, TileFault_ValidRegion, tile);
    if TileFaulted() then return; end;

    _Tiles[[tile]].descriptor.valid_rows = rows;
    _Tiles[[tile]].descriptor.valid_columns = columns;
end;

// NDF-BEGIN: PTO-TILE-RELEASE-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TileRelease MUST return a tile to its state in [[PTO-TILE-REGISTERS-001]].
// NDF-END: PTO-TILE-RELEASE-001

func TileRelease(tile: TileIndex)
begin
    TileClearFault();
    TileRequireAllocated(tile);
    if TileFaulted() then return; end;

    _Tiles[[tile]] = TileUnallocatedState();
end;

// NDF-BEGIN: PTO-TILE-ALLOCATED-OPERANDS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Every tile that an operation other than an allocation names MUST be allocated
// (TileFault_Unallocated). This MUST be the first rule checked of that tile.
// NDF-END: PTO-TILE-ALLOCATED-OPERANDS-001

func TileRequireAllocated(tile: TileIndex)
begin
    TileRequire(_Tiles[[tile]].allocated, TileFault_Unallocated, tile);
end;

// NDF-BEGIN: PTO-TILE-LOCATION-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Where a clause says that an operand is Local, or Shared, the tile MUST be so
// (TileFault_Location). This MUST be checked straight after its allocation.
// NDF-END: PTO-TILE-LOCATION-001

func TileRequireLocal(tile: TileIndex)
begin
    TileRequireAllocated(tile);
    TileRequire(!_Tiles[[tile]].shared, TileFault_Location, tile);
end;

func TileRequireShared(tile: TileIndex)
begin
    TileRequireAllocated(tile);
    TileRequire(_Tiles[[tile]].shared, TileFault_Location, tile);
end;
