// A step for the releases of pto-spec that have none.

func HostStep() => PTOInstructionExecutionStatus
begin
    HostFetch();
    if _BundleActive then
        let form_ = DecodeCommandForm(HostInstruction, HostLength);
        if form_ == PTO_COMMAND_FORM_COUNT then
            if !_BundleBodyActive then EnterBundleBody(); end;
        elsif HostIsWholeBlock(form_) && !CompleteBundleAt(ReadTPC()) then
            return PTOInstruction_Rejected;
        end;
    end;
    let status_ = ExecutePTOInstruction(HostInstruction, HostLength);
    // The model would start the next block even though this one branches, so it ends here.
    if status_ == PTOInstruction_Executed && _BundleActive && BARGSelectsBPCN() &&
       HostBlockStartsAt(ReadTPC()) && !CompleteBundleAt(ReadTPC()) then
        return PTOInstruction_Rejected;
    end;
    return status_;
end;

func HostBlockStartsAt(address_: bits(64)) => boolean
begin
    let (bits_, length_) = HostInstructionAt(address_);
    let form_ = DecodeCommandForm(bits_, length_);
    if form_ == PTO_COMMAND_FORM_COUNT then return FALSE; end;
    let known_ = form_ as integer {0..PTO_COMMAND_FORM_COUNT - 1};
    case CommandHandlerOfForm(known_) of
        when CommandHandler_ExecuteBundleStart => return TRUE;
        when CommandHandler_SetBundleHint => return CommandOperandPresent(known_, CommandField_B_E);
        otherwise => return HostIsWholeBlock(form_);
    end;
end;

// A frame instruction is a block by itself.
func HostIsWholeBlock(form_: integer) => boolean
begin
    return CommandHandlerOfForm(form_ as integer {0..PTO_COMMAND_FORM_COUNT - 1}) IN {
        CommandHandler_ExecuteFrameEntry, CommandHandler_ExecuteFrameExit,
        CommandHandler_ExecuteFrameReturnAddress, CommandHandler_ExecuteFrameReturnStack
    };
end;
