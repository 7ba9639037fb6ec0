// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-EVERY-FLOATING-TYPE-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-OPERAND-TYPES-001"],"kind":"execution","summary":"Each floating input type multiplies with another","pass_condition":"[1.5, -1] x [3, 0.5] is 4, with the type on either side","related_sources":[]}

func CheckType(data_type: TileDataType)
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, data_type, TileLayout_CUBE_M16, 1, 2);
    TileWriteReal(a, 0, 0, 1.5);
    TileWriteInteger(a, 0, 1, -1);
    TileAllocate(b, TileDataType_BF16, TileLayout_CUBE_N8, 2, 1);
    TileWriteInteger(b, 0, 0, 3);
    TileWriteReal(b, 1, 0, 0.5);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TMATMUL(d, a, b);
    assert TileText(d) == "[[4]]";

    TileAllocate(a, TileDataType_E4M3, TileLayout_CUBE_M16, 1, 2);
    TileWriteInteger(a, 0, 0, 3);
    TileWriteReal(a, 0, 1, 0.5);
    TileAllocate(b, data_type, TileLayout_CUBE_N8, 2, 1);
    TileWriteReal(b, 0, 0, 1.5);
    TileWriteInteger(b, 1, 0, -1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TMATMUL(d, a, b);
    assert TileText(d) == "[[4]]";
end;

func main() => integer
begin
    CheckType(TileDataType_FP32);
    CheckType(TileDataType_TF32);
    CheckType(TileDataType_HF32);
    CheckType(TileDataType_FP16);
    CheckType(TileDataType_BF16);
    CheckType(TileDataType_HiF8);
    CheckType(TileDataType_E4M3);
    CheckType(TileDataType_E5M2);
    CheckType(TileDataType_E3M2);
    CheckType(TileDataType_E2M3);
    CheckType(TileDataType_E2M1X2);
    CheckType(TileDataType_E1M2X2);
    return 0;
end;
