// PTO-UNIT: {"id":"RV-OPTIONS","surface":"state","depends_on":[]}
//
// What a user may choose with --config (ADR-0003).

// Loads and stores work at any alignment. Otherwise a misaligned one traps.
config HasZicclsm: boolean = TRUE;

// The CSRs cycle and instret exist.
config HasZicntr: boolean = TRUE;

// What marchid reads as. Zero means that none is assigned.
config ArchitectureID: integer = 0;
