// PTO-TEST: {"id":"AVS-PUSH","source":"asl/queue.asl","requirements":["QUEUE-PUSH-001"],"kind":"boundary"}
func main() => integer
begin
    try
        for value = 1 to 3 do Push(value[7:0]); end;
    catch
        when error: Overflow => assert error.depth == 2;
    end;
    let total = Drain();
    assert total == 2;
    assert Peek(3) == Zeros{8};
    return 0;
end;
