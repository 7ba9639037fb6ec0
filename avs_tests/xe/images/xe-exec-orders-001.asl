// PTO-TEST: {"id":"AVS-XE-ORDERS-001","source":"asl/xe/images.asl","requirements":["XE-IMAGES-001"],"kind":"execution","summary":"Plain and VNNI order","pass_condition":"element (5, 3) of 16 columns is where the documents put it for each width","related_sources":[]}

func main() => integer
begin
    assert XeIndex(XeOrder_Plain, 8, 16, 5, 3) == 83;
    assert XeIndex(XeOrder_VNNI, 32, 16, 5, 3) == 83;
    assert XeIndex(XeOrder_VNNI, 16, 16, 5, 3) == 2 * 35 + 1;
    assert XeIndex(XeOrder_VNNI, 8, 16, 5, 3) == 4 * 19 + 1;
    assert XeIndex(XeOrder_VNNI, 4, 16, 5, 3) == 8 * 3 + 5;
    return 0;
end;
