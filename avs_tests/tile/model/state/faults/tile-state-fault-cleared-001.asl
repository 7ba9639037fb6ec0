// PTO-TEST: {"id":"PTO-AVS-TILE-FAULT-CLEARED-001","source":"asl/tile/model/state/faults.asl","requirements":["PTO-TILE-FAULT-RECORD-001"],"kind":"state-transition","summary":"Every operation clears the fault of the one before","pass_condition":"after a fault, each legal operation leaves TileFault_None and tile 0","related_sources":["asl/tile/model/execution/cube.asl"]}

func CauseFault()
begin
    TileRelease(63);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == 63;
end;

func CheckNoFault()
begin
    assert _TileFault.cause == TileFault_None;
    assert _TileFault.tile == 0;
end;

func main() => integer
begin
    let (a, b, c, bias, d) = (1, 2, 3, 4, 5);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 2);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 2, 2);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);
    TileFill(c, 10);
    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 2);
    TileFill(bias, 100);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);

    CauseFault(); TMATMUL(d, a, b);                  CheckNoFault();
    CauseFault(); TMATMUL_BIAS(d, a, b, bias);       CheckNoFault();
    CauseFault(); TMATMUL_ACC(d, c, a, b);           CheckNoFault();
    CauseFault(); TGEMV(d, a, b);                    CheckNoFault();
    CauseFault(); TGEMV_BIAS(d, a, b, bias);         CheckNoFault();
    CauseFault(); TGEMV_ACC(d, c, a, b);             CheckNoFault();
    CauseFault(); TileWriteInteger(d, 0, 0, 1);      CheckNoFault();
    CauseFault(); TileUndefine(d, 0, 0);             CheckNoFault();
    CauseFault(); TileFill(d, 1);                    CheckNoFault();
    CauseFault(); TileSetValidRegion(d, 1, 1);       CheckNoFault();
    CauseFault(); TileRelease(d);                    CheckNoFault();

    CauseFault();
    TileAllocate(d, TileDataType_S8, TileLayout_RowMajor, 1, 1);
    CheckNoFault();
    return 0;
end;
