// PTO-TEST: {"id":"PTO-AVS-TILE-WINDOW-RULE-ORDER-001","source":"asl/tile/model/memory/transfers.asl","requirements":["PTO-TILE-WINDOW-001"],"kind":"ordering","summary":"A transfer checks allocation, type, window, alignment and address in turn","pass_condition":"mending each fault reveals the next","related_sources":[]}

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
    var tensor = TileDenseTensor(TileDataType_FP32, -2, 1, 1);
    Check(tensor, 1, 0, TileFault_Unallocated);
    TileAllocate(d, TileDataType_S32, TileLayout_RowMajor, 1, 1);
    Check(tensor, 1, 0, TileFault_TypeMismatch);
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 1, 1);
    Check(tensor, 1, 0, TileFault_Window);
    Check(tensor, 0, 0, TileFault_Alignment);
    tensor.base = -4;
    Check(tensor, 0, 0, TileFault_Address);
    tensor.base = 4;
    Check(tensor, 0, 0, TileFault_None);
    return 0;
end;
