// PTO-UNIT: {"id":"PTO-TILE-MODEL-STATE-REGISTERS","surface":"tile","classification":["model","state","registers"],"depends_on":["PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS"]}
// PTO-STATE: {"id":"PTO-STATE-TILE-REGISTERS","classification":["tile","registers"],"scope":"pe","owner":"PTO-TILE-MODEL-STATE-REGISTERS","members":["_Tiles"],"depends_on":[]}
//
// The tile registers: all the data that tile operations work on.

// NDF-BEGIN: PTO-TILE-REGISTERS-001
// ndf: kind=contract level=L1 layer=state status=accepted
// [[PTO-STATE-TILE-REGISTERS]] MUST be 64 independent tiles, numbered from 0.
// Each MUST start unallocated, with an empty shape and no element defined.
// NDF-END: PTO-TILE-REGISTERS-001

constant TILE_REGISTER_COUNT = 64;

// The most elements that one tile can hold, padding included. This bounds the
// model and says nothing about any hardware.
config TILE_CAPACITY: integer {1024..65536} = 4096;

type TileIndex of integer {0..TILE_REGISTER_COUNT - 1};

type TileStorage of array [[TILE_CAPACITY]] of TileElement;

// TileSlot gives an element's index in both `elements` and `defined`.
type TileState of record {
    allocated: boolean,
    shared: boolean,            // The location: Shared, or else Local.
    descriptor: TileDescriptor,
    elements: TileStorage,
    defined: bits(TILE_CAPACITY)
};

type TileRegisters of array [[TILE_REGISTER_COUNT]] of TileState;

var _Tiles: TileRegisters = TileInitialRegisters();

readonly func TileInitialRegisters() => TileRegisters
begin
    let unallocated = TileUnallocatedState();
    var registers: TileRegisters;
    for tile = 0 to TILE_REGISTER_COUNT - 1 do
        registers[[tile]] = unallocated;
    end;
    return registers;
end;

readonly func TileUnallocatedState() => TileState
begin
    // The elements get no value: nothing may read one before it is defined.
    var state: TileState;
    state.allocated = FALSE;
    state.shared = FALSE;
    state.defined = Zeros{TILE_CAPACITY};
    state.descriptor = TileDescriptor {
        data_type = TileDataType_U8,
        layout = TileLayout_RowMajor,
        rows = 0,
        columns = 0,
        valid_rows = 0,
        valid_columns = 0
    };
    return state;
end;
