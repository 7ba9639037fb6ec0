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
    var data: integer = 0;
    for offset = count - 1 downto 0 do
        data = (data << 8) + UInt(_EngineMemory[[address + offset]]);
    end;
    return data;
end;

func EngineWrite(address: integer, count: integer, data: integer)
begin
    for offset = 0 to count - 1 do
        _EngineMemory[[address + offset]] = data[8 * offset +: 8];
    end;
end;
