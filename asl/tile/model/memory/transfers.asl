// PTO-UNIT: {"id":"PTO-TILE-MODEL-MEMORY-TRANSFERS","surface":"tile","classification":["model","memory","transfers"],"depends_on":["PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-DEFINEDNESS-PADDING","PTO-TILE-MODEL-LEGALITY-MATCHING","PTO-TILE-MODEL-MEMORY-TENSORS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// TLOAD and TSTORE move a tile's valid region from and to a window of a tensor.
// (top, left) is where the window starts.

// NDF-BEGIN: PTO-TILE-TLOAD-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TLOAD MUST give element (r, c) of the valid region the bits of the tensor's
// element (top + r, left + c), whatever the tile's layout and location. It MUST
// NOT change memory.
// NDF-END: PTO-TILE-TLOAD-001

func TLOAD(tile: TileIndex, tensor: TileTensor, top: integer, left: integer)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    TileClearFault();
    TileRequireWindow(tile, tensor, top, left);
    if TileFaulted() then return; end;

    TileUndefineAll(tile);
    for row = 0 to descriptor.valid_rows - 1 do
        for column = 0 to descriptor.valid_columns - 1 do
            TileDefine(tile, row, column, TileTensorRead(tensor, top + row, left + column)[63:0]);
        end;
    end;
    TilePad(tile);
end;

// NDF-BEGIN: PTO-TILE-TSTORE-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TSTORE MUST give the tensor's element (top + r, left + c) the bits of element
// (r, c) of the valid region, row by row, so that where they overlap the later
// wins. It MUST change no other bit of memory. The tile is a source, whose
// definedness is checked last.
// NDF-END: PTO-TILE-TSTORE-001

func TSTORE(tensor: TileTensor, top: integer, left: integer, tile: TileIndex)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    TileClearFault();
    TileRequireWindow(tile, tensor, top, left);
    TileRequireDefined(tile);
    if TileFaulted() then return; end;

    for row = 0 to descriptor.valid_rows - 1 do
        for column = 0 to descriptor.valid_columns - 1 do
            TileTensorWrite(tensor, top + row, left + column, TileReadBits(tile, row, column));
        end;
    end;
end;

// NDF-BEGIN: PTO-TILE-WINDOW-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Before it moves anything, a transfer MUST require, in this order:
// - that the tile is not a Predicate (TileFault_PredicateTransfer);
// - that the tile has the tensor's type, as in [[PTO-TILE-MATCHING-OPERANDS-001]];
// - that the window lies within the tensor's shape (TileFault_Window);
// - that the base is a whole number of elements from address 0 (TileFault_Alignment);
// - that every element of the window lies within memory (TileFault_Address).
// NDF-END: PTO-TILE-WINDOW-001

func TileRequireWindow(tile: TileIndex, tensor: TileTensor, top: integer, left: integer)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    let bottom = top + (descriptor.valid_rows - 1);
    let right = left + (descriptor.valid_columns - 1);
    TileRequireAllocated(tile);
    TileRequire(descriptor.data_type != TileDataType_Predicate, TileFault_PredicateTransfer, tile);
    TileRequireSameType(tile, tensor.data_type);
    TileRequire(0 <= top && bottom < tensor.rows, TileFault_Window, tile);
    TileRequire(0 <= left && right < tensor.columns, TileFault_Window, tile);
    TileRequire((8 * tensor.base) MOD TileElementWidth(tensor.data_type) == 0,
                TileFault_Alignment, tile);

    // Addresses are linear, so the lowest and the highest are at corners.
    TileRequireInMemory(tile, tensor, top, left);
    TileRequireInMemory(tile, tensor, top, right);
    TileRequireInMemory(tile, tensor, bottom, left);
    TileRequireInMemory(tile, tensor, bottom, right);
end;

func TileRequireInMemory(tile: TileIndex, tensor: TileTensor, row: integer, column: integer)
begin
    let address = TileBitAddress(tensor, row, column);
    let beyond = address + TileElementWidth(tensor.data_type);
    TileRequire(0 <= address && beyond <= 8 * TILE_MEMORY_BYTES, TileFault_Address, tile);
end;
