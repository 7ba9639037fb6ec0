// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-REARRANGEMENTS","surface":"tile","classification":["model","execution","rearrangements"],"depends_on":["NUM-VALUES","PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-DEFINEDNESS-PADDING","PTO-TILE-MODEL-EXECUTION-ELEMENTWISE","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-LEGALITY-MATCHING","PTO-TILE-MODEL-LEGALITY-TARGETS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Operations that move the bits of elements to other positions, or make them from nothing.

// NDF-BEGIN: PTO-TILE-TTRANS-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TTRANS MUST give element (c, r) of D the bits of element (r, c) of its source. D MUST have
// the source's type, and its valid region transposed (TileFault_NotTransposed).
// NDF-END: PTO-TILE-TTRANS-001

func TTRANS(destination: TileIndex, source: TileIndex)
begin
    let (d, a) = (_Tiles[[destination]].descriptor, _Tiles[[source]].descriptor);
    TileClearFault();
    TileRequireRearrangement(TileOperation_TTRANS, destination, source);
    TileRequire(d.valid_rows == a.valid_columns && d.valid_columns == a.valid_rows,
                TileFault_NotTransposed, destination);
    if TileFaulted() then return; end;

    let codes = TileReadCodes(source);
    TileUndefineAll(destination);
    for row = 0 to a.valid_rows - 1 do
        for column = 0 to a.valid_columns - 1 do
            TileDefine(destination, column, row, codes[[row * a.valid_columns + column]]);
        end;
    end;
end;

func TileRequireRearrangement(operation: TileOperation, destination: TileIndex, source: TileIndex)
begin
    TileRequireOperand(operation, source);
    TileRequireDefined(source);
    TileRequireOperand(operation, destination);
    TileRequireSameType(destination, _Tiles[[source]].descriptor.data_type);
end;

// NDF-BEGIN: PTO-TILE-PARTS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// In TEXTRACT and TINSERT the valid region of one tile, moved to (top, left), MUST lie
// within that of the other (TileFault_Offset). This MUST be checked last.
// NDF-END: PTO-TILE-PARTS-001

func TileRequirePart(part: TileIndex, whole: TileIndex, top: integer, left: integer)
begin
    let (inner, outer) = (_Tiles[[part]].descriptor, _Tiles[[whole]].descriptor);
    TileRequire(0 <= top && top + inner.valid_rows <= outer.valid_rows, TileFault_Offset, part);
    TileRequire(0 <= left && left + inner.valid_columns <= outer.valid_columns,
                TileFault_Offset, part);
end;

// NDF-BEGIN: PTO-TILE-TEXTRACT-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TEXTRACT MUST give element (r, c) of D the bits of element (top + r, left + c) of its
// source, whose type D MUST have.
// NDF-END: PTO-TILE-TEXTRACT-001

func TEXTRACT(destination: TileIndex, source: TileIndex, top: integer, left: integer)
begin
    TileClearFault();
    TileRequireRearrangement(TileOperation_TEXTRACT, destination, source);
    TileRequirePart(destination, source, top, left);
    if TileFaulted() then return; end;

    let d = _Tiles[[destination]].descriptor;
    var codes: TileCodes;
    for row = 0 to d.valid_rows - 1 do
        for column = 0 to d.valid_columns - 1 do
            codes[[row * d.valid_columns + column]] =
                TileReadBits(source, top + row, left + column)[63:0];
        end;
    end;
    TileWriteCodes(destination, codes);
    TilePad(destination);
end;

// NDF-BEGIN: PTO-TILE-TINSERT-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TINSERT MUST make D a copy of its first source, padding included, in which element
// (top + r, left + c) has the bits of element (r, c) of the second. All three MUST have one
// type. D MUST have the layout, shape and valid region of the first (TileFault_NotAlike).
// NDF-END: PTO-TILE-TINSERT-001

func TINSERT(destination: TileIndex, whole: TileIndex, part: TileIndex, top: integer, left: integer)
begin
    let (d, a) = (_Tiles[[destination]].descriptor, _Tiles[[whole]].descriptor);
    TileClearFault();
    TileRequireOperand(TileOperation_TINSERT, whole);
    TileRequireDefined(whole);
    TileRequireRearrangement(TileOperation_TINSERT, destination, part);
    TileRequireSameType(destination, a.data_type);
    TileRequire(d.layout == a.layout && d.rows == a.rows && d.columns == a.columns
                && d.valid_rows == a.valid_rows && d.valid_columns == a.valid_columns,
                TileFault_NotAlike, destination);
    TileRequirePart(part, whole, top, left);
    if TileFaulted() then return; end;

    let (b, codes) = (_Tiles[[part]].descriptor, TileReadCodes(part));
    _Tiles[[destination]] = _Tiles[[whole]];
    for row = 0 to b.valid_rows - 1 do
        for column = 0 to b.valid_columns - 1 do
            let element = codes[[row * b.valid_columns + column]];
            TileDefine(destination, top + row, left + column, element);
        end;
    end;
end;

// NDF-BEGIN: PTO-TILE-TEXPANDS-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TEXPANDS MUST give every element of D the bits of a scalar, as in
// [[PTO-TILE-SCALAR-FORMS-001]].
// NDF-END: PTO-TILE-TEXPANDS-001

func TEXPANDS(destination: TileIndex, scalar: integer)
begin
    TileClearFault();
    TileRequireOperand(TileOperation_TEXPANDS, destination);
    if TileFaulted() then return; end;

    TileWriteCodes(destination, TileScalarCodes(destination, scalar));
    TilePad(destination);
end;

// NDF-BEGIN: PTO-TILE-TTRI-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TTRI MUST set element (r, c) of D to 1 if c - r is at most the diagonal or, for the upper
// triangle, at least the diagonal. It MUST set the others to +0.
// NDF-END: PTO-TILE-TTRI-001

func TTRI(destination: TileIndex, upper: boolean, diagonal: integer)
begin
    TileClearFault();
    TileRequireOperand(TileOperation_TTRI, destination);
    if TileFaulted() then return; end;

    let d = _Tiles[[destination]].descriptor;
    let one = TileEncode(NumFromInteger(1), d.data_type);
    var codes: TileCodes;
    for row = 0 to d.valid_rows - 1 do
        for column = 0 to d.valid_columns - 1 do
            let inside = if upper then column - row >= diagonal else column - row <= diagonal;
            if inside then codes[[row * d.valid_columns + column]] = one; end;
        end;
    end;
    TileWriteCodes(destination, codes);
end;
