// PTO-UNIT: {"id":"QUEUE","depends_on":[]}

// NDF-BEGIN: QUEUE-PUSH-001
// ndf: kind=executable status=accepted
// A push on to a full queue MUST be refused.
// NDF-END: QUEUE-PUSH-001

type Condition of enumeration { Ready, Full, Broken };
type Overflow of exception { depth: integer };

config Depth : integer{1..4} = 2;
constant CHECKED = TRUE;
var Status : Condition = Ready;
var Slots : array [[4]] of bits(8);
var Count : integer = Start();

pure func Start() => integer
begin
    return 0;
end;

func Push(value: bits(8))
begin
    if CHECKED && Count >= Depth then
        Status = Full;
        throw Overflow { depth = Count };
    elsif value == '1111 1111' || Status == Broken then
        unreachable;
    end;
    Slots[[Count]] = value;
    Count = Count + 1;
end;

readonly func Peek(place: integer) => bits(8)
begin
    return if place < 4 then Slots[[place]] else Zeros{8};
end;

func Drain() => integer
begin
    var total : integer = 0;
    for place = 0 to Count - 1 do
        case Peek(place) of
            when '0000 000x' => pass;
            when '1xxx xxxx' where Status == Full => total = total - 1;
            otherwise => total = total + UInt(Peek(place));
        end;
    end;
    while Count > 1 looplimit 4 do Count = Count - 1; end;
    repeat Count = 0; until TRUE looplimit 1;
    return total;
end;
