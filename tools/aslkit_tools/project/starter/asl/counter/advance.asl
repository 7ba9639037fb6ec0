// PTO-UNIT: {"id":"COUNTER-ADVANCE","depends_on":["COUNTER-STATE"]}

// NDF-BEGIN: COUNTER-ADVANCE-001
// ndf: kind=executable status=accepted
// Advancing MUST add the step to the counter of [[COUNTER-RESET-001]].
// A sum above 255 MUST leave the counter at 255.
// NDF-END: COUNTER-ADVANCE-001

func Advance(amount: integer{0..255})
begin
    let total = UInt(Counter) + amount;
    Counter = if total > 255 then Ones{8} else total[7:0];
end;
