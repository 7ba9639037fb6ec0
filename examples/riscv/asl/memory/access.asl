// PTO-UNIT: {"id":"RV-MEMORY-ACCESS","surface":"memory","depends_on":["RV-CSRS","RV-OPTIONS","RV-PHYSICAL-MEMORY","RV-PMP","RV-REGISTERS","RV-TRAPS"]}
//
// Memory as instructions see it. There is no address translation.

// NDF-BEGIN: RV-MEMORY-ACCESS-001
// ndf: kind=executable level=L3 status=accepted
// A fetch, load or store that [[RV-PMP-CHECK-001]] refuses MUST raise the access fault of
// its kind, with its address in mtval. While MPRV is set, loads and stores MUST be checked
// as if in the mode that MPP names.
// NDF-END: RV-MEMORY-ACCESS-001

// NDF-BEGIN: RV-MISALIGNED-001
// ndf: kind=executable level=L3 status=accepted
// With Zicclsm, a load or a store MUST work at any alignment. Without it, one whose address
// is no multiple of its size MUST raise the address-misaligned exception of its kind.
// NDF-END: RV-MISALIGNED-001

func FetchParcel(address: bits(64)) => bits(16)
begin
    if !PMPAllows(address, 2, Access_Execute, Privilege) then
        Raise(FETCH_ACCESS_FAULT, address);
    end;
    return ReadPhysical(address, 2)[15:0];
end;

// The result is zero-extended.
func Load(address: bits(64), size: Size) => bits(64)
begin
    if !HasZicclsm && !IsAligned(address, size) then Raise(MISALIGNED_LOAD, address); end;
    if !PMPAllows(address, size, Access_Read, DataPrivilege()) then
        Raise(LOAD_ACCESS_FAULT, address);
    end;
    return ReadMemory(address, size);
end;

func Store(address: bits(64), size: Size, value: bits(64))
begin
    CheckStore(address, size);
    WriteMemory(address, size, value AND ByteMask(size));
end;

func CheckStore(address: bits(64), size: Size)
begin
    if !HasZicclsm && !IsAligned(address, size) then Raise(MISALIGNED_STORE, address); end;
    if !PMPAllows(address, size, Access_Write, DataPrivilege()) then
        Raise(STORE_ACCESS_FAULT, address);
    end;
end;

pure func IsAligned(address: bits(64), size: Size) => boolean
begin
    return UInt(address[2:0]) MOD size == 0;
end;

readonly func DataPrivilege() => bits(2)
begin
    return if mstatus.MPRV == '1' then mstatus.MPP else Privilege;
end;

// Every read of data that passes its checks is one call of this (ADR-0001).
func ReadMemory(address: bits(64), size: Size) => bits(64)
begin
    return ReadPhysical(address, size);
end;

// And every write is one call of this. The value is zero above its size.
func WriteMemory(address: bits(64), size: Size, value: bits(64))
begin
    WritePhysical(address, size, value);
end;
