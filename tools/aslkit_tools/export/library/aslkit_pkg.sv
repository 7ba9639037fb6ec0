// The exported machine, through DPI-C. `aslkit.h` says what each function does.
// A function that gives 0 for a `bit` has left the cause in `aslkit_error`.
package aslkit_pkg;
  typedef longint unsigned aslkit_word;

  typedef enum int {
    ASLKIT_RUNNING, ASLKIT_EXITED, ASLKIT_STOPPED, ASLKIT_FAULTED, ASLKIT_FAILED
  } aslkit_status;

  typedef enum int {
    ASLKIT_REGISTER, ASLKIT_READ, ASLKIT_WRITE, ASLKIT_TRAP, ASLKIT_TILE
  } aslkit_effect_kind;

  import "DPI-C" function chandle aslkit_create();
  import "DPI-C" function void aslkit_destroy(chandle model);
  import "DPI-C" function bit aslkit_reset(chandle model);
  import "DPI-C" function bit aslkit_load(chandle model, string path);
  import "DPI-C" function bit aslkit_symbol(chandle model, string name, output aslkit_word address);
  import "DPI-C" function string aslkit_error(chandle model);

  // These two give an `aslkit_status`.
  import "DPI-C" function int aslkit_step(chandle model);
  import "DPI-C" function int aslkit_run(chandle model, aslkit_word most);
  import "DPI-C" function bit aslkit_stop_at(chandle model, aslkit_word address);
  import "DPI-C" function aslkit_word aslkit_steps(chandle model);
  import "DPI-C" function longint aslkit_exit_code(chandle model);

  import "DPI-C" function bit aslkit_read_register(chandle model, string name, output aslkit_word value);
  import "DPI-C" function bit aslkit_write_register(chandle model, string name, aslkit_word value);
  import "DPI-C" aslkit_dpi_read_byte = function bit aslkit_read_byte(
      chandle model, aslkit_word address, output byte unsigned value);
  import "DPI-C" aslkit_dpi_write_byte = function bit aslkit_write_byte(
      chandle model, aslkit_word address, byte unsigned value);

  // These two serve `aslkit_step_record`.
  import "DPI-C" function int unsigned aslkit_dpi_step(
      chandle model, output aslkit_word pc, bits, next_pc, output int unsigned length, mode);
  import "DPI-C" function int aslkit_dpi_effect(
      chandle model, int unsigned number,
      output string name, output aslkit_word address, value, output int unsigned size);

  /* verilator lint_off DECLFILENAME */
  class aslkit_effect;
    aslkit_effect_kind kind;
    string name;
    aslkit_word address, value;
    int unsigned size;
  endclass

  // `new(model)` copies what the latest `aslkit_step` did.
  class aslkit_step_record;
    aslkit_word pc, bits, next_pc;
    int unsigned length, mode;
    aslkit_effect effects[$];

    function new(chandle model);
      int unsigned count = aslkit_dpi_step(model, pc, bits, next_pc, length, mode);
      for (int unsigned n = 0; n < count; n++) begin
        aslkit_effect it = new;
        int kind = aslkit_dpi_effect(model, n, it.name, it.address, it.value, it.size);
        it.kind = aslkit_effect_kind'(kind);
        effects.push_back(it);
      end
    endfunction
  endclass
  /* verilator lint_on DECLFILENAME */
endpackage
