// An array costs only what is written to it.
config PTO_MODEL_MEMORY_BYTES: integer {256..2^32} = 2^32;

// The model's own would turn its loop once for each byte of that memory.
func ExecuteMemoryCopyTemplate(to_: Word, from_: Word, size_: Word)
begin
    if !(_MemoryCopyTemplate.active || StartMemoryCopyTemplate(to_, from_, size_)) then return; end;
    if _MemoryCopyTemplate.instruction_pc != ReadTPC() then
        SetFault(Fault_IllegalInstruction, ReadTPC());
    end;
    while _LastFault == Fault_None && _MemoryCopyTemplate.progress != _MemoryCopyTemplate.length
    looplimit PTO_MODEL_MEMORY_BYTES do
        ExecuteMemoryCopyStep();
    end;
    if _LastFault == Fault_None && _MemoryCopyTemplate.active then CompleteMemoryCopyTemplate(); end;
end;
