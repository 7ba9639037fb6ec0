// PTO-UNIT: {"id":"RV-CSR-ACCESS","surface":"machine","depends_on":["RV-CSRS","RV-OPTIONS","RV-PMP","RV-REGISTERS","RV-TRAPS"]}
//
// Which CSRs exist, what they read as, and which values they can hold.

// NDF-BEGIN: RV-CSR-READ-001
// ndf: kind=executable level=L3 status=accepted
// An access MUST be illegal if the CSR does not exist, or if bits 9:8 of its number name
// a higher privilege than the hart's. User mode MUST reach cycle and instret only where
// mcounteren allows. While misa.C is clear, bit 1 of mepc MUST read as zero.
// NDF-END: RV-CSR-READ-001

// No read has a side effect.
func ReadCSR(number: CSRNumber) => bits(64)
begin
    if UInt(number[9:8]) > UInt(Privilege) then Illegal(); end;
    case number of
        when CSR_MSTATUS => return mstatus;
        when CSR_MISA => return misa;
        when CSR_MIE => return mie;
        when CSR_MTVEC => return mtvec;
        when CSR_MCOUNTEREN => return mcounteren;
        when CSR_MENVCFG => return menvcfg;
        when CSR_MCOUNTINHIBIT => return mcountinhibit;
        when CSR_MSCRATCH => return mscratch;
        when CSR_MEPC => return mepc[63:2] :: (mepc[1] AND misa.C) :: '0';
        when CSR_MCAUSE => return mcause;
        when CSR_MTVAL => return mtval;
        when CSR_MIP => return mip;
        when CSR_PMPCFG0 => return pmpcfg0;
        when CSR_PMPCFG2 => return pmpcfg2;
        when CSR_PMPADDR0..CSR_PMPADDR15 => return ZeroExtend{64}(pmpaddr[[number - CSR_PMPADDR0]]);
        when CSR_MCYCLE => return mcycle;
        when CSR_MINSTRET => return minstret;
        when CSR_CYCLE where CounterIsVisible(mcounteren.CY) => return mcycle;
        when CSR_INSTRET where CounterIsVisible(mcounteren.IR) => return minstret;
        when CSR_MARCHID => return ArchitectureID[63:0];

        // These exist, and are always zero (ADR-0003).
        when CSR_PMPCFG4..CSR_PMPCFG14 where IsEven(number) => return Zeros{64};
        when CSR_PMPADDR16..CSR_PMPADDR63, CSR_TSELECT..CSR_TDATA3,
             CSR_MHPMEVENT3..CSR_MHPMEVENT31, CSR_MHPMCOUNTER3..CSR_MHPMCOUNTER31,
             CSR_MVENDORID, CSR_MIMPID, CSR_MHARTID, CSR_MCONFIGPTR => return Zeros{64};

        otherwise => Illegal();
    end;
end;

readonly func CounterIsVisible(enable: bit) => boolean
begin
    return HasZicntr && (Privilege == MACHINE || enable == '1');
end;

// NDF-BEGIN: RV-CSR-WRITE-001
// ndf: kind=executable level=L3 status=accepted
// A write MUST be illegal if bits 11:10 of the CSR's number are set. Otherwise it MUST
// change only the writable fields. An MPP that names no mode of this hart MUST become user
// mode. A write to misa MUST be ignored if it would leave the next instruction misaligned.
// NDF-END: RV-CSR-WRITE-001

func UpdateCSR(number: CSRNumber, value: bits(64))
begin
    if number[11:10] == '11' then Illegal(); end;
    WriteCSR(number, LegalValue(number, value));
end;

func LegalValue(number: CSRNumber, value: bits(64)) => bits(64)
begin
    case number of
        when CSR_MSTATUS => return LegalStatus(value);
        when CSR_MISA => return LegalExtensions(value);
        when CSR_MIE => return value AND 0x888[63:0];                   // MEI, MTI and MSI.
        when CSR_MTVEC => return value[63:2] :: '0' :: value[0];        // Direct or vectored.
        when CSR_MEPC => return value[63:1] :: '0';
        when CSR_MENVCFG => return value AND 0x1[63:0];                 // FIOM.
        when CSR_MCOUNTINHIBIT => return value AND 0x5[63:0];           // IR and CY.
        when CSR_MCOUNTEREN where HasZicntr => return value AND 0x7[63:0];
        when CSR_PMPCFG0 => return LegalPMPConfigs(pmpcfg0, value);
        when CSR_PMPCFG2 => return LegalPMPConfigs(pmpcfg2, value);
        when CSR_PMPADDR0..CSR_PMPADDR15 =>
            return ZeroExtend{64}(LegalPMPAddress((number - CSR_PMPADDR0) as PMPEntry, value[53:0]));
        when CSR_MSCRATCH, CSR_MCAUSE, CSR_MTVAL, CSR_MCYCLE, CSR_MINSTRET => return value;
        otherwise => return ReadCSR(number);
    end;
end;

readonly func LegalStatus(value: Status) => Status
begin
    var status = mstatus;
    status.[MIE, MPIE, MPRV, TW] = value.[MIE, MPIE, MPRV, TW];
    status.MPP = if value.MPP == MACHINE then MACHINE else USER;
    return status;
end;

readonly func LegalExtensions(value: Extensions) => Extensions
begin
    var extensions = misa;
    if value.C == '1' || NextPC[1] == '0' then extensions.[M, A, C] = value.[M, A, C]; end;
    return extensions;
end;
