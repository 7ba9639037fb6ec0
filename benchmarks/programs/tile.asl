// Updates a large record by value, once for each element, while older copies of it live on.
config Turns: integer = 1000;

type Tile of record { rows: integer, payload: array[[32768]] of bits(64), defined: bits(524288) };

var History: array[[4]] of Tile;

func WithElement(tile: Tile, index: integer{0..32767}, value: bits(64)) => Tile
begin
    var result = tile;
    result.payload[[index]] = value;
    result.defined[index * 16 +: 16] = value[15:0];
    return result;
end;

func main() => integer
begin
    var tile: Tile;
    for turn = 1 to Turns do
        let index = ((turn * 7919) MOD 32768) as integer{0..32767};
        tile = WithElement(tile, index, History[[turn MOD 4]].payload[[index]] + turn);
        if turn MOD 1024 == 0 then History[[(turn DIVRM 1024) MOD 4]] = tile; end;
    end;
    println BitCount(tile.defined), " ", History[[1]].payload[[7919]];
    return 0;
end;
