# Where pto-spec keeps its Local tiles. A checkout's own spec/tiles.yaml takes the place of this.
version: 1

count: PTO_TILE_REGISTER_COUNT
allocated: _Tiles[[$tile]].allocated
data_type: _Tiles[[$tile]].data_type
layout: _Tiles[[$tile]].layout
shape: (_Tiles[[$tile]].rows, _Tiles[[$tile]].columns)
valid_shape: (_Tiles[[$tile]].valid_rows, _Tiles[[$tile]].valid_columns)
defined: >
  if _Tiles[[$tile]].storage_kind == TileStorage_Predicate
  then TilePredicateBitDefined($tile, $row, $column)
  else TileElementDefined($tile, $row, $column)
code: >
  if _Tiles[[$tile]].storage_kind == TileStorage_Predicate
  then (if ReadTilePredicateBit($tile, $row, $column) then 1 else 0)
  else UInt(ReadTileElement($tile, $row, $column))

# The model has no room for tiles until it is reset, and a reset would lose the user's state.
prepare: |
  if TileCapacityLimitBytes() == 0 then
      _SystemRegisters.tile_capacity = PTO_MODEL_MAX_TILE_CAPACITY_BYTES[63:0];
  end;

# Each tile gets the least capacity that holds it. Outside the cube layouts, the columns are a
# power of two, and ZN and NZ are whole fractals of 16 rows by 32 bytes.
allocate:
  TileLayout_RowMajor: &linear |
    ConfigureTile($tile,
        MinimumTileCapacityBytesForShape(CeilPow2($columns) as integer {1..32768},
            $rows, $columns, $data_type),
        $rows, CeilPow2($columns) as integer {1..32768}, $rows, $columns,
        $data_type, $layout, TileLocation_Any);
  TileLayout_ColumnMajor: *linear
  TileLayout_ZN: &fractal |
    ConfigureTile($tile,
        MinimumTileCapacityBytesForShape(
            Max(CeilPow2($columns), TileFractalInnerElements($data_type)) as integer {1..32768},
            Max($rows, 16) as integer {1..65535}, $columns, $data_type),
        $rows, Max(CeilPow2($columns), TileFractalInnerElements($data_type)) as integer {1..32768},
        $rows, $columns, $data_type, $layout, TileLocation_Any);
  TileLayout_NZ: *fractal
  TileLayout_CUBE_M16: &cube |
    if !ConfigureCubeTile($tile,
        CeilPow2(TileCubeRequiredBytes($layout, $rows, $columns, $data_type))
            as integer {0..262144},
        $rows, $columns, $data_type, $layout, TileLocation_Matrix)
    then
        assert FALSE;  // The layout cannot hold this shape and type, or there is no room.
    end;
  TileLayout_CUBE_M32: *cube
  TileLayout_CUBE_N8: *cube
# As in a TLOAD, the sign of an integer goes on through its word.
write: >-
  WriteTileElement($tile, $row, $column,
  DecodeTileMemoryElementRaw($code[63:0], $data_type, FALSE));
undefine: |
  if TileElementDefined($tile, $row, $column) then
      _Tiles[[$tile]] = TileInfoWithLogicalElementAndDefined(_Tiles[[$tile]],
          TileLogicalLinearIndex(_Tiles[[$tile]], $row, $column), Zeros{PTO_XLEN}, FALSE);
      _Tiles[[$tile]].defined_valid_elements =
          (_Tiles[[$tile]].defined_valid_elements - 1) as integer {0..524288};
      _Tiles[[$tile]].contents_defined = FALSE;
  end;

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
