// PTO-UNIT: {"id":"AMX-TRANSFERS","surface":"amx","classification":["transfers"],"depends_on":["AMX-ADDRESSES","AMX-FAULTS","AMX-FEATURES","AMX-TILES","ENGINE-MEMORY"]}
// PTO-STATE: {"id":"AMX-STATE-INTERRUPT","classification":["amx","transfers"],"owner":"AMX-TRANSFERS","members":["_AmxInterruptRow"],"depends_on":[]}
//
// Loading and storing a tile, row by row. Row r is at base + r * stride.

// NDF-BEGIN: AMX-TRANSFER-OPERANDS-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// A load or store MUST raise #UD if its tile is not valid, if its colsb is not a
// multiple of 4, or if start_row is not below its rows.
// NDF-END: AMX-TRANSFER-OPERANDS-001

func AmxBeginTransfer(tile: AmxTileNumber)
begin
    let rows_remain = _AmxConfig.start_row < AmxShapeOf(tile).rows;
    AmxBeginWithData(AmxFeature_Tile, AmxHoldsDwords(tile) && rows_remain);
end;

// NDF-BEGIN: AMX-TILELOADD-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// TILELOADD MUST clear the rows from start_row to 15, and keep those before. It MUST
// then read colsb bytes into each row from start_row to rows - 1, in ascending order.
// The stride may be zero or negative. TILELOADDT1 MUST do the same.
// NDF-END: AMX-TILELOADD-001

func TILELOADD(tile: AmxTileNumber, base: integer, stride: integer)
begin
    AmxBeginTransfer(tile);
    if AmxFaulted() then return; end;

    AmxClearRows(tile, _AmxConfig.start_row);
    for row = _AmxConfig.start_row to AmxShapeOf(tile).rows - 1 do
        let address = AmxLinear(base + row * stride);
        let count = AmxBeginRow(row, address, AmxShapeOf(tile).colsb);
        _AmxTiles[[tile]][[row]] = EngineRead(address, count)[0 +: 8 * AMX_ROW_BYTES];
        if AmxFaulted() then return; end;
    end;
    _AmxConfig.start_row = 0;
end;

// Its hint is for the caches, which are not modelled.
func TILELOADDT1(tile: AmxTileNumber, base: integer, stride: integer)
begin
    TILELOADD(tile, base, stride);
end;

// NDF-BEGIN: AMX-TILESTORED-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// TILESTORED MUST write colsb bytes of each row from start_row to rows - 1, in
// ascending order, so that where rows overlap the later wins.
// NDF-END: AMX-TILESTORED-001

func TILESTORED(base: integer, stride: integer, tile: AmxTileNumber)
begin
    AmxBeginTransfer(tile);
    if AmxFaulted() then return; end;

    for row = _AmxConfig.start_row to AmxShapeOf(tile).rows - 1 do
        let address = AmxLinear(base + row * stride);
        let count = AmxBeginRow(row, address, AmxShapeOf(tile).colsb);
        EngineWrite(address, count, UInt(_AmxTiles[[tile]][[row]]));
        if AmxFaulted() then return; end;
    end;
    _AmxConfig.start_row = 0;
end;

// NDF-BEGIN: AMX-RESTART-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// A memory fault or an interrupt at row r MUST leave the earlier rows done and
// start_row equal to r, so that the same instruction resumes there. Completion MUST
// clear start_row. An interrupt MUST arrive once, before the row that
// [[AMX-STATE-INTERRUPT]] names. No source says whether the bytes of row r before
// a fault are moved: AmxPartialRowHook decides, and by default they MUST NOT be.
// NDF-END: AMX-RESTART-001

constant AMX_NO_INTERRUPT = -1;

var _AmxInterruptRow: integer = AMX_NO_INTERRUPT;

// How many bytes of the row to move.
func AmxBeginRow(row: integer, address: integer, colsb: integer) => integer
begin
    _AmxConfig.start_row = row;
    if row == _AmxInterruptRow then
        _AmxInterruptRow = AMX_NO_INTERRUPT;
        _AmxFault = AmxFault_Interrupt;
        return 0;
    end;
    let reached = AmxReach(address, colsb);
    return if !AmxFaulted() || AmxPartialRowHook() then reached else 0;
end;

impdef func AmxPartialRowHook() => boolean
begin
    return FALSE;
end;
