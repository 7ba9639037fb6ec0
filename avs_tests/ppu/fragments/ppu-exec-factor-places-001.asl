// PTO-TEST: {"id":"AVS-PPU-FACTOR-PLACES-001","source":"asl/ppu/fragments.asl","requirements":["PPU-FACTOR-FRAGMENTS-001"],"kind":"execution","summary":"Where the registers of A and B lie","pass_condition":"lane 22 has lines 5 and 13, and only A on 1.5 orders its registers the other way","related_sources":[]}

readonly func At(side: PpuSide, format: NumFormat, register: integer, line: integer,
                 k: integer) => boolean
begin
    let (found_line, found_k) = PpuFactorPlace(side, format, 22, register);
    return found_line == line && found_k == k;
end;

func main() => integer
begin
    let (a, b, fp16) = (PpuSide_A, PpuSide_B, NumFormat_FP16);

    assert At(b, fp16, 0, 5, 4) && At(b, fp16, 1, 5, 12) && At(b, fp16, 2, 13, 4);
    assert At(a, fp16, 0, 5, 4) && At(a, fp16, 1, 13, 4) && At(a, fp16, 2, 5, 12);
    assert At(a, NumFormat_TF32, 3, 13, 6) && At(a, NumFormat_S8, 3, 13, 24);
    assert At(b, NumFormat_E2M1, 3, 13, 48);

    _PpuGeneration = PpuGeneration_1_0;
    assert At(a, fp16, 1, 5, 12) && At(a, fp16, 2, 13, 4) && At(b, fp16, 1, 5, 12);
    return 0;
end;
