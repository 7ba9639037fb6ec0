// Walks three levels of page tables. About a fifth of the walks end in an exception.
config Turns: integer = 1000;

type Entry of bits(64) { [0] valid, [1] writable, [18:12] table, [47:12] frame };
type PageFault of exception { level: integer{0..2}, address: bits(64) };

var Tables: array[[65536]] of Entry;

func Translate(address: bits(64), is_write: boolean) => bits(64)
begin
    var entry: Entry;
    for level = 2 downto 0 do
        entry = Tables[[UInt(entry.table :: address[12 + 9 * level +: 9])]];
        if entry.valid == '0' || (is_write && level == 0 && entry.writable == '0') then
            throw PageFault { level = level, address = address };
        end;
    end;
    return ZeroExtend{64}(entry.frame :: address[11:0]);
end;

func Next(x: bits(64)) => bits(64)
begin
    let a = x XOR LSL(x, 13);
    let b = a XOR LSR(a, 7);
    return b XOR LSL(b, 17);
end;

func main() => integer
begin
    var random: bits(64) = 88172645463325252[63:0];
    for i = 0 to 65535 do
        random = Next(random);
        Tables[[i]] = random[63:1] :: (if random[63:59] == '00000' then '0' else '1');
    end;
    var sum: bits(64);
    for turn = 1 to Turns do
        random = Next(random);
        try
            sum = sum + Translate(random, random[1:0] == '00');
        catch when fault: PageFault => sum = (sum XOR fault.address) + fault.level;
        end;
    end;
    println sum;
    return 0;
end;
