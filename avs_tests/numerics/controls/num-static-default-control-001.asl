// PTO-TEST: {"id":"NUM-AVS-DEFAULT-CONTROL-001","source":"asl/numerics/controls.asl","requirements":["NUM-ROUNDING-MODES-001"],"kind":"static-invariant","summary":"The default control is that of IEEE 754","pass_condition":"ties go to even, and nothing saturates or is flushed","related_sources":[]}

func main() => integer
begin
    let control = NumIEEE();
    assert control.rounding == NumRounding_TiesToEven;
    assert !control.saturate && !control.flush_inputs;
    assert control.tiny == NumTiny_Keep && control.nan == NumNaN_Canonical;
    assert NumIEEE(NumRounding_Up).rounding == NumRounding_Up;
    return 0;
end;
