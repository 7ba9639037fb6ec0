// What kernels need to reach pto-spec's state from Python. It computes nothing.
// Locals end in an underscore, so that none shares its name with a global of that model.

// A run of bytes is one integer, with the first at its low end.
func KernelWrite(address_: integer, count_: integer, data_: integer)
begin
    for offset_ = 0 to count_ - 1 do
        WriteMemoryByte((address_ + offset_)[63:0], data_[8 * offset_ +: 8]);
    end;
end;

func KernelRead(address_: integer, count_: integer) => integer
begin
    var data_: integer = 0;
    for offset_ = 0 to count_ - 1 do
        data_ = data_ + (UInt(ReadMemoryByte((address_ + offset_)[63:0])) << (8 * offset_));
    end;
    return data_;
end;

pure func KernelNeedsScales(type_: TileDataType) => boolean
begin
    return TileMXInputTypeNeedsScale(type_);
end;

// A tile as the host asks for it, with the bytes and the physical shape that it is to have.
type KernelTile of record {
    index: TileIndex,
    is_predicate: boolean,
    data_type: TileDataType,
    layout: TileLayout,
    bytes: integer {0..262144},
    rows: integer {0..65535},
    columns: integer {0..65535},
    valid_rows: integer {0..65535},
    valid_columns: integer {0..65535}
};

readonly func KernelFits(tile_: KernelTile) => boolean
begin
    let in_use_ = TileCapacityInUseExcept(tile_.index) + SharedTileCapacityInUse();
    return TileCapacityIsLegal(tile_.bytes) && in_use_ + tile_.bytes <= TileCapacityLimitBytes()
        && (!TileLayoutIsCube(tile_.layout)
            || TileCubeDescriptorShapeLegal(tile_.bytes, tile_.valid_rows, tile_.valid_columns,
                                            tile_.data_type, tile_.layout));
end;

func KernelAllocate(tile_: KernelTile)
begin
    if tile_.is_predicate then
        ConfigurePredicateTile(tile_.index, tile_.bytes, tile_.rows, tile_.columns,
                               tile_.valid_rows, tile_.valid_columns);
    elsif TileLayoutIsCube(tile_.layout) then
        - = ConfigureCubeTile(tile_.index, tile_.bytes, tile_.valid_rows, tile_.valid_columns,
                              tile_.data_type, tile_.layout, TileLocation_Matrix);
    else
        ConfigureTile(tile_.index, tile_.bytes, tile_.rows, tile_.columns, tile_.valid_rows,
                      tile_.valid_columns, tile_.data_type, tile_.layout, TileLocation_Any);
    end;
end;

// No instruction does this, since each gives its destination a new descriptor. The tile is
// allocated again, and gets back the elements of its valid region that were defined.
func KernelSetValidRegion(tile_: KernelTile)
begin
    let old_ = _Tiles[[tile_.index]];
    KernelAllocate(tile_);
    for each_row_ = 0 to Min(tile_.valid_rows, old_.rows) - 1 do
        for each_column_ = 0 to Min(tile_.valid_columns, old_.columns) - 1 do
            let row_ = each_row_ as integer {0..65535};
            let column_ = each_column_ as integer {0..65535};
            if !tile_.is_predicate then
                let element_ = TileLogicalLinearIndex(old_, row_, column_);
                if TileLogicalElementDefined(old_, element_) then
                    let word_ = TileReadLogicalElement(old_, element_);
                    WriteTileElement(tile_.index, row_, column_, word_);
                end;
            elsif old_.defined_elements[TilePredicateLogicalIndex(old_, row_, column_)] == '1' then
                let bit_ = TilePredicateBitFromInfo(old_, row_, column_);
                WriteTilePredicateBit(tile_.index, row_, column_, bit_);
            end;
        end;
    end;
end;

// The family and the code that decode to an operation.
pure func KernelEncodingOf(operation_: TileOperation) => (TileDecodeFamily, bits(12))
begin
    for code_ = 0 to 4095 do
        for number_ = 0 to 2 do
            let family_ = if number_ == 0 then TileDecode_TEPL
                          else if number_ == 1 then TileDecode_TLSU else TileDecode_CUBE;
            let index_ = DecodeTileOperation(family_, code_[11:0]);
            if index_ != PTO_TILE_OPERATION_COUNT
               && TileOperationOfIndex(index_ as integer {0..PTO_TILE_OPERATION_COUNT - 1})
                  == operation_ then
                return (family_, code_[11:0]);
            end;
        end;
    end;
    unreachable;
end;

// The state of the bundle that an operation reads: its header, and then any post-processing.
func KernelBegin(padding_: bits(2), rounding_: bits(3), saturates_: boolean) => TileNumericSelection
begin
    var operation_: BundleOperationDescriptor;
    var attributes_: BundleDataAttributes;
    ClearFault();
    _BundleOperation = operation_;
    _BundleDataAttributes = attributes_;
    _BundleDataAttributesPresent = TRUE;
    _BundleDataAttributes.pad_value = padding_;
    _BundleDataAttributes.rounding_mode = rounding_;
    _BundleDataAttributes.saturating = saturates_;

    var selection_ = DecodeBundleRoundingSelection(rounding_);
    selection_.saturating = saturates_;
    return selection_;
end;

// TCVT names its change of layout. Where no code does, it is left to refuse.
func KernelNameLayouts(destination_: TileIndex, source_: TileIndex)
begin
    for number_ = 0 to 31 do
        let code_ = number_[4:0];
        if TileDataLayoutCodeAccepted(code_) && !TileDataLayoutIsCubeConversion(code_) then
            let change_ = TileDataLayoutOfCode(code_);
            if TileDataLayoutSourceLayout(change_) == _Tiles[[source_]].layout
               && TileDataLayoutDestinationLayout(change_) == _Tiles[[destination_]].layout then
                _BundleDataAttributes.data_layout = code_;
            end;
        end;
    end;
end;

func KernelBeginProduct(code_: bits(12), left_: TileIndex, right_: TileIndex)
begin
    var binding_: BundleTileBinding;
    _BundleOperation.valid = TRUE;
    _BundleOperation.operation_class = BundleOperation_TileMatrix;
    _BundleOperation.selector_valid = TRUE;
    _BundleOperation.selector = code_[9:0];
    _BundleOperation.data_type_valid = TRUE;
    _BundleOperation.data_type = TileDataTypeToEncoding(_Tiles[[left_]].data_type);
    _BundleDataAttributes.data_type = TileDataTypeToEncoding(_Tiles[[right_]].data_type);
    for position_ = 0 to PTO_BUNDLE_TILE_BINDING_COUNT - 1 do
        _BundleTileBindings[[position_]] = binding_;
    end;
end;

// Post-processing finds its operands by counting the bound sources and destinations.
func KernelBindSource(position_: BundleTileBindingIndex, tile_: TileIndex)
begin
    _BundleTileBindings[[position_]].valid = TRUE;
    _BundleTileBindings[[position_]].source0_valid = TRUE;
    _BundleTileBindings[[position_]].source0 = tile_;
end;

func KernelBindDestination(position_: BundleTileBindingIndex, tile_: TileIndex)
begin
    _BundleTileBindings[[position_]].valid = TRUE;
    _BundleTileBindings[[position_]].destination_valid = TRUE;
    _BundleTileBindings[[position_]].destination = tile_;
end;

// These are the model's rules for what only a whole bundle checks.
readonly func KernelCanPostProcess(sources_: integer {0..5}, destination_: TileIndex,
                                   sum_type_: TileDataType) => boolean
begin
    return BundleMatrixPostProcessSourcesLegal(
        sources_, _Tiles[[destination_]].valid_rows as integer {1..65535},
        _Tiles[[destination_]].valid_columns as integer {1..65535}, sum_type_);
end;

readonly func KernelCanStoreCube(tile_: TileIndex) => boolean
begin
    return _Tiles[[tile_]].contents_defined;
end;

readonly func KernelFault() => FaultCode
begin
    return _LastFault;
end;
