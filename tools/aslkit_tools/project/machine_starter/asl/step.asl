// PTO-UNIT: {"id":"TOY-STEP","depends_on":["TOY-STATE"],"catalog_records":[{"form_id":"li","mnemonic":"LI","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xf000","match":"0x1000"}],"fields":[{"name":"ra","width":4,"pieces":[{"instruction_lsb":8,"value_lsb":0,"width":4}]},{"name":"imm","width":8,"signedness":"signed","pieces":[{"instruction_lsb":0,"value_lsb":0,"width":8}]}]},{"form_id":"add","mnemonic":"ADD","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xf00f","match":"0x2000"}],"fields":[{"name":"ra","width":4,"pieces":[{"instruction_lsb":8,"value_lsb":0,"width":4}]},{"name":"rb","width":4,"pieces":[{"instruction_lsb":4,"value_lsb":0,"width":4}]}]},{"form_id":"lb","mnemonic":"LB","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xf00f","match":"0x3000"}],"fields":[{"name":"ra","width":4,"pieces":[{"instruction_lsb":8,"value_lsb":0,"width":4}]},{"name":"rb","width":4,"pieces":[{"instruction_lsb":4,"value_lsb":0,"width":4}]}]},{"form_id":"sb","mnemonic":"SB","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xf00f","match":"0x4000"}],"fields":[{"name":"ra","width":4,"pieces":[{"instruction_lsb":8,"value_lsb":0,"width":4}]},{"name":"rb","width":4,"pieces":[{"instruction_lsb":4,"value_lsb":0,"width":4}]}]},{"form_id":"bne","mnemonic":"BNE","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xf000","match":"0x5000"}],"fields":[{"name":"ra","width":4,"pieces":[{"instruction_lsb":8,"value_lsb":0,"width":4}]},{"name":"rb","width":4,"pieces":[{"instruction_lsb":4,"value_lsb":0,"width":4}]},{"name":"offset","width":4,"signedness":"signed","pieces":[{"instruction_lsb":0,"value_lsb":0,"width":4}]}]},{"form_id":"halt","mnemonic":"HALT","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xf0ff","match":"0x6000"}],"fields":[{"name":"ra","width":4,"pieces":[{"instruction_lsb":8,"value_lsb":0,"width":4}]}]}]}

var Instruction: bits(16) { [15:12] opcode, [11:8] ra, [7:4] rb, [7:0] imm, [3:0] offset };

// NDF-BEGIN: TOY-STEP-001
// ndf: kind=executable status=accepted
// A step MUST fetch two bytes at the program counter, the lower first, and execute them.
// A branch's offset MUST count instructions from the branch itself.
// NDF-END: TOY-STEP-001

func Step()
begin
    let address = PC;
    Instruction = Memory[[UInt(address + 1)]] :: Memory[[UInt(address)]];
    PC = address + 2;
    let target = UInt(Instruction.ra);
    let a = Registers[[target]];
    let b = Registers[[UInt(Instruction.rb)]];
    case Instruction of
        when '0001 xxxx xxxx xxxx' => SetRegister(target, SignExtend{16}(Instruction.imm));
        when '0010 xxxx xxxx 0000' => SetRegister(target, a + b);
        when '0011 xxxx xxxx 0000' => SetRegister(target, ZeroExtend{16}(Load(b)));
        when '0100 xxxx xxxx 0000' => Store(b, a[7:0]);
        when '0101 xxxx xxxx xxxx' =>
            if a != b then PC = address + 2 * SInt(Instruction.offset); end;
        when '0110 xxxx 0000 0000' => Halt(a);
        otherwise => Illegal();
    end;
end;

// What these do is the platform's affair.

impdef func Halt(code: bits(16))
begin
    pass;
end;

impdef func Illegal()
begin
    pass;
end;
