// PTO-UNIT: {"id":"AMX-ISPC","surface":"amx","classification":["ispc"],"depends_on":["AMX-CONFIGURATION","AMX-DOT-PRODUCTS","AMX-TILES","AMX-TRANSFERS"]}
//
// The functions of ISPC's amx.isph, under their own names.

// NDF-BEGIN: AMX-ISPC-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// Each function MUST be the one instruction that it is named for, with its arguments
// in ISPC's order: a pointer is an address, and a stride is in bytes. A call that ISPC
// would not compile for the target MUST raise #UD, as the instruction does.
// NDF-END: AMX-ISPC-001

func amx_tile_loadconfig(address: integer)
begin
    LDTILECFG(address);
end;

func amx_tile_storeconfig(address: integer)
begin
    STTILECFG(address);
end;

func amx_tile_release()
begin
    TILERELEASE();
end;

func amx_tile_zero(tile: AmxTileNumber)
begin
    TILEZERO(tile);
end;

func amx_tile_load(tile: AmxTileNumber, address: integer, stride: integer)
begin
    TILELOADD(tile, address, stride);
end;

func amx_tile_load_t1(tile: AmxTileNumber, address: integer, stride: integer)
begin
    TILELOADDT1(tile, address, stride);
end;

func amx_tile_store(tile: AmxTileNumber, address: integer, stride: integer)
begin
    TILESTORED(address, stride, tile);
end;

func amx_dpbssd(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    TDPBSSD(c, a, b);
end;

func amx_dpbsud(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    TDPBSUD(c, a, b);
end;

func amx_dpbusd(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    TDPBUSD(c, a, b);
end;

func amx_dpbuud(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    TDPBUUD(c, a, b);
end;

func amx_dpbf16ps(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    TDPBF16PS(c, a, b);
end;

func amx_dpfp16ps(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    TDPFP16PS(c, a, b);
end;
