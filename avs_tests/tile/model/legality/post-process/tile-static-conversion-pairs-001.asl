// PTO-TEST: {"id":"PTO-AVS-TILE-CONVERSION-PAIRS-001","source":"asl/tile/model/legality/post-process.asl","requirements":["PTO-CUBE-CONVERSION-TYPES-001"],"kind":"static-invariant","summary":"Each conversion has its own pairs of types","pass_condition":"U32 sums have none","related_sources":[]}

func Listed(conversion: TileConversion, sum_type: TileDataType, output_type: TileDataType,
            name: string) => string
begin
    return if TileCanConvertSums(conversion, sum_type, output_type) then name ++ " " else "";
end;

func CheckOutputs(conversion: TileConversion, sum_type: TileDataType, expected: string)
begin
    let outputs = Listed(conversion, sum_type, TileDataType_FP32, "FP32")
               ++ Listed(conversion, sum_type, TileDataType_FP16, "FP16")
               ++ Listed(conversion, sum_type, TileDataType_BF16, "BF16")
               ++ Listed(conversion, sum_type, TileDataType_HiF8, "HiF8")
               ++ Listed(conversion, sum_type, TileDataType_E4M3, "E4M3")
               ++ Listed(conversion, sum_type, TileDataType_E5M2, "E5M2")
               ++ Listed(conversion, sum_type, TileDataType_S4X2, "S4X2")
               ++ Listed(conversion, sum_type, TileDataType_S8, "S8")
               ++ Listed(conversion, sum_type, TileDataType_S16, "S16")
               ++ Listed(conversion, sum_type, TileDataType_S32, "S32")
               ++ Listed(conversion, sum_type, TileDataType_U8, "U8")
               ++ Listed(conversion, sum_type, TileDataType_U32, "U32");
    assert outputs == (if expected == "" then "" else expected ++ " ");
end;

func main() => integer
begin
    CheckOutputs(TileConversion_None, TileDataType_FP32, "FP32");
    CheckOutputs(TileConversion_None, TileDataType_U32, "U32");
    CheckOutputs(TileConversion_Cast, TileDataType_FP32, "FP16 BF16");
    CheckOutputs(TileConversion_Cast, TileDataType_S32, "");
    CheckOutputs(TileConversion_Scale, TileDataType_FP32, "FP32 FP16 BF16 HiF8 E4M3 S8");
    CheckOutputs(TileConversion_Scale, TileDataType_S32, "FP16 BF16 S4X2 S8 S16");
    CheckOutputs(TileConversion_Scale, TileDataType_U32, "");
    CheckOutputs(TileConversion_Shift, TileDataType_S32, "S16");
    CheckOutputs(TileConversion_Shift, TileDataType_FP32, "");
    return 0;
end;
