// The part of the driver that every machine shares. `driver.py` makes the functions whose names
// start with Sim_ from the machine's description. Locals end in an underscore, so that none shares
// its name with a global of the model.

// ---- What a description may call ----

// Ends the run after this step. The first ending counts.
func SimExit(code_: integer)
begin
    if SimEnding == SimEnding_None then SimEnding = SimEnding_Exited; SimExitCode = code_; end;
    SimIsAlert = TRUE;
end;

func SimFault(reason_: string)
begin
    if SimEnding == SimEnding_None then SimEnding = SimEnding_Faulted; SimReason = reason_; end;
    SimIsAlert = TRUE;
end;

// Has the description's `host` run after this step.
func SimCallHost()
begin
    SimHostIsDue = TRUE;
    SimIsAlert = TRUE;
end;

func SimPrint(byte_: bits(8))
begin
    SimRecord(SIM_OUTPUT, ZeroExtend{64}(byte_), Zeros{64}, Zeros{64});
end;

func SimWritesRegister(file_: integer, index_: integer, value_: bits(64))
begin
    SimRecord(SIM_REGISTER, file_[63:0], index_[63:0], value_);
end;

// An access is of 1 to 8 bytes. A device leaves its answer in memory, where the model finds it.
func SimReadsMemory(address_: bits(64), size_: integer)
begin
    if SimHasDevices && SimIsDevice(address_, size_) then
        let held_ = SimPeek(address_, size_);
        SimPoke(address_, size_, SimDeviceRead(address_, size_ as integer{1..8}, held_));
    end;
    SimRecord(SIM_READ, address_, size_[63:0], SimPeek(address_, size_));
end;

func SimWritesMemory(address_: bits(64), size_: integer, value_: bits(64))
begin
    let data_ = value_ AND LSR(Ones{64}, 64 - 8 * size_);
    if SimHasDevices && SimIsDevice(address_, size_) then
        SimDeviceWrite(address_, size_ as integer{1..8}, data_);
    end;
    SimRecord(SIM_WRITE, address_, size_[63:0], data_);
end;

func SimTraps(cause_: bits(64), value_: bits(64))
begin
    SimRecord(SIM_TRAP, cause_, value_, Zeros{64});
end;

func SimWritesTile(index_: integer)
begin
    SimRecord(SIM_TILE, index_[63:0], Zeros{64}, Zeros{64});
end;

// Memory is little-endian.
func SimPeek(address_: bits(64), size_: integer) => bits(64)
begin
    var value_ = Zeros{64};
    for byte_ = 0 to (size_ as integer{1..8}) - 1 do
        value_[8 * byte_ +: 8] = Sim_read_byte(address_ + byte_);
    end;
    return value_;
end;

func SimPoke(address_: bits(64), size_: integer, value_: bits(64))
begin
    for byte_ = 0 to (size_ as integer{1..8}) - 1 do
        Sim_write_byte(address_ + byte_, value_[8 * byte_ +: 8]);
    end;
end;

// ---- Running ----

type SimEndingKind of enumeration {
    SimEnding_None, SimEnding_Exited, SimEnding_Stopped, SimEnding_Faulted
};

var SimEnding: SimEndingKind;
var SimExitCode: integer;
var SimReason: string;
var SimSteps: bits(64);
// The address of the latest step.
var SimLatestPC: bits(64);
// The loop has more to do than take the next step.
var SimIsAlert: boolean;
var SimHostIsDue: boolean;

var SimStops: array [[256]] of bits(64);
var SimStopCount: integer{0..256};

func SimSetStops(stops_: array [[256]] of bits(64), count_: integer{0..256})
begin
    SimStops = stops_;
    SimStopCount = count_;
end;

// Takes steps until the run ends, a step arrives at a stop, or the records are due to be taken.
// If it `lists_`, the records of each step end with a SIM_STEP.
func SimRun(most_: integer{0..2^60}, lists_: boolean)
begin
    SimRecorded = 0;
    if SimEnding == SimEnding_Stopped then SimEnding = SimEnding_None; end;
    if SimEnding != SimEnding_None then return; end;
    let is_careful_ = lists_ || SimStopCount > 0;
    for step_ = 1 to most_ do
        SimLatestPC = Sim_pc();
        let mode_ = if lists_ then Sim_mode() else 0;
        Sim_step();
        if is_careful_ then SimFollowStep(lists_, mode_); end;
        SimSteps = SimSteps + 1;
        if SimIsAlert then
            if SimHostIsDue then Sim_host(); end;
            SimHostIsDue = FALSE;
            SimIsAlert = FALSE;
            if SimEnding == SimEnding_None && SimIsAtStop() then SimEnding = SimEnding_Stopped; end;
            if SimEnding != SimEnding_None || SimRecorded >= SIM_BATCH then return; end;
        end;
    end;
end;

func SimFollowStep(lists_: boolean, mode_: integer)
begin
    if lists_ then
        let kind_ = mode_[47:0] :: Sim_length()[7:0] :: SIM_STEP[7:0];
        SimRecord(kind_, SimLatestPC, Sim_instruction(), Sim_pc());
    end;
    if SimIsAtStop() then SimIsAlert = TRUE; end;
end;

func SimIsAtStop() => boolean
begin
    let pc_ = Sim_pc();
    for stop_ = 0 to SimStopCount - 1 do
        if SimStops[[stop_]] == pc_ then return TRUE; end;
    end;
    return FALSE;
end;

func SimProgress() => (SimEndingKind, bits(64), integer, string, bits(64))
begin
    return (SimEnding, SimSteps, SimExitCode, SimReason, SimLatestPC);
end;

// ---- Records of effects ----

// A record is four words, of which the first is its kind. The other three are:
constant SIM_STEP = 0[63:0];        // Address, bits, next address. The kind has length and mode.
constant SIM_REGISTER = 1[63:0];    // File, index, value.
constant SIM_READ = 2[63:0];        // Address, size, value.
constant SIM_WRITE = 3[63:0];       // Likewise.
constant SIM_TRAP = 4[63:0];        // Cause, value.
constant SIM_TILE = 5[63:0];        // Index.
constant SIM_OUTPUT = 6[63:0];      // A byte.

constant SIM_BATCH = 16384;
var SimRecords: array [[2^32]] of bits(64);
// In words.
var SimRecorded: integer{0..2^32};

func SimRecord(kind_: bits(64), first_: bits(64), second_: bits(64), third_: bits(64))
begin
    SimRecords[[SimRecorded]] = kind_;
    SimRecords[[SimRecorded + 1]] = first_;
    SimRecords[[SimRecorded + 2]] = second_;
    SimRecords[[SimRecorded + 3]] = third_;
    SimRecorded = (SimRecorded + 4) as integer{0..2^32};
    if SimRecorded >= SIM_BATCH then SimIsAlert = TRUE; end;
end;

// Those of the latest SimRun.
func SimLatestRecords() => (integer{0..2^32}, array [[2^32]] of bits(64))
begin
    return (SimRecorded, SimRecords);
end;

// ---- Devices ----

// Only accesses that touch this range are offered to the hooks.
var SimHasDevices: boolean;
var SimFirstDeviceByte: bits(64);
var SimLastDeviceByte: bits(64);

func SimSetDevices(has_any_: boolean, first_: bits(64), last_: bits(64))
begin
    SimHasDevices = has_any_;
    SimFirstDeviceByte = first_;
    SimLastDeviceByte = last_;
end;

func SimIsDevice(address_: bits(64), size_: integer) => boolean
begin
    return UInt(address_) + size_ > UInt(SimFirstDeviceByte)
        && UInt(address_) <= UInt(SimLastDeviceByte);
end;

// `held_` is what memory holds.
impdef func SimDeviceRead(address_: bits(64), size_: integer{1..8}, held_: bits(64)) => bits(64)
begin
    return held_;
end;

impdef func SimDeviceWrite(address_: bits(64), size_: integer{1..8}, value_: bits(64))
begin
    pass;
end;

// ---- Memory in bulk ----

type SimPage of array [[256]] of bits(64);

func SimWritePage(address_: bits(64), size_: integer{0..2048}, page_: SimPage)
begin
    for byte_ = 0 to size_ - 1 do
        Sim_write_byte(address_ + byte_, page_[[byte_ DIVRM 8]][8 * (byte_ MOD 8) +: 8]);
    end;
end;

func SimReadPage(address_: bits(64), size_: integer{0..2048}) => SimPage
begin
    var page_: SimPage;
    for byte_ = 0 to size_ - 1 do
        page_[[byte_ DIVRM 8]][8 * (byte_ MOD 8) +: 8] = Sim_read_byte(address_ + byte_);
    end;
    return page_;
end;
