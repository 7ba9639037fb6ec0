// PTO-TEST: {"id":"PTO-AVS-TILE-WINDOW-IN-TENSOR-001","source":"asl/tile/model/memory/transfers.asl","requirements":["PTO-TILE-WINDOW-001"],"kind":"boundary","summary":"A window lies within its tensor","pass_condition":"a 2 x 3 window fits a 4 x 6 tensor from (0, 0) to (2, 3)","related_sources":[]}

func Check(tensor: TileTensor, top: integer, left: integer, cause: TileFaultCause)
begin
    let d = 7;
    TLOAD(d, tensor, top, left);
    assert _TileFault.cause == cause;
    assert cause == TileFault_None || _TileFault.tile == d;
end;

func main() => integer
begin
    let d = 7;
    TileAllocate(d, TileDataType_U8, TileLayout_RowMajor, 2, 3);
    let tensor = TileDenseTensor(TileDataType_U8, 64, 4, 6);
    Check(tensor, 0, 0, TileFault_None);
    Check(tensor, 2, 3, TileFault_None);
    Check(tensor, 3, 3, TileFault_Window);
    Check(tensor, 2, 4, TileFault_Window);
    Check(tensor, -1, 0, TileFault_Window);
    Check(tensor, 0, -1, TileFault_Window);
    return 0;
end;
