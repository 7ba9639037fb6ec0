// PTO-UNIT: {"id":"GRID","depends_on":["QUEUE"]}
type Cell of enumeration { Cell_S8 };
type Order of enumeration { Order_Rows };
type Grid of record { rows: integer, columns: integer, defined: bits(4), cells: array [[4]] of bits(8) };

var Grids : array [[2]] of Grid;
var Flags : array [[3]] of boolean;
var Others : (real, string, integer) = (0.0, "", 0);
var Large : array [[100000]] of bits(72);

func Put(grid: integer, place: integer, code: integer)
begin
    Grids[[grid]].cells[[place]] = code[7:0];
    Grids[[grid]].defined[place] = '1';
end;
