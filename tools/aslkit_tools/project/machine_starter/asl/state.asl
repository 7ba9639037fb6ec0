// PTO-UNIT: {"id":"TOY-STATE","depends_on":[]}

type Register of integer{0..15};

var Registers: array [[16]] of bits(16);
var PC: bits(16);
var Memory: array [[2^16]] of bits(8);

// NDF-BEGIN: TOY-RESET-001
// ndf: kind=executable status=accepted
// Reset MUST clear the program counter and every register.
// NDF-END: TOY-RESET-001

func Reset()
begin
    PC = Zeros{16};
    for index = 0 to 15 do Registers[[index]] = Zeros{16}; end;
end;

// Each effect is a call of one of these, which is how spec/machine.yaml hears of it.

func SetRegister(index: Register, value: bits(16))
begin
    Registers[[index]] = value;
end;

func Load(address: bits(16)) => bits(8)
begin
    return Memory[[UInt(address)]];
end;

func Store(address: bits(16), value: bits(8))
begin
    Memory[[UInt(address)]] = value;
end;
