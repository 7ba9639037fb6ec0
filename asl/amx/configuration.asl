// PTO-UNIT: {"id":"AMX-CONFIGURATION","surface":"amx","classification":["configuration"],"depends_on":["AMX-ADDRESSES","AMX-FAULTS","AMX-FEATURES","AMX-TILES","ENGINE-MEMORY"]}
//
// The instructions that configure, release and clear tiles.

// NDF-BEGIN: AMX-CONFIG-IMAGE-001
// ndf: kind=contract level=L1 layer=amx status=accepted
// In the 64 bytes of a configuration, byte 0 MUST be the palette, byte 1 start_row,
// the 16 bits at byte 16 + 2t the colsb of tile t, and byte 48 + t its rows. The
// other bytes are reserved.
// NDF-END: AMX-CONFIG-IMAGE-001

constant AMX_CONFIG_BYTES = 64;

type AmxConfigImage of bits(8 * AMX_CONFIG_BYTES);

pure func AmxParseConfig(image: AmxConfigImage) => AmxConfig
begin
    var parsed: AmxConfig;
    parsed.palette = UInt(image[7:0]);
    parsed.start_row = UInt(image[15:8]);
    for tile = 0 to AMX_TILES - 1 do
        parsed.shapes[[tile]].colsb = UInt(image[8 * (16 + 2 * tile) +: 16]);
        parsed.shapes[[tile]].rows = UInt(image[8 * (48 + tile) +: 8]);
    end;
    return parsed;
end;

pure func AmxImageOf(settings: AmxConfig) => AmxConfigImage
begin
    var image: AmxConfigImage;
    image[7:0] = settings.palette[7:0];
    image[15:8] = settings.start_row[7:0];
    for tile = 0 to AMX_TILES - 1 do
        image[8 * (16 + 2 * tile) +: 16] = settings.shapes[[tile]].colsb[15:0];
        image[8 * (48 + tile) +: 8] = settings.shapes[[tile]].rows[7:0];
    end;
    return image;
end;

// NDF-BEGIN: AMX-LDTILECFG-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// With palette 0, LDTILECFG MUST ignore the other bytes and enter INIT. It MUST
// raise #GP for a palette above 1; and in palette 1 for a reserved byte that is not
// zero, a colsb above 64, rows above 16, or a tile with only one of the two zero.
// Otherwise it MUST take the configuration, with any start_row, and zero every tile.
// NDF-END: AMX-LDTILECFG-001

func LDTILECFG(address: integer)
begin
    AmxBegin(AmxFeature_Tile);
    - = AmxReach(address, AMX_CONFIG_BYTES);
    if AmxFaulted() then return; end;

    let image = EngineRead(AmxLinear(address), AMX_CONFIG_BYTES)[0 +: 8 * AMX_CONFIG_BYTES];
    let parsed = AmxParseConfig(image);
    AmxRequire(parsed.palette == 0 || AmxIsPaletteOne(image), AmxFault_GP);
    if AmxFaulted() then return; end;

    AmxEnterInit();
    if parsed.palette == 1 then _AmxConfig = parsed; end;
end;

pure func AmxIsPaletteOne(image: AmxConfigImage) => boolean
begin
    let parsed = AmxParseConfig(image);
    for tile = 0 to AMX_TILES - 1 do
        let (rows, colsb) = (parsed.shapes[[tile]].rows, parsed.shapes[[tile]].colsb);
        if rows > AMX_ROWS || colsb > AMX_ROW_BYTES || (rows == 0) != (colsb == 0) then
            return FALSE;
        end;
    end;
    // Only the reserved bytes are lost in parsing.
    return parsed.palette == 1 && AmxImageOf(parsed) == image;
end;

// NDF-BEGIN: AMX-STTILECFG-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// STTILECFG MUST write the configuration with the current start_row and with its
// reserved bytes zero, and so 64 zero bytes in INIT.
// NDF-END: AMX-STTILECFG-001

func STTILECFG(address: integer)
begin
    AmxBegin(AmxFeature_Tile);
    - = AmxReach(address, AMX_CONFIG_BYTES);
    if AmxFaulted() then return; end;

    EngineWrite(AmxLinear(address), AMX_CONFIG_BYTES, UInt(AmxImageOf(_AmxConfig)));
end;

// NDF-BEGIN: AMX-TILERELEASE-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// TILERELEASE MUST enter INIT, even from INIT.
// NDF-END: AMX-TILERELEASE-001

func TILERELEASE()
begin
    AmxBegin(AmxFeature_Tile);
    if !AmxFaulted() then AmxEnterInit(); end;
end;

// NDF-BEGIN: AMX-TILEZERO-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// TILEZERO MUST raise #UD if its tile is not valid. Otherwise, whatever colsb and
// start_row are, it MUST clear all 1,024 bytes of the tile, and start_row.
// NDF-END: AMX-TILEZERO-001

func TILEZERO(tile: AmxTileNumber)
begin
    AmxBeginWithData(AmxFeature_Tile, AmxIsValid(tile));
    if AmxFaulted() then return; end;

    AmxClearRows(tile, 0);
    _AmxConfig.start_row = 0;
end;
