// Joins the simulator's driver to `library/aslkit.c`, to which only 64-bit values can cross.

func SimExportAddStop(address_: bits(64))
begin
    SimStops[[SimStopCount]] = address_;
    SimStopCount = (SimStopCount + 1) as integer{0..256};
end;

// Tells the hooks what the latest SimRun did. Unless it `lists_`, only its output is of interest.
func SimExportReport(lists_: boolean)
begin
    for number_ = 0 to SimRecorded DIVRM 4 - 1 do
        let at_ = 4 * number_;
        if lists_ || SimRecords[[at_]] == SIM_OUTPUT then
            SimExportRecord(SimRecords[[at_]], SimRecords[[at_ + 1]], SimRecords[[at_ + 2]],
                            SimRecords[[at_ + 3]]);
        end;
    end;
    SimExportProgress(SimEnding, SimSteps, SimExitCode[63:0]);
end;

func SimExportPrintReason()
begin
    print SimReason;
end;

impdef func SimExportRecord(kind_: bits(64), first_: bits(64), second_: bits(64), third_: bits(64))
begin
    pass;
end;

impdef func SimExportProgress(ending_: SimEndingKind, steps_: bits(64), code_: bits(64))
begin
    pass;
end;
