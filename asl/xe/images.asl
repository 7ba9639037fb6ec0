// PTO-UNIT: {"id":"XE-IMAGES","surface":"xe","classification":["images"],"depends_on":["NUM-FORMATS"]}
// PTO-STATE: {"id":"XE-STATE-TARGET","classification":["xe","images"],"owner":"XE-IMAGES","members":["_XeTarget"],"depends_on":[]}
//
// Intel Xe: where the elements of a matrix lie in the registers of a subgroup.
// An image is a run of registers as one unsigned integer, element 0 lowest.
//
// This is an independent model, written from public facts. It has no authority
// over Intel's documents. Start with dpas.asl.

// NDF-BEGIN: XE-TARGETS-001
// ndf: kind=contract level=L1 layer=xe status=accepted
// [[XE-STATE-TARGET]] MUST start as Xe2. No public source tells it from Xe-HPC in
// anything modelled here, so only an implementation of a hook may depend on it.
// NDF-END: XE-TARGETS-001

type XeTarget of enumeration { XeTarget_HPC, XeTarget_Xe2 };

var _XeTarget: XeTarget = XeTarget_Xe2;

// NDF-BEGIN: XE-IMAGES-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// In plain order, (r, c) of a matrix of W columns MUST be element r * W + c. In VNNI
// order, with v elements in a dword, it MUST be ((r DIVRM v) * W + c) * v + r MOD v.
// NDF-END: XE-IMAGES-001

type XeOrder of enumeration { XeOrder_Plain, XeOrder_VNNI };

// The rows that share a dword, for elements of `width` bits.
pure func XeRowsPacked(order: XeOrder, width: integer) => integer
begin
    return if order == XeOrder_VNNI then 32 DIVRM width else 1;
end;

pure func XeIndex(order: XeOrder, width: integer, columns: integer, row: integer,
                  column: integer) => integer
begin
    let packed = XeRowsPacked(order, width);
    return ((row DIVRM packed) * columns + column) * packed + (row MOD packed);
end;

// NDF-BEGIN: XE-LANES-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// Lane i of the 16 MUST own elements i, i + 16, i + 32 and so on. Of 4-bit elements it
// MUST own those bytes instead, and so two elements of each, the low one first.
// NDF-END: XE-LANES-001

constant XE_LANES = 16;

// The element of an image that is a lane's own number `slot`.
pure func XeLaneIndex(lane: integer, slot: integer, format: NumFormat) => integer
begin
    let together = if NumWidth(format) == 4 then 2 else 1;
    return ((slot DIVRM together) * XE_LANES + lane) * together + (slot MOD together);
end;
