// How the host reaches the model's memory: a row at a time, as one integer
// that holds a 64-bit code for each column, the first at its low end.

func KernelWriteRow(tensor: TileTensor, row: integer, columns: integer, codes: integer)
begin
    for column = 0 to columns - 1 do
        TileTensorWrite(tensor, row, column, UInt(codes[64 * column +: 64]));
    end;
end;

readonly func KernelReadRow(tensor: TileTensor, row: integer, columns: integer) => integer
begin
    var codes: integer = 0;
    for column = columns - 1 downto 0 do
        codes = (codes << 64) + TileTensorRead(tensor, row, column);
    end;
    return codes;
end;
