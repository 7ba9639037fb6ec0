// A design to check: part of RV64I, at one instruction a cycle. It traps on nothing, and decodes
// only as many bits as it needs, so an instruction that it lacks does something else.
module core (
    input logic clock,
    input logic reset,
    input logic [63:0] entry,

    output logic [63:0] pc,
    input  logic [31:0] instruction,

    output logic [63:0] address,
    input  logic [63:0] load_data,
    output logic        stores,
    output logic [63:0] store_data,

    // What this cycle's instruction writes. Register 0 is none.
    output logic [ 4:0] destination,
    output logic [63:0] result
);
  localparam logic [6:0] LOAD = 7'h03, OP_IMM = 7'h13, AUIPC = 7'h17, STORE = 7'h23;
  localparam logic [6:0] OP = 7'h33, LUI = 7'h37, BRANCH = 7'h63, JAL = 7'h6f;

  logic [63:0] registers[32];
  logic [63:0] next_pc;

  wire [31:0] i = instruction;
  wire [ 6:0] opcode = i[6:0];
  wire [ 2:0] funct3 = i[14:12];
  wire [63:0] imm_i = 64'($signed(i[31:20]));
  wire [63:0] imm_s = 64'($signed({i[31:25], i[11:7]}));
  wire [63:0] imm_b = 64'($signed({i[31], i[7], i[30:25], i[11:8], 1'b0}));
  wire [63:0] imm_u = 64'($signed({i[31:12], 12'b0}));
  wire [63:0] imm_j = 64'($signed({i[31], i[19:12], i[20], i[30:21], 1'b0}));
  wire [63:0] left = registers[i[19:15]];
  wire [63:0] right = opcode == OP_IMM ? imm_i : registers[i[24:20]];

  assign stores = opcode == STORE;
  assign address = left + (stores ? imm_s : imm_i);
  assign store_data = right;
  assign destination = stores || opcode == BRANCH ? 0 : i[11:7];

  always_comb begin
    case (opcode)
      LOAD: result = load_data;
      LUI: result = imm_u;
      AUIPC: result = pc + imm_u;
      JAL: result = pc + 4;
      default:
      case (funct3)
        3'b100:  result = left ^ right;
        3'b110:  result = left | right;
        3'b111:  result = left & right;
        default: result = opcode == OP && i[30] ? left - right : left + right;
      endcase
    endcase

    if (opcode == JAL) next_pc = pc + imm_j;
    else if (opcode == BRANCH && (left == right) != funct3[0]) next_pc = pc + imm_b;
    else next_pc = pc + 4;
  end

  always_ff @(posedge clock) begin
    pc <= reset ? entry : next_pc;
    if (reset) registers <= '{default: 0};
    else if (destination != 0) registers[destination] <= result;
  end
endmodule
