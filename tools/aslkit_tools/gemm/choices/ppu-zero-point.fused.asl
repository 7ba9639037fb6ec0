// Dequantising is fused.

func PpuDequantizeHook(q: NumValue, scale: NumValue, zero: NumValue, format: NumFormat) => NumValue
begin
    return NumSum(NumProduct(q, scale), zero, NumRounding_TiesToEven);
end;
