// PTO-TEST: {"id":"PTO-AVS-TILE-OPERATIONS-CLEAR-FAULT-001","source":"asl/tile/model/state/faults.asl","requirements":["PTO-TILE-FAULT-RECORD-001"],"kind":"state-transition","summary":"Moves and element-wise operations clear the fault before them","pass_condition":"each legal one leaves TileFault_None","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 1, 1);
    TileFill(x, 2);
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 1, 1);
    let tensor = TileDenseTensor(TileDataType_FP32, 0, 1, 1);

    TileRelease(63); TADD(d, x, x);              assert !TileFaulted();
    TileRelease(63); TMUL(d, x, x);              assert !TileFaulted();
    TileRelease(63); TEXP(d, x);                 assert !TileFaulted();
    TileRelease(63); TCVT(d, x);                 assert !TileFaulted();
    TileRelease(63); TMOV(d, x);                 assert !TileFaulted();
    TileRelease(63); TLOAD(d, tensor, 0, 0);     assert !TileFaulted();
    TileRelease(63); TSTORE(tensor, 0, 0, x);    assert !TileFaulted();
    TileRelease(63); TileWriteBits(x, 0, 0, 1);  assert !TileFaulted();
    return 0;
end;
