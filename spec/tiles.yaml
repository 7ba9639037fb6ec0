# Where this model keeps its tiles. docs/tiles.md explains each key.
version: 1

count: TILE_REGISTER_COUNT
allocated: _Tiles[[$tile]].allocated
data_type: _Tiles[[$tile]].descriptor.data_type
layout: _Tiles[[$tile]].descriptor.layout
shape: (_Tiles[[$tile]].descriptor.rows, _Tiles[[$tile]].descriptor.columns)
valid_shape: (_Tiles[[$tile]].descriptor.valid_rows, _Tiles[[$tile]].descriptor.valid_columns)
defined: TileIsDefined($tile, $row, $column)
code: TileReadBits($tile, $row, $column)

allocate:
  TileLayout_RowMajor: &allocate TileAllocate($tile, $data_type, $layout, $rows, $columns);
  TileLayout_ColumnMajor: *allocate
  TileLayout_ZN: *allocate
  TileLayout_NZ: *allocate
  TileLayout_CUBE_M16: *allocate
  TileLayout_CUBE_M32: *allocate
  TileLayout_CUBE_N8: *allocate
write: TileWriteBits($tile, $row, $column, $code);
undefine: TileUndefine($tile, $row, $column);
faulted: TileFaulted()
fault: _TileFault.cause

data_types:
  TileDataType_FP64: FP64
  TileDataType_FP32: FP32
  TileDataType_TF32: TF32
  TileDataType_HF32: HF32
  TileDataType_FP16: FP16
  TileDataType_BF16: BF16
  TileDataType_HiF8: HiF8
  TileDataType_E4M3: E4M3
  TileDataType_E5M2: E5M2
  TileDataType_E8M0: E8M0
  TileDataType_E3M2: E3M2
  TileDataType_E2M3: E2M3
  TileDataType_E2M1X2: E2M1
  TileDataType_E1M2X2: E1M2
  TileDataType_HiF4X2: E1M2
  TileDataType_S4X2: S4
  TileDataType_S8: S8
  TileDataType_S16: S16
  TileDataType_S32: S32
  TileDataType_S64: S64
  TileDataType_U4X2: U4
  TileDataType_U8: U8
  TileDataType_U16: U16
  TileDataType_U32: U32
  TileDataType_U64: U64
  TileDataType_Predicate: U8
