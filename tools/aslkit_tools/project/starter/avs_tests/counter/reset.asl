// PTO-TEST: {"id":"AVS-COUNTER-RESET-001","source":"asl/counter/state.asl","requirements":["COUNTER-RESET-001"],"kind":"state-transition","summary":"A reset clears the counter","pass_condition":"a counter that held 165 reads 0"}
// A test passes when it runs with the model and its `main` returns 0.

func main() => integer
begin
    Counter = '10100101';
    Reset();
    assert UInt(Counter) == 0;
    return 0;
end;
