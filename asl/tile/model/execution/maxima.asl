// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-MAXIMA","surface":"tile","classification":["model","execution","maxima"],"depends_on":["NUM-EXACT","NUM-FORMATS","NUM-VALUES","PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-STATE-ATTRIBUTES"]}
//
// The extra outputs of a matrix product that softmax and quantisation need: the
// greatest sum in each row, and in each group of columns.

// NDF-BEGIN: PTO-CUBE-MAXIMA-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// A maximum MUST be that of [[NUM-COMPARE-001]] over the sums of one row, or of one
// group of its columns, after the bias and before activation and conversion. The
// last group may be short. A row maximum MUST also cover that row's earlier one,
// if it is given, which may be in the tile that it replaces.
// NDF-END: PTO-CUBE-MAXIMA-001

func TileWriteMaxima(sums: TileMatrix)
begin
    let (rows, earlier) = (_TileCube.row_maxima, _TileCube.earlier_row_maxima);
    if rows.present then
        var maxima = TileGroupMaxima(sums, sums.columns);
        if earlier.present then
            for m = 0 to sums.rows - 1 do
                let before = TileCandidate(TileReadValue(earlier.tile, m, 0), sums.data_type);
                maxima.elements[[m]] = NumMaximum(before, maxima.elements[[m]]);
            end;
        end;
        TileWriteMatrix(rows.tile, maxima);
    end;
    if _TileCube.group_maxima.present then
        let maxima = TileGroupMaxima(sums, _TileCube.group_columns);
        TileWriteMatrix(_TileCube.group_maxima.tile, maxima);
    end;
end;

readonly func TileGroupMaxima(sums: TileMatrix, size: integer) => TileMatrix
begin
    let groups = AlignUpSize(sums.columns, size) DIVRM size;
    var maxima = TileZeroMatrix(sums.data_type, sums.rows, groups);
    for m = 0 to sums.rows - 1 do
        for n = 0 to sums.columns - 1 do
            let index = m * groups + (n DIVRM size);
            let candidate = TileCandidate(TileEntry(sums, m, n), sums.data_type);
            maxima.elements[[index]] =
                if n MOD size == 0 then candidate
                else NumMaximum(maxima.elements[[index]], candidate);
        end;
    end;
    return maxima;
end;

// NDF-BEGIN: PTO-CUBE-ABSOLUTE-MAXIMA-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// Absolute maxima MUST compare and give magnitudes, of the earlier row maxima too.
// That of the least S32 MUST be the greatest S32.
// NDF-END: PTO-CUBE-ABSOLUTE-MAXIMA-001

readonly func TileCandidate(sum: NumValue, sum_type: TileDataType) => NumValue
begin
    if !_TileCube.absolute_maxima then return sum; end;
    if sum_type != TileDataType_S32 then return NumAbsolute(sum); end;
    return NumMinimum(NumAbsolute(sum), NumLargest(NumFormat_S32));
end;
