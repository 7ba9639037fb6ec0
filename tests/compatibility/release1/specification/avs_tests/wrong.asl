// PTO-TEST: {"id":"AVS-WRONG","source":"asl/queue.asl","requirements":[],"kind":"fault"}
// It fails, so that the stored results hold a failure.
func main() => integer
begin
    Status = Broken;
    Push(Zeros{8});
    return 0;
end;
