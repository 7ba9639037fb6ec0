// PTO-UNIT: {"id":"RV-ZICSR","surface":"extensions","depends_on":["RV-CSR-ACCESS","RV-CSRS","RV-REGISTERS"],"catalog_records":[{"form_id":"csrrw","mnemonic":"CSRRW","asm":"csrrw rd, csr, rs1","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00001073"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"csr","width":12,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]}]},{"form_id":"csrrs","mnemonic":"CSRRS","asm":"csrrs rd, csr, rs1","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00002073"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"csr","width":12,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]}]},{"form_id":"csrrc","mnemonic":"CSRRC","asm":"csrrc rd, csr, rs1","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00003073"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"csr","width":12,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]}]},{"form_id":"csrrwi","mnemonic":"CSRRWI","asm":"csrrwi rd, csr, uimm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00005073"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"csr","width":12,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]},{"name":"uimm","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]}]},{"form_id":"csrrsi","mnemonic":"CSRRSI","asm":"csrrsi rd, csr, uimm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00006073"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"csr","width":12,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]},{"name":"uimm","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]}]},{"form_id":"csrrci","mnemonic":"CSRRCI","asm":"csrrci rd, csr, uimm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00007073"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"csr","width":12,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]},{"name":"uimm","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]}]}]}
//
// Zicsr: the instructions that read and write CSRs.

// NDF-BEGIN: RV-ZICSR-001
// ndf: kind=executable level=L3 status=accepted
// Each instruction MUST write the CSR's old value to rd, and replace, set or clear bits of
// the CSR. One that sets or clears MUST NOT write the CSR if its source is x0 or an
// immediate of zero. Any other source MUST count as a write, whatever its value.
// NDF-END: RV-ZICSR-001

func Execute_CSRRW(rd: Register, csr: CSRNumber, rs1: Register)
begin
    let old = ReadCSR(csr);
    UpdateCSR(csr, X(rs1));
    X(rd) = old;
end;

func Execute_CSRRS(rd: Register, csr: CSRNumber, rs1: Register)
begin
    let old = ReadCSR(csr);
    if rs1 != ZERO then UpdateCSR(csr, old OR X(rs1)); end;
    X(rd) = old;
end;

func Execute_CSRRC(rd: Register, csr: CSRNumber, rs1: Register)
begin
    let old = ReadCSR(csr);
    if rs1 != ZERO then UpdateCSR(csr, old AND NOT X(rs1)); end;
    X(rd) = old;
end;

func Execute_CSRRWI(rd: Register, csr: CSRNumber, uimm: bits(5))
begin
    let old = ReadCSR(csr);
    UpdateCSR(csr, ZeroExtend{64}(uimm));
    X(rd) = old;
end;

func Execute_CSRRSI(rd: Register, csr: CSRNumber, uimm: bits(5))
begin
    let old = ReadCSR(csr);
    if !IsZero(uimm) then UpdateCSR(csr, old OR ZeroExtend{64}(uimm)); end;
    X(rd) = old;
end;

func Execute_CSRRCI(rd: Register, csr: CSRNumber, uimm: bits(5))
begin
    let old = ReadCSR(csr);
    if !IsZero(uimm) then UpdateCSR(csr, old AND NOT ZeroExtend{64}(uimm)); end;
    X(rd) = old;
end;
