// PTO-UNIT: {"id":"AMX-ADDRESSES","surface":"amx","classification":["addresses"],"depends_on":["AMX-FAULTS","ENGINE-MEMORY"]}
// PTO-STATE: {"id":"AMX-STATE-PAGES","classification":["amx","addresses"],"owner":"AMX-ADDRESSES","members":["_AmxAbsentPages"],"depends_on":[]}
//
// Linear addresses, and the faults that they cause.

constant AMX_PAGE_BYTES = 4096;

// Bit p is set while page p of [[ENGINE-STATE-MEMORY]] is not present.
var _AmxAbsentPages: bits(ENGINE_MEMORY_BYTES DIV AMX_PAGE_BYTES);

// NDF-BEGIN: AMX-ADDRESSES-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// Addresses MUST wrap modulo 2^64, and need no alignment. The first byte of an
// access that cannot be reached MUST raise #GP if its address is not canonical for
// 48 bits, and else #PF. A byte cannot be reached if it lies outside
// [[ENGINE-STATE-MEMORY]] or on one of [[AMX-STATE-PAGES]].
// NDF-END: AMX-ADDRESSES-001

pure func AmxLinear(address: integer) => integer
begin
    return UInt(address[63:0]);
end;

// How many of these bytes come before the first that faults.
func AmxReach(address: integer, count: integer) => integer
begin
    for offset = 0 to count - 1 do
        let place = AmxLinear(address + offset);
        if !EngineInMemory(place, 1) || _AmxAbsentPages[place DIVRM AMX_PAGE_BYTES] == '1' then
            AmxRequire(IsZero(place[63:47]) || IsOnes(place[63:47]), AmxFault_GP);
            AmxRequire(FALSE, AmxFault_PF);
            return offset;
        end;
    end;
    return count;
end;
