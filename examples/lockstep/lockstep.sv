// Runs a program on `core` and on the specification, and stops at their first difference.
module lockstep;
  import aslkit_pkg::*;

  localparam int MEMORY_BYTES = 4096, MOST_STEPS = 1_000_000;

  logic clock = 0, reset = 1, stores;
  logic [4:0] destination;
  logic [31:0] instruction;
  logic [63:0] pc, address, load_data, store_data, result;
  aslkit_word entry;
  core core (.*);

  logic [63:0] memory[MEMORY_BYTES / 8];
  assign instruction = memory[pc[11:3]][32*pc[2]+:32];
  assign load_data = memory[address[11:3]];

  chandle model;

  function automatic void require(bit succeeded);
    if (!succeeded) $fatal(1, "%s", aslkit_error(model));
  endfunction

  // The design's memory starts as a copy of the model's, from the entry on.
  task automatic load();
    string path;
    byte unsigned value;
    if (!$value$plusargs("program=%s", path)) $fatal(1, "give +program=FILE.elf");
    model = aslkit_create();
    require(aslkit_load(model, path));
    require(aslkit_read_register(model, "pc", entry));
    for (aslkit_word at = entry; at < entry + 64'(MEMORY_BYTES); at++) begin
      require(aslkit_read_byte(model, at, value));
      memory[at[11:3]][8*at[2:0]+:8] = value;
    end
  endtask

  // Each side is put into words, which are both what is compared and what is reported.
  function automatic string by_design();
    string text = $sformatf("at %0h:", pc);
    if (destination != 0) text = {text, $sformatf(" x%0d = %0h", destination, result)};
    if (stores) text = {text, $sformatf(" 8 bytes at %0h = %0h", address, store_data)};
    return text;
  endfunction

  function automatic string by_model();
    aslkit_step_record step = new(model);
    string text = $sformatf("at %0h:", step.pc);
    foreach (step.effects[n]) begin
      aslkit_effect it = step.effects[n];
      case (it.kind)
        ASLKIT_REGISTER: text = {text, $sformatf(" x%0d = %0h", it.address, it.value)};
        ASLKIT_WRITE: text = {text, $sformatf(" %0d bytes at %0h = %0h", it.size, it.address, it.value)};
        ASLKIT_TRAP: text = {text, $sformatf(" trap %0d", it.address)};
        default: ;
      endcase
    end
    return text;
  endfunction

  always @(posedge clock) if (stores && !reset) memory[address[11:3]] <= store_data;

  initial begin
    int status = ASLKIT_RUNNING;
    string expected, found;
    load();
    while (status == ASLKIT_RUNNING) begin
      #1 clock = 1;
      #1 clock = 0;
      reset = 0;
      status = aslkit_step(model);
      require(status != ASLKIT_FAILED);
      expected = by_model();
      found = by_design();
      if (found != expected)
        $fatal(1, "step %0d differs\n  model  %s\n  design %s", aslkit_steps(model), expected, found);
      if (aslkit_steps(model) == 64'(MOST_STEPS)) $fatal(1, "the program does not end");
    end
    $display("%0d steps agree; exit code %0d", aslkit_steps(model), aslkit_exit_code(model));
    aslkit_destroy(model);
    $finish;
  end
endmodule
