// Compiled code names a source tile by its hand and its age: T#1 is the latest result in hand T.
// The model takes that name for a tile's own index, and never frees a tile.

constant HOST_HAND = 16;

// The index of the tile that each name stands for, plus one. Zero is for none.
var HostTiles: array [[4 * HOST_HAND]] of integer {0..4 * HOST_HAND};

// Before a tile operation. A hand that is full gives up its oldest tile to the result.
func HostResolveTiles()
begin
    for number_ = 0 to PTO_BUNDLE_TILE_BINDING_COUNT - 1 do
        let binding_ = _BundleTileBindings[[number_]];
        if binding_.valid && binding_.source0_valid then
            _BundleTileBindings[[number_]].source0 = HostTileNamed(binding_.source0);
        end;
        if binding_.valid && binding_.source1_valid then
            _BundleTileBindings[[number_]].source1 = HostTileNamed(binding_.source1);
        end;
    end;
    var results_: array [[4]] of integer;
    for number_ = 0 to PTO_BUNDLE_TILE_BINDING_COUNT - 1 do
        let binding_ = _BundleTileBindings[[number_]];
        if binding_.valid && binding_.destination_valid then
            let hand_ = UInt(binding_.destination_hand);
            results_[[hand_]] = results_[[hand_]] + 1;
            let oldest_ = HostTiles[[(hand_ + 1) * HOST_HAND - results_[[hand_]]]];
            if oldest_ != 0 then ReleaseTile((oldest_ - 1) as TileIndex); end;
        end;
    end;
end;

readonly func HostTileNamed(name_: TileIndex) => TileIndex
begin
    return if HostTiles[[name_]] == 0 then name_ else (HostTiles[[name_]] - 1) as TileIndex;
end;

// After it, each result becomes the latest of its hand.
func HostNameResults()
begin
    for number_ = 0 to PTO_BUNDLE_TILE_BINDING_COUNT - 1 do
        let binding_ = _BundleTileBindings[[number_]];
        if binding_.valid && binding_.destination_valid then
            let latest_ = UInt(binding_.destination_hand) * HOST_HAND;
            for name_ = (latest_ + HOST_HAND) - 1 downto latest_ + 1 do
                HostTiles[[name_]] = HostTiles[[name_ - 1]];
            end;
            HostTiles[[latest_]] = binding_.destination + 1;
        end;
    end;
end;
