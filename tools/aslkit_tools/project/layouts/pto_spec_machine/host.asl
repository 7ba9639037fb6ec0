// The host's side of a run on pto-spec: endings and effects.
// Locals end in an underscore, so that none shares its name with a global of that model.

var HostInstruction: bits(64);
var HostLength: integer {16, 32, 48, 64};

constant HOST_EXIT = 94;

func HostFetch()
begin
    (HostInstruction, HostLength) = HostInstructionAt(ReadTPC());
end;

// Beyond the end of memory there are only ones, which are no instruction.
readonly func HostInstructionAt(address_: bits(64)) => (bits(64), integer {16, 32, 48, 64})
begin
    if UInt(address_) + 2 > PTO_MODEL_MEMORY_BYTES then return (Ones{64}, 64); end;
    let low_ = ReadMemoryByte(address_);
    let size_ = if low_[3:1] == '111' then (if low_[0] == '1' then 8 else 6)
                else (if low_[0] == '1' then 4 else 2);
    if UInt(address_) + size_ > PTO_MODEL_MEMORY_BYTES then return (Ones{64}, 64); end;
    var bits_ = Zeros{64};
    for byte_ = 0 to size_ - 1 do bits_[8 * byte_ +: 8] = ReadMemoryByte(address_ + byte_); end;
    return (bits_, 8 * size_);
end;

// `ACRC 1` with a7 = 94 exits with a0, in whichever ring.
func HostRequest(type_: bits(4))
begin
    if type_ == '0001' && UInt(ReadGPR(9)) == HOST_EXIT then SimExit(SInt(ReadGPR(2))); end;
end;

// As in upstream's runner, any other fault ends the run, even if the program has a handler.
func HostJudge(status_: PTOInstructionExecutionStatus)
begin
    if status_ != PTOInstruction_Executed || _LastFault != Fault_None then
        SimTraps(ZeroExtend{64}(_ACRTrapNumber[[CurrentACR()]]), _FaultAddress);
        SimFault("" ++ _LastFault ++ " (address " ++ _FaultAddress ++ ")");
    end;
end;

func HostReadsBytes(address_: bits(64), count_: integer)
begin
    for byte_ = 0 to count_ - 1 do SimReadsMemory(address_ + byte_, 1); end;
end;

func HostWritesBytes(address_: bits(64), count_: integer, bytes_: array [[64]] of Byte)
begin
    for byte_ = 0 to count_ - 1 do
        SimWritesMemory(address_ + byte_, 1, ZeroExtend{64}(bytes_[[byte_]]));
    end;
end;

func HostWritesTiles()
begin
    for number_ = 0 to PTO_BUNDLE_TILE_BINDING_COUNT - 1 do
        let binding_ = _BundleTileBindings[[number_]];
        if binding_.valid && binding_.destination_valid then
            SimWritesTile(binding_.destination);
        end;
    end;
end;
