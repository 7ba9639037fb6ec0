// Lets a Python test set the bundle state that the CUBE unit of pto-spec reads.

func BeginProduct(function_code: bits(10), left_type: TileDataType, right_type: TileDataType,
                  rounding_code: bits(3), saturates: boolean)
begin
    ResetProfileState();
    _BundleOperation.valid = TRUE;
    _BundleOperation.operation_class = BundleOperation_TileMatrix;
    _BundleOperation.selector_valid = TRUE;
    _BundleOperation.selector = function_code;
    _BundleOperation.data_type_valid = TRUE;
    _BundleOperation.data_type = TileDataTypeToEncoding(left_type);
    _BundleDataAttributesPresent = TRUE;
    _BundleDataAttributes.data_type = TileDataTypeToEncoding(right_type);
    _BundleDataAttributes.rounding_mode = rounding_code;
    _BundleDataAttributes.saturating = saturates;
end;

// Post-processing finds its operands by counting the bound sources and destinations.
func BindSource(position: integer {0..7}, bound: TileIndex)
begin
    _BundleTileBindings[[position]].valid = TRUE;
    _BundleTileBindings[[position]].source0_valid = TRUE;
    _BundleTileBindings[[position]].source0 = bound;
end;

func BindDestination(position: integer {0..7}, bound: TileIndex)
begin
    _BundleTileBindings[[position]].valid = TRUE;
    _BundleTileBindings[[position]].destination_valid = TRUE;
    _BundleTileBindings[[position]].destination = bound;
end;
