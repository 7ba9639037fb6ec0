// The parts of K are added in descending order.

func EngineSplitSumHook(parts: integer, count: integer, format: NumFormat) => integer
begin
    var sum = NumLane(parts, count - 1, format);
    for index = count - 2 downto 0 do
        sum = NumAdd(sum, NumLane(parts, index, format), format, NumIEEE()).code;
    end;
    return sum;
end;
