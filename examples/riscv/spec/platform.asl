// What surrounds the hart in `aslkit sim`: the host interface (HTIF) that Spike and QEMU have.

var ToHost: bits(64);
var FromHost: bits(64);
var HasToHost: boolean;
var HasFromHost: boolean;

type HostRequest of bits(64) { [63:56] device, [55:48] command, [47:0] payload };

constant SYSCALL_WRITE = 64;
constant SYSCALL_EXIT = 93;
constant ENOSYS = 38;

// The program has stored to `tohost`. The host acts at once, and clears it.
func ServeHost()
begin
    let request: HostRequest = ReadPhysical(ToHost, 8);
    if IsZero(request) then return; end;
    WritePhysical(ToHost, 8, Zeros{64});
    if UInt(request.device) == 1 && UInt(request.command) == 1 then
        SimPrint(request[7:0]);
    elsif !IsZero(request.[device, command]) then
        SimFault("the host has no such device or command: " ++ request);
    elsif request[0] == '1' then
        SimExit(UInt(request[47:1]));
    else
        ServeSystemCall(request);
    end;
end;

// The block holds the call's number and then its arguments, and takes the result.
func ServeSystemCall(block: bits(64))
begin
    var result = (-ENOSYS)[63:0];
    case UInt(ReadPhysical(block, 8)) of
        when SYSCALL_EXIT => SimExit(SInt(ReadPhysical(block + 8, 8)));
        when SYSCALL_WRITE =>
            // A longer write is cut short, as a system may do.
            let length = Min(UInt(ReadPhysical(block + 24, 8)), 2^20);
            for offset = 0 to length - 1 do
                SimPrint(ReadPhysical(ReadPhysical(block + 16, 8) + offset, 1)[7:0]);
            end;
            result = length[63:0];
        otherwise => pass;
    end;
    WritePhysical(block, 8, result);
    if HasFromHost then WritePhysical(FromHost, 8, 1[63:0]); end;
end;

// A hart whose handler is missing, or traps at its first instruction, would trap for ever.
func RequireHandler(cause: bits(64), value: bits(64))
begin
    if cause[63] == '1' then return; end;
    let handler = mtvec[63:2] :: '00';
    if IsZero(ReadPhysical(handler, 2)) || (PC == handler && Privilege == MACHINE) then
        SimFault(CauseName(UInt(cause)) ++ " (mtval " ++ value ++ "), with no handler to take it");
    end;
end;

pure func CauseName(cause: integer) => string
begin
    case cause of
        when MISALIGNED_FETCH => return "misaligned fetch";
        when FETCH_ACCESS_FAULT => return "fetch access fault";
        when ILLEGAL_INSTRUCTION => return "illegal instruction";
        when BREAKPOINT => return "breakpoint";
        when MISALIGNED_LOAD => return "misaligned load";
        when LOAD_ACCESS_FAULT => return "load access fault";
        when MISALIGNED_STORE => return "misaligned store";
        when STORE_ACCESS_FAULT => return "store access fault";
        otherwise => return "environment call";
    end;
end;

// A debugger reaches the CSRs in any mode.
func HostReadCSR(number: CSRNumber) => bits(64)
begin
    let mode = Privilege;
    Privilege = MACHINE;
    let value = ReadCSR(number);
    Privilege = mode;
    return value;
end;

// A write to mip stands for the platform's interrupt lines.
func HostWriteCSR(number: CSRNumber, value: bits(64))
begin
    let mode = Privilege;
    Privilege = MACHINE;
    if number == CSR_MIP then mip = value; else WriteCSR(number, LegalValue(number, value)); end;
    Privilege = mode;
end;
