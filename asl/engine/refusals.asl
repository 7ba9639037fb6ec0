// PTO-UNIT: {"id":"ENGINE-REFUSALS","surface":"engine","classification":["refusals"],"depends_on":[]}
// PTO-STATE: {"id":"ENGINE-STATE-REFUSAL","classification":["engine","refusals"],"owner":"ENGINE-REFUSALS","members":["_EngineRefusal"],"depends_on":[]}
//
// Neither Xe nor the PPU documents any fault. What their compilers reject, or
// their documents leave undefined, the model refuses. Each operation has four steps:
//
//     EngineBegin();
//     EngineRequire(...);                  // Once for each of its rules.
//     if EngineRefused() then return ...; end;
//     ...                                  // Its effects, which cannot fail.

// NDF-BEGIN: ENGINE-REFUSAL-001
// ndf: kind=contract level=L1 layer=engine status=accepted
// [[ENGINE-STATE-REFUSAL]] MUST name the first rule that the latest operation
// broke, or else be EngineRefusal_None, as it is at first. A refused operation
// MUST change no other state, and any result that it has MUST be zero.
// NDF-END: ENGINE-REFUSAL-001

type EngineRefusal of enumeration {
    EngineRefusal_None,
    EngineRefusal_Generation,   // An operation that this generation lacks.
    EngineRefusal_Types,
    EngineRefusal_Shape,
    EngineRefusal_Alignment,
    EngineRefusal_Surface,      // A width, height or pitch outside its limits.
    EngineRefusal_Group,        // A quantisation group of an illegal size.
    EngineRefusal_Address       // An access that leaves the model's memory.
};

var _EngineRefusal: EngineRefusal = EngineRefusal_None;

func EngineBegin()
begin
    _EngineRefusal = EngineRefusal_None;
end;

readonly func EngineRefused() => boolean
begin
    return _EngineRefusal != EngineRefusal_None;
end;

func EngineRequire(rule_holds: boolean, cause: EngineRefusal)
begin
    if !rule_holds && !EngineRefused() then _EngineRefusal = cause; end;
end;
