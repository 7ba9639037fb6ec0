// PTO-UNIT: {"id":"RV-CSRS","surface":"state","depends_on":[]}
// PTO-STATE: {"id":"RV-STATE-CSRS","members":["mstatus","misa","mie","mip","mtvec","mscratch","mepc","mcause","mtval","menvcfg","mcycle","minstret","mcounteren","mcountinhibit","Counting","pmpcfg0","pmpcfg2","pmpaddr"],"depends_on":[]}
//
// The control and status registers: their numbers, fields and storage.

type CSRNumber of integer{0..0xFFF};

constant CSR_MSTATUS = 0x300;
constant CSR_MISA = 0x301;
constant CSR_MIE = 0x304;
constant CSR_MTVEC = 0x305;
constant CSR_MCOUNTEREN = 0x306;
constant CSR_MENVCFG = 0x30A;
constant CSR_MCOUNTINHIBIT = 0x320;
constant CSR_MHPMEVENT3 = 0x323;
constant CSR_MHPMEVENT31 = 0x33F;
constant CSR_MSCRATCH = 0x340;
constant CSR_MEPC = 0x341;
constant CSR_MCAUSE = 0x342;
constant CSR_MTVAL = 0x343;
constant CSR_MIP = 0x344;
constant CSR_PMPCFG0 = 0x3A0;
constant CSR_PMPCFG2 = 0x3A2;
constant CSR_PMPCFG4 = 0x3A4;
constant CSR_PMPCFG14 = 0x3AE;
constant CSR_PMPADDR0 = 0x3B0;
constant CSR_PMPADDR15 = 0x3BF;
constant CSR_PMPADDR16 = 0x3C0;
constant CSR_PMPADDR63 = 0x3EF;
constant CSR_TSELECT = 0x7A0;
constant CSR_TDATA3 = 0x7A3;
constant CSR_MCYCLE = 0xB00;
constant CSR_MINSTRET = 0xB02;
constant CSR_MHPMCOUNTER3 = 0xB03;
constant CSR_MHPMCOUNTER31 = 0xB1F;
constant CSR_CYCLE = 0xC00;
constant CSR_INSTRET = 0xC02;
constant CSR_MVENDORID = 0xF11;
constant CSR_MARCHID = 0xF12;
constant CSR_MIMPID = 0xF13;
constant CSR_MHARTID = 0xF14;
constant CSR_MCONFIGPTR = 0xF15;

type Status of bits(64) { [3] MIE, [7] MPIE, [12:11] MPP, [17] MPRV, [21] TW, [33:32] UXL };
type Extensions of bits(64) { [0] A, [2] C, [8] I, [12] M, [20] U, [63:62] MXL };
type Interrupts of bits(64) { [3] MSI, [7] MTI, [11] MEI };
type Counters of bits(64) { [0] CY, [2] IR };

var mstatus: Status;
var misa: Extensions;
var mie: Interrupts;
var mip: Interrupts;            // The platform's to set and clear.
var mtvec: bits(64);
var mscratch: bits(64);
var mepc: bits(64);
var mcause: bits(64);
var mtval: bits(64);
var menvcfg: bits(64);

var mcycle: bits(64);
var minstret: bits(64);
var mcounteren: Counters;
var mcountinhibit: Counters;

// The counters that will count the current instruction.
var Counting: Counters;

var pmpcfg0: bits(64);
var pmpcfg2: bits(64);
var pmpaddr: array [[16]] of bits(54);

// NDF-BEGIN: RV-CSRS-001
// ndf: kind=executable level=L3 status=accepted
// A write MUST change only the register of [[RV-STATE-CSRS]] that it names. A value
// written to mcycle or minstret MUST take the place of that instruction's increment.
// NDF-END: RV-CSRS-001

// Every write to a CSR, by an instruction or by a trap, is one call of this (ADR-0001).
// The value is already legal.
func WriteCSR(number: CSRNumber, value: bits(64))
begin
    case number of
        when CSR_MSTATUS => mstatus = value;
        when CSR_MISA => misa = value;
        when CSR_MIE => mie = value;
        when CSR_MTVEC => mtvec = value;
        when CSR_MCOUNTEREN => mcounteren = value;
        when CSR_MENVCFG => menvcfg = value;
        when CSR_MCOUNTINHIBIT => mcountinhibit = value;
        when CSR_MSCRATCH => mscratch = value;
        when CSR_MEPC => mepc = value;
        when CSR_MCAUSE => mcause = value;
        when CSR_MTVAL => mtval = value;
        when CSR_PMPCFG0 => pmpcfg0 = value;
        when CSR_PMPCFG2 => pmpcfg2 = value;
        when CSR_PMPADDR0..CSR_PMPADDR15 => pmpaddr[[number - CSR_PMPADDR0]] = value[53:0];
        when CSR_MCYCLE => mcycle = value; Counting.CY = '0';
        when CSR_MINSTRET => minstret = value; Counting.IR = '0';
        otherwise => pass;      // The rest have no writable bits.
    end;
end;
