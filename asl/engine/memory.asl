// PTO-UNIT: {"id":"ENGINE-MEMORY","surface":"engine","classification":["memory"],"depends_on":[]}
// PTO-STATE: {"id":"ENGINE-STATE-MEMORY","classification":["engine","memory"],"owner":"ENGINE-MEMORY","members":["_EngineMemory"],"depends_on":[]}
//
// The memory that AMX, Xe and the PPU load from and store to.

// This bounds the model and says nothing about any hardware.
constant ENGINE_MEMORY_BYTES = 65536;

// NDF-BEGIN: ENGINE-MEMORY-001
// ndf: kind=contract level=L1 layer=engine status=accepted
// [[ENGINE-STATE-MEMORY]] MUST be ENGINE_MEMORY_BYTES bytes from address 0, all
// zero at first. A run of bytes MUST stand for the unsigned integer whose low
// byte is at the lowest address.
// NDF-END: ENGINE-MEMORY-001

var _EngineMemory: array [[ENGINE_MEMORY_BYTES]] of bits(8);

pure func EngineInMemory(address: integer, count: integer) => boolean
begin
    return 0 <= address && address + count <= ENGINE_MEMORY_BYTES;
end;

// These two are not instructions: an address outside memory is the caller's mistake.
readonly func EngineRead(address: integer, count: integer) => integer
begin
    // A word at a time, since each step costs more as the integer grows.
    var data: integer = 0;
    var word = Zeros{56};
    for offset = 0 to count - 1 do
        let place = offset MOD 7;
        word[8 * place +: 8] = _EngineMemory[[address + offset]];
        if place == 6 || offset == count - 1 then
            data = data + (UInt(word) << (8 * (offset - place)));
            word = Zeros{56};
        end;
    end;
    return data;
end;

func EngineWrite(address: integer, count: integer, data: integer)
begin
    for offset = 0 to count - 1 do
        _EngineMemory[[address + offset]] = data[8 * offset +: 8];
    end;
end;
