// PTO-UNIT: {"id":"AMX-FAULTS","surface":"amx","classification":["faults"],"depends_on":["AMX-FEATURES"]}
// PTO-STATE: {"id":"AMX-STATE-FAULT","classification":["amx","faults"],"owner":"AMX-FAULTS","members":["_AmxFault"],"depends_on":[]}
//
// How an instruction ends if it does not complete.

// NDF-BEGIN: AMX-FAULT-RECORD-001
// ndf: kind=contract level=L1 layer=amx status=accepted
// [[AMX-STATE-FAULT]] MUST be the first fault of the latest instruction, or else
// AmxFault_None, as it is at first. A fault MUST change no other state, except as
// [[AMX-RESTART-001]] says.
// NDF-END: AMX-FAULT-RECORD-001

type AmxFault of enumeration {
    AmxFault_None,
    AmxFault_UD,                // Invalid opcode.
    AmxFault_NM,                // Device not available.
    AmxFault_GP,                // General protection.
    AmxFault_PF,                // Page fault.
    AmxFault_Interrupt,
    AmxFault_NotModelled        // An encoding about which the model says nothing.
};

var _AmxFault: AmxFault = AmxFault_None;

readonly func AmxFaulted() => boolean
begin
    return _AmxFault != AmxFault_None;
end;

func AmxRequire(rule_holds: boolean, fault: AmxFault)
begin
    if !rule_holds && !AmxFaulted() then _AmxFault = fault; end;
end;

// NDF-BEGIN: AMX-AVAILABILITY-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// Every instruction MUST first raise #UD if the target lacks its feature, outside
// 64-bit mode, if CR4.OSXSAVE is clear, or unless XCR0[18:17] is 11.
// NDF-END: AMX-AVAILABILITY-001

func AmxBegin(feature: AmxFeature)
begin
    _AmxFault = AmxFault_None;
    AmxRequire(AmxHas(feature) && AmxIsEnabled(), AmxFault_UD);
end;

// NDF-BEGIN: AMX-XFD-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// While XFD is armed, the loads, the store, TILEZERO and the dot products MUST
// raise #NM. No source says whether that comes before a #UD that their operands
// cause: AmxDeviceFirstHook decides, and by default it MUST.
// NDF-END: AMX-XFD-001

// Begins an instruction that uses tile data.
func AmxBeginWithData(feature: AmxFeature, operands_legal: boolean)
begin
    AmxBegin(feature);
    if AmxDeviceFirstHook() then AmxRequire(!_AmxSystem.xfd, AmxFault_NM); end;
    AmxRequire(operands_legal, AmxFault_UD);
    AmxRequire(!_AmxSystem.xfd, AmxFault_NM);
end;

impdef func AmxDeviceFirstHook() => boolean
begin
    return TRUE;
end;
