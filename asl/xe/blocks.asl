// PTO-UNIT: {"id":"XE-BLOCKS","surface":"xe","classification":["blocks"],"depends_on":["ENGINE-MEMORY","ENGINE-REFUSALS","XE-IMAGES"]}
//
// 2D block load, store and prefetch, between a surface in memory and an image.

type XeSurface of record {
    base: integer,
    width: integer,             // In bytes.
    height: integer,            // In rows.
    pitch: integer              // In bytes.
};

// `count` blocks side by side, the first with its top left element at (x, y).
type XeBlock of record {
    element_bits: integer,
    width: integer,             // In elements, as x is.
    height: integer,
    count: integer,
    x: integer,
    y: integer
};

type XeLoad of enumeration { XeLoad_Plain, XeLoad_VNNI, XeLoad_Transposed };

// NDF-BEGIN: XE-BLOCK-LOAD-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// Element (r, c) of block b MUST come from row y + r and column x + b * W + c of the
// surface, and be zero if that is outside its width or height. Under [[XE-IMAGES-001]]
// each block MUST be a matrix in plain order or VNNI order, or its transpose in plain
// order, straight after the block before. Zeros MUST pad its rows to a power of two
// elements, and a VNNI block to whole dwords.
// NDF-END: XE-BLOCK-LOAD-001

func XeBlockLoad(kind: XeLoad, surface: XeSurface, block: XeBlock) => integer
begin
    XeBeginBlock(surface, block, XeLoadTakes(kind, block));
    XeRequireInMemory(surface, block);
    if EngineRefused() then return 0; end;

    var image: integer = 0;
    for row = 0 to block.height - 1 do
        for column = 0 to block.count * block.width - 1 do
            if XeIsOnSurface(surface, block, row, column) then
                let element = EngineRead(XeAddress(surface, block, row, column), XeSize(block));
                let place = XePlace(kind, block, row, column);
                image = image + (element << (place * block.element_bits));
            end;
        end;
    end;
    return image;
end;

// The index in the image. `column` runs on from one block to the next.
pure func XePlace(kind: XeLoad, block: XeBlock, row: integer, column: integer) => integer
begin
    if kind == XeLoad_Transposed then return column * CeilPow2(block.height) + row; end;
    let order = if kind == XeLoad_VNNI then XeOrder_VNNI else XeOrder_Plain;
    let rows = AlignUpSize(block.height, XeRowsPacked(order, block.element_bits));
    let columns = CeilPow2(block.width);
    let start = (column DIVRM block.width) * rows * columns;
    return start + XeIndex(order, block.element_bits, columns, row, column MOD block.width);
end;

// NDF-BEGIN: XE-BLOCK-STORE-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// A store MUST write an image to where a plain load would read it, and skip the
// elements outside the surface. A prefetch MUST change nothing.
// NDF-END: XE-BLOCK-STORE-001

func XeBlockStore(surface: XeSurface, block: XeBlock, image: integer)
begin
    XeBeginBlock(surface, block, block.count == 1 && block.height <= 8);
    XeRequireInMemory(surface, block);
    if EngineRefused() then return; end;

    for row = 0 to block.height - 1 do
        for column = 0 to block.width - 1 do
            if XeIsOnSurface(surface, block, row, column) then
                let place = XePlace(XeLoad_Plain, block, row, column);
                EngineWrite(XeAddress(surface, block, row, column), XeSize(block),
                            image >> (place * block.element_bits));
            end;
        end;
    end;
end;

func XeBlockPrefetch(surface: XeSurface, block: XeBlock)
begin
    XeBeginBlock(surface, block, TRUE);
end;

// The bytes in an element.
pure func XeSize(block: XeBlock) => integer
begin
    return block.element_bits DIVRM 8;
end;

pure func XeAddress(surface: XeSurface, block: XeBlock, row: integer, column: integer) => integer
begin
    return surface.base + (block.y + row) * surface.pitch + (block.x + column) * XeSize(block);
end;

pure func XeIsOnSurface(surface: XeSurface, block: XeBlock, row: integer,
                        column: integer) => boolean
begin
    let (x, y) = (block.x + column, block.y + row);
    return 0 <= y && y < surface.height && 0 <= x && (x + 1) * XeSize(block) <= surface.width;
end;

// NDF-BEGIN: XE-BLOCK-SHAPES-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// Elements MUST have 8, 16, 32 or 64 bits, H be 1 to 32, and count be 1, 2 or 4 with
// bits * count at most 64. The blocks together MUST be 1 to 64 bytes wide. A VNNI load
// MUST have 8 or 16 bits. A transposing load MUST have count 1, and either 32 bits and
// W at most 8, or 64 bits, H of 8 and W below 4. A store MUST have count 1 and H at
// most 8 (EngineRefusal_Shape).
// NDF-END: XE-BLOCK-SHAPES-001

pure func XeIsBlockShape(block: XeBlock) => boolean
begin
    let row_bytes = block.width * block.count * XeSize(block);
    return block.element_bits IN {8, 16, 32, 64} && block.height IN {1..32}
        && block.count IN {1, 2, 4} && block.element_bits * block.count <= 64
        && row_bytes IN {1..64};
end;

pure func XeLoadTakes(kind: XeLoad, block: XeBlock) => boolean
begin
    case kind of
        when XeLoad_Plain =>
            return TRUE;
        when XeLoad_VNNI =>
            return block.element_bits <= 16;
        when XeLoad_Transposed =>
            let dwords = block.element_bits == 32 && block.width <= 8;
            let qwords = block.element_bits == 64 && block.height == 8 && block.width < 4;
            return block.count == 1 && (dwords || qwords);
    end;
end;

// NDF-BEGIN: XE-BLOCK-LIMITS-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// After the shape, the model MUST refuse what the hardware leaves undefined. The width
// MUST be 64 to 2^24, the height 1 to 2^24, and the pitch from the width to 2^24
// (EngineRefusal_Surface). The base MUST be a multiple of 64 bytes; the surface's width,
// x and W of 4 bytes; and the pitch of what XePitchAlignmentHook gives, by default 16
// (EngineRefusal_Alignment). Last, every element that is moved MUST lie in
// [[ENGINE-STATE-MEMORY]] (EngineRefusal_Address).
// NDF-END: XE-BLOCK-LIMITS-001

constant XE_SURFACE_LIMIT = 2 ^ 24;

func XeBeginBlock(surface: XeSurface, block: XeBlock, operation_takes: boolean)
begin
    EngineBegin();
    EngineRequire(XeIsBlockShape(block) && operation_takes, EngineRefusal_Shape);
    EngineRequire(64 <= surface.width && surface.width <= surface.pitch
                  && surface.pitch <= XE_SURFACE_LIMIT, EngineRefusal_Surface);
    EngineRequire(surface.height IN {1..XE_SURFACE_LIMIT}, EngineRefusal_Surface);
    EngineRequire(surface.base MOD 64 == 0 && surface.width MOD 4 == 0
                  && surface.pitch MOD XePitchAlignmentHook() == 0, EngineRefusal_Alignment);
    EngineRequire((block.x * XeSize(block)) MOD 4 == 0 && (block.width * XeSize(block)) MOD 4 == 0,
                  EngineRefusal_Alignment);
end;

// Sources give 4, 8 and 16, and 16 satisfies them all.
impdef func XePitchAlignmentHook() => integer
begin
    return 16;
end;

func XeRequireInMemory(surface: XeSurface, block: XeBlock)
begin
    if EngineRefused() then return; end;
    for row = 0 to block.height - 1 do
        for column = 0 to block.count * block.width - 1 do
            EngineRequire(!XeIsOnSurface(surface, block, row, column)
                          || EngineInMemory(XeAddress(surface, block, row, column), XeSize(block)),
                          EngineRefusal_Address);
        end;
    end;
end;
