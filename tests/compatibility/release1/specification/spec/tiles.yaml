version: 1
count: 2
allocated: Grids[[$tile]].rows > 0
data_type: Cell_S8
layout: Order_Rows
shape: (2, 2)
valid_shape: (Grids[[$tile]].rows, Grids[[$tile]].columns)
defined: Grids[[$tile]].defined[2 * $row + $column] == '1'
code: UInt(Grids[[$tile]].cells[[2 * $row + $column]])
data_types:
  Cell_S8: S8
prepare: Status = Ready;
allocate:
  Order_Rows: Grids[[$tile]].rows = $rows; Grids[[$tile]].columns = $columns;
write: Put($tile, 2 * $row + $column, $code);
undefine: Grids[[$tile]].defined[2 * $row + $column] = '0';
faulted: Status != Ready
fault: Status
