// The low 13 bits of a TF32 word are rounded.

func EngineTF32Hook(word: integer) => integer
begin
    return NumConvert(word, NumFormat_FP32, NumFormat_TF32, NumIEEE()).code;
end;
