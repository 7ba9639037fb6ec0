// PTO-UNIT: {"id":"COUNTER-STATE","depends_on":[]}
// The line above names this unit, and the units whose declarations it uses.

// NDF-BEGIN: COUNTER-RESET-001
// ndf: kind=executable status=accepted
// The counter is 8 bits wide. A reset MUST set it to zero.
// NDF-END: COUNTER-RESET-001

var Counter : bits(8);

func Reset()
begin
    Counter = Zeros{8};
end;
