// A small processor that decodes by mask, and runs a program of pseudo-random instructions.
config Turns: integer = 1000;

var Registers: array[[16]] of bits(32);
var Memory: array[[4096]] of bits(32);
var Code: array[[256]] of bits(32);
var PC: bits(8);

func Execute(word: bits(32))
begin
    let d = UInt(word[11:8]);
    let a = Registers[[UInt(word[15:12])]];
    let b = Registers[[UInt(word[19:16])]];
    let immediate = SignExtend{32}(word[31:20]);
    PC = PC + 1;
    case word[7:0] of
        when 'xxxxx000' => Registers[[d]] = a + b;
        when 'xxxx0001' => Registers[[d]] = a - b;
        when 'xxxx1001' => Registers[[d]] = a XOR immediate;
        when 'xxx00010' => Registers[[d]] = LSL(a, UInt(b[4:0]));
        when 'xxx01010' => Registers[[d]] = ASR(a, UInt(b[4:0]));
        when 'xxx1x010' => Registers[[d]] = ROR(a, 7) + immediate;
        when 'xxxxx011' => Registers[[d]] = Memory[[UInt((a + immediate)[11:0])]];
        when 'xxxxx100' => Memory[[UInt((a + immediate)[11:0])]] = b;
        when 'xxxxx101' => Registers[[d]] = (UInt(a) * UInt(b))[47:16] + 1;
        when 'xxxxx110' => if SInt(a) < SInt(b) then PC = PC + ZeroExtend{8}(word[21:20]); end;
        otherwise => Registers[[d]] = a + immediate;
    end;
end;

func main() => integer
begin
    var seed: bits(32) = 1[31:0];
    for i = 0 to 255 do
        seed = (UInt(seed) * 1664525 + 1013904223)[31:0];
        Code[[i]] = ROR(seed, 13);
    end;
    for turn = 1 to Turns do Execute(Code[[UInt(PC)]]); end;
    println Registers[[1]] XOR Registers[[2]] XOR Registers[[3]];
    return 0;
end;
