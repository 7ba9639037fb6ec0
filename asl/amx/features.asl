// PTO-UNIT: {"id":"AMX-FEATURES","surface":"amx","classification":["features"],"depends_on":[]}
// PTO-STATE: {"id":"AMX-STATE-SYSTEM","classification":["amx","features"],"owner":"AMX-FEATURES","members":["_AmxTarget","_AmxSystem"],"depends_on":[]}
//
// Intel AMX: which processor has which instruction, and what enables them.
//
// This is an independent model, written from public facts. It has no authority
// over Intel's manuals. Start with dot-products.asl.

// The targets of the ISPC compiler: avx512spr, avx512gnr and avx10.2dmr.
type AmxTarget of enumeration { AmxTarget_SPR, AmxTarget_GNR, AmxTarget_DMR };

type AmxFeature of enumeration {
    AmxFeature_Tile, AmxFeature_INT8, AmxFeature_BF16, AmxFeature_FP16
};

type AmxSystem of record {
    long_mode: boolean,         // The processor is in 64-bit mode.
    osxsave: boolean,           // CR4.OSXSAVE
    xcr0: bits(2),              // XCR0[18:17]
    xfd: boolean                // IA32_XFD[18]
};

// NDF-BEGIN: AMX-FEATURES-001
// ndf: kind=contract level=L1 layer=amx status=accepted
// Every target MUST have amx-tile, amx-int8 and amx-bf16, and all but avx512spr
// amx-fp16. [[AMX-STATE-SYSTEM]] MUST start as avx10.2dmr with AMX enabled: in
// 64-bit mode, with CR4.OSXSAVE and both bits of XCR0 set, and XFD not armed.
// NDF-END: AMX-FEATURES-001

var _AmxTarget: AmxTarget = AmxTarget_DMR;

var _AmxSystem = AmxSystem { long_mode = TRUE, osxsave = TRUE, xcr0 = '11', xfd = FALSE };

readonly func AmxHas(feature: AmxFeature) => boolean
begin
    return feature != AmxFeature_FP16 || _AmxTarget != AmxTarget_SPR;
end;

readonly func AmxIsEnabled() => boolean
begin
    return _AmxSystem.long_mode && _AmxSystem.osxsave && _AmxSystem.xcr0 == '11';
end;
