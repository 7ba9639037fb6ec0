// PTO-TEST: {"id":"AVS-XE-REORDER-001","source":"asl/xe/reorders.asl","requirements":["XE-REORDER-001"],"kind":"execution","summary":"A reorder moves and converts","pass_condition":"a 4 x 2 matrix goes between plain and VNNI order, at its old and new widths","related_sources":[]}

pure func Layout(format: NumFormat, order: XeOrder) => XeLayout
begin
    return XeLayout { format = format, order = order };
end;

func main() => integer
begin
    let (plain, vnni) = (Layout(NumFormat_U8, XeOrder_Plain), Layout(NumFormat_U8, XeOrder_VNNI));

    Expect(XeReorder(plain, vnni, 4, 2, 0xFF_0807_0605_0403_0201) == 0x08060402_07050301);
    Expect(XeReorder(vnni, plain, 4, 2, 0x08060402_07050301) == 0x0807_0605_0403_0201);
    Expect(XeReorder(vnni, Layout(NumFormat_BF16, XeOrder_VNNI), 4, 2, 0x08060402_07050301)
           == 0x4100_40C0_40E0_40A0_4080_4000_4040_3F80);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
