// PTO-UNIT: {"id":"RV-PMP","surface":"memory","depends_on":["RV-CSRS","RV-PHYSICAL-MEMORY","RV-REGISTERS"]}
//
// Physical memory protection: 16 entries, with a grain of one four-byte word.

type Access of enumeration { Access_Read, Access_Write, Access_Execute };

type PMPEntry of integer{0..15};
type PMPConfig of bits(8) { [0] read, [1] write, [2] execute, [4:3] matching, [7] locked };

// How an entry's pmpaddr gives its region.
constant PMP_OFF = '00';
constant PMP_TOR = '01';        // It is the top, and the previous entry's is the bottom.
constant PMP_NA4 = '10';        // It is one word.
constant PMP_NAPOT = '11';      // With n trailing ones, it lies in 2^(n+1) aligned words.

// The lock bits of the eight entries in a pmpcfg register.
constant PMP_LOCKS = 0x8080_8080_8080_8080[63:0];

func ResetPMP()
begin
    for entry = 1 to 15 do pmpaddr[[entry]] = Zeros{54}; end;
    pmpaddr[[0]] = Ones{54};
    pmpcfg0 = ZeroExtend{64}(PMP_NAPOT :: '111');
    pmpcfg2 = Zeros{64};
end;

readonly func PMPConfigOf(entry: PMPEntry) => PMPConfig
begin
    let configs = if entry < 8 then pmpcfg0 else pmpcfg2;
    return configs[8 * (entry MOD 8) +: 8];
end;

// NDF-BEGIN: RV-PMP-CHECK-001
// ndf: kind=executable level=L3 status=accepted
// The lowest-numbered entry that matches any byte of an access MUST decide it. The access
// MUST fail unless that entry matches every byte. It MUST then succeed if the entry grants
// it, or if the mode is machine and the entry is not locked. An access that no entry
// matches MUST succeed only in machine mode.
// NDF-END: RV-PMP-CHECK-001

readonly func PMPAllows(address: bits(64), size: Size, access: Access, mode: bits(2)) => boolean
begin
    let further_words = (UInt(address[1:0]) + (size - 1)) DIVRM 4;

    // No entry can match part of one word, so only a lock could stop this access.
    if mode == MACHINE && further_words == 0 && IsZero((pmpcfg0 OR pmpcfg2) AND PMP_LOCKS) then
        return TRUE;
    end;

    let first = UInt(address[63:2]);
    let last = first + further_words;
    for entry = 0 to 15 do
        let (bottom, top) = PMPRegion(entry);
        if bottom < top && bottom <= last && first < top then
            return bottom <= first && last < top && PMPGrants(PMPConfigOf(entry), access, mode);
        end;
    end;

    // Nothing may run off the end of the address space (ADR-0002).
    return mode == MACHINE && last < 2^62;
end;

// An entry matches the words from `bottom` up to, but not including, `top`.
readonly func PMPRegion(entry: PMPEntry) => (integer{0..2^55}, integer{0..2^55})
begin
    let word = ZeroExtend{55}(pmpaddr[[entry]]);
    case PMPConfigOf(entry).matching of
        when PMP_OFF => return (0, 0);
        when PMP_TOR => return (if entry == 0 then 0 else UInt(pmpaddr[[entry - 1]]), UInt(word));
        when PMP_NA4 => return (UInt(word), UInt(word) + 1);
        when PMP_NAPOT =>
            let within = word XOR (word + 1);
            return (UInt(word AND NOT within), UInt(word OR within) + 1);
    end;
end;

pure func PMPGrants(settings: PMPConfig, access: Access, mode: bits(2)) => boolean
begin
    if mode == MACHINE && settings.locked == '0' then return TRUE; end;
    case access of
        when Access_Read => return settings.read == '1';
        when Access_Write => return settings.write == '1';
        when Access_Execute => return settings.execute == '1';
    end;
end;

// NDF-BEGIN: RV-PMP-WRITE-001
// ndf: kind=executable level=L3 status=accepted
// Writes to a locked entry MUST be ignored, and so MUST writes to the address that is the
// bottom of its region. An entry that does not grant reading MUST NOT grant writing.
// NDF-END: RV-PMP-WRITE-001

pure func LegalPMPConfigs(old: bits(64), value: bits(64)) => bits(64)
begin
    var configs = old;
    for index = 0 to 7 do
        if (old[8 * index +: 8] as PMPConfig).locked == '0' then
            var settings: PMPConfig = value[8 * index +: 8] AND '1001 1111';
            settings.write = settings.write AND settings.read;
            configs[8 * index +: 8] = settings;
        end;
    end;
    return configs;
end;

readonly func LegalPMPAddress(entry: PMPEntry, value: bits(54)) => bits(54)
begin
    if PMPConfigOf(entry).locked == '1' then return pmpaddr[[entry]]; end;
    if entry < 15 then
        let above = PMPConfigOf((entry + 1) as PMPEntry);
        if above.locked == '1' && above.matching == PMP_TOR then return pmpaddr[[entry]]; end;
    end;
    return value;
end;
